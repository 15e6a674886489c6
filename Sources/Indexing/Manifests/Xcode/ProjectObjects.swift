import Hashing
import PlainText

/// The objects of a `project.pbxproj`, an old-style property list. A damaged file gives the objects before the damage.
///
///     { objects = { 1A2B /* Card.swift */ = { isa = PBXFileReference; path = Card.swift; }; }; }
struct ProjectObjects {
  /// A word or quoted string in the file. Most are object ids that are only compared, so none is copied.
  struct Word: Hashable {
    fileprivate let bytes: Range<Int>
    private let hash: UInt64

    fileprivate init(_ range: Range<Int>, in file: UnsafeRawBufferPointer) {
      var hash = StableHash()
      hash.add(UnsafeRawBufferPointer(rebasing: file[range]))
      bytes = range
      self.hash = hash.value
    }

    static func == (left: Word, right: Word) -> Bool { left.hash == right.hash }

    func hash(into hasher: inout Hasher) { hasher.combine(hash) }
  }

  /// How many braces are open in the file's `objects`, where each key is an object's id.
  private static let idDepth = 2
  /// How many braces are open among an object's own fields.
  private static let fieldDepth = 3
  /// How many braces are open among an object's `buildSettings`.
  private static let settingDepth = 4
  private static let wantedPrefixes = [
    "PRODUCT_", "SDKROOT", "SUPPORTED_PLATFORMS", "INFOPLIST_FILE", "INFOPLIST_KEY_UIDesign", "INFOPLIST_KEY_UIUser",
    "Last",
  ]

  private let bytes: [UInt8]
  /// Each key with one of its values; a list repeats its key.
  private var fields: [(key: Word, value: Word)] = []
  private var fieldsByObject: [Word: Range<Int>] = [:]

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    bytes.withUnsafeBytes { read($0) }
  }

  func objects(ofType type: StaticString) -> [Word] {
    fieldsByObject.keys.filter { firstValue("isa", of: $0).map { spells($0, type) } ?? false }
      .sorted { $0.bytes.lowerBound < $1.bytes.lowerBound }
  }

  /// Returns all the values of a field, which are usually the ids of other objects.
  func references(_ key: StaticString, of object: Word) -> [Word] {
    fields(of: object).compactMap { spells($0.key, key) ? $0.value : nil }
  }

  func string(_ key: StaticString, of object: Word) -> String? { firstValue(key, of: object).map(string) }

  func string(_ word: Word) -> String { String(utf8: bytes[word.bytes].filter { $0 != UInt8(ascii: "\\") }) }

  private func fields(of object: Word) -> ArraySlice<(key: Word, value: Word)> {
    fields[fieldsByObject[object] ?? 0..<0]
  }

  private func firstValue(_ key: StaticString, of object: Word) -> Word? {
    fields(of: object).first { spells($0.key, key) }?.value
  }

  private func spells(_ word: Word, _ text: StaticString) -> Bool {
    word.bytes.count == text.utf8CodeUnitCount && text.withUTF8Buffer { bytes[word.bytes].elementsEqual($0) }
  }

  private mutating func read(_ file: UnsafeRawBufferPointer) {
    var offset = 0
    var depth = 0
    var firstField = 0
    var object: Word?
    var key: Word?
    while offset < file.count {
      let start = offset
      offset += 1
      switch Unicode.Scalar(file[start]) {
      case "{":
        depth += 1
        if depth == Self.fieldDepth { firstField = fields.count }
        key = nil
      case "}":
        if depth == Self.fieldDepth, let object { fieldsByObject[object] = firstField..<fields.count }
        depth -= 1
      case ";": key = nil
      case "=", "(", ")", ",", " ", "\t", "\n": break
      case "/" where file[offset...].first == UInt8(ascii: "*"):
        while offset < file.count, !(file[offset] == UInt8(ascii: "/") && file[offset - 1] == UInt8(ascii: "*")) {
          offset += 1
        }
        offset += 1
      default:
        let word = Self.word(at: start, in: file, end: &offset)
        switch depth {
        case Self.idDepth: object = word
        case Self.fieldDepth, Self.settingDepth:
          if let key {
            fields.append((key, word))
          } else if depth == Self.fieldDepth || Self.isWantedSetting(word, in: file) {
            key = word
          }
        default: break
        }
      }
    }
  }

  /// Few of the build settings and of a project's attributes are kept. They count as the object's own fields.
  private static func isWantedSetting(_ key: Word, in file: UnsafeRawBufferPointer) -> Bool {
    wantedPrefixes.contains { file[key.bytes].starts(with: $0.utf8) }
  }

  /// Reads the word or quoted string at `start`, and moves `end` past it.
  private static func word(at start: Int, in file: UnsafeRawBufferPointer, end: inout Int) -> Word {
    let quote = UInt8(ascii: "\"")
    guard file[start] == quote else {
      while end < file.count, file[end].isAlphanumeric || !" \t\n;,=(){}".utf8.contains(file[end]) { end += 1 }
      return Word(start..<end, in: file)
    }
    while end < file.count, file[end] != quote { end += file[end] == UInt8(ascii: "\\") ? 2 : 1 }
    defer { end += 1 }
    return Word(start + 1..<min(end, file.count), in: file)
  }
}

import Hashing
import PlainText

/// The objects of a `project.pbxproj`, an old-style property list. A damaged file gives the objects before the damage.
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

  private let bytes: [UInt8]
  /// Each key with one of its values; a list repeats its key.
  private var fields: [(key: Word, value: Word)] = []
  private var fieldsByObject: [Word: Range<Int>] = [:]

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    bytes.withUnsafeBytes { read($0) }
  }

  func objects(ofType type: StaticString) -> [Word] {
    fieldsByObject.keys.filter { values("isa", of: $0, first: true).contains { spells($0, type) } }
      .sorted { $0.bytes.lowerBound < $1.bytes.lowerBound }
  }

  func references(_ key: StaticString, of object: Word) -> [Word] { values(key, of: object, first: false) }

  func string(_ key: StaticString, of object: Word) -> String? {
    values(key, of: object, first: true).first.map(string)
  }

  func string(_ word: Word) -> String { String(utf8: bytes[word.bytes].filter { $0 != UInt8(ascii: "\\") }) }

  private func values(_ key: StaticString, of object: Word, first: Bool) -> [Word] {
    let matches = fields[fieldsByObject[object] ?? 0..<0].lazy.filter { spells($0.key, key) }.map(\.value)
    return first ? matches.first.map { [$0] } ?? [] : Array(matches)
  }

  private func spells(_ word: Word, _ text: StaticString) -> Bool {
    word.bytes.count == text.utf8CodeUnitCount && text.withUTF8Buffer { bytes[word.bytes].elementsEqual($0) }
  }

  /// Objects are the dictionaries at depth 3: the file, its `objects`, then one for each id.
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
        if depth == 3 { firstField = fields.count }
        key = nil
      case "}":
        if depth == 3, let object { fieldsByObject[object] = firstField..<fields.count }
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
        if depth == 2 { object = word }
        // Of the build settings, which lie one deeper, only the product's names and its platform are wanted.
        if depth == 4, key == nil, ["PRODUCT_", "SDKROOT"].contains(where: { file[word.bytes].starts(with: $0.utf8) }) {
          key = word
          break
        }
        guard depth == 3 || depth == 4 && key != nil else { break }
        if let key { fields.append((key, word)) } else { key = word }
      }
    }
  }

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

import PlainText

/// The terms that find one entry, each with the best field that holds it.
///
/// Knowledge of identifiers and scripts lives here, so that a scorer need only compare prefixes.
struct Terms {
  /// A term is cut to this many Unicode scalars, and so are a query's words. Longer runs are hashes and encoded data.
  private static let longestTerm = 40
  /// A text is read up to this many bytes. Only generated text is longer.
  private static let longestText = 200_000
  /// A name or a query is read up to this many bytes, which is more than a file name can hold.
  static let longestName = 400
  /// Each part starts a joined term, and no one types the thirteenth part of a name joined to the next.
  private static let mostJoinedParts = 12

  private(set) var fields: [String: Field] = [:]

  static func cut(_ term: String) -> String {
    term.utf8.count <= longestTerm ? term : String(String.UnicodeScalarView(term.unicodeScalars.prefix(longestTerm)))
  }

  /// Terms that stand for a whole name, without and with its accents, so that `Bán` finds itself before `Bàn`.
  /// No word starts with `=`, so no word matches them.
  static func exact(_ name: String) -> [String] {
    let bytes = name.utf8.prefix(longestName)
    let plain = "=" + SearchWord.all(in: bytes).map(\.text).joined()
    let spelt = String(utf8: bytes.lazy.filter { $0 >= 0x80 || $0.isAlphanumeric })
    let accented = "=" + spelt.lowercased().composed
    return plain == accented ? [plain] : [plain, accented]
  }

  /// `PrimaryButtonStyle` gives `primary`, `button`, `style`, `primarybuttonstyle` and `buttonstyle`.
  mutating func add(name: String, start: Field, rest: Field) {
    if start == .nameStart {
      for exact in Self.exact(name) { fields[exact] = start }
    }
    var joinable: [String] = []
    for (position, word) in SearchWord.all(in: name.utf8.prefix(Self.longestName)).enumerated() {
      for (index, part) in word.parts.enumerated() { add(part, position + index == 0 ? start : rest) }
      if case .spaced(let parts) = word {
        add(word.text, position == 0 ? start : rest)
        joinable += parts
      }
    }
    for index in joinable.indices.dropLast().prefix(Self.mostJoinedParts) {
      add(joinable[index...].joined(), index == 0 ? start : rest)
    }
  }

  /// `PrimaryButtonStyle` gives `pbs`.
  mutating func add(initialsOf name: String) {
    let initials = SearchWord.all(in: name.utf8.prefix(Self.longestName)).flatMap { word -> [Unicode.Scalar] in
      if case .spaced(let parts) = word { parts.compactMap(\.unicodeScalars.first) } else { [] }
    }
    if initials.count > 1 { add(String(String.UnicodeScalarView(initials)), .initials) }
  }

  /// Adds each word of a text, and each part of those words.
  mutating func add(text: String, _ field: Field) {
    var text = text
    for word in text.withUTF8({ SearchWord.all(in: $0.prefix(Self.longestText)) }) {
      for part in word.parts { add(part, field) }
      if case .spaced(let parts) = word, parts.count > 1 { add(word.text, field) }
    }
  }

  private mutating func add(_ term: String, _ field: Field) {
    func raise(_ best: inout Field) { if field.rawValue > best.rawValue { best = field } }
    raise(&fields[Self.cut(term), default: field])
  }
}

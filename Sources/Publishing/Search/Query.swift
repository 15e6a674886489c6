/// What was typed, as terms to look up.
struct Query {
  /// Each word costs one pass over the index at worst. The first few of a pasted sentence are enough to find it.
  private static let mostWords = 12

  let words: [String]
  /// An entry earns `exactNameBonus` for each of these that it has. See `Terms.exact`.
  let exactTerms: [String]

  /// The readings to try, until one finds something: as typed, and then split at capitals, for `PrimBut`.
  static func readings(of text: String) -> [Query] {
    let words = SearchWord.all(in: text.utf8.prefix(Terms.longestName))
    let exactTerms = Terms.exact(text)
    let typed = Query(words.flatMap { terms(of: $0, inParts: false) }, exactTerms: exactTerms)
    let split = Query(words.flatMap { terms(of: $0, inParts: true) }, exactTerms: exactTerms)
    guard !typed.words.isEmpty else { return [] }
    return typed.words == split.words ? [typed] : [typed, split]
  }

  private init(_ words: [String], exactTerms: [String]) {
    var seen: Set<String> = []
    self.words = Array(words.map(Terms.cut).filter { seen.insert($0).inserted }.prefix(Self.mostWords))
    self.exactTerms = exactTerms
  }

  private static func terms(of word: SearchWord, inParts: Bool) -> [String] {
    switch word {
    case .spaced(let parts): inParts ? parts : [word.text]
    // The last pair already holds the last character.
    case .unspaced(let scalars): scalars.count > 1 ? word.parts.dropLast() : word.parts
    }
  }
}

extension String {
  /// Whether this starts with `typed`, give or take one letter added, dropped, replaced or swapped with the next.
  func nearlyStarts(with typed: [Unicode.Scalar]) -> Bool {
    var mine = unicodeScalars[...]
    var theirs = typed[...]
    while let next = theirs.first, next == mine.first {
      mine = mine.dropFirst()
      theirs = theirs.dropFirst()
    }
    // The typed text has a letter too many, a letter too few, or a wrong letter.
    if mine.starts(with: theirs.dropFirst()) { return true }
    if mine.dropFirst().starts(with: theirs) { return true }
    if mine.dropFirst().starts(with: theirs.dropFirst()) { return true }
    let isSwapped = mine.prefix(2).elementsEqual(theirs.prefix(2).reversed())
    return isSwapped && mine.dropFirst(2).starts(with: theirs.dropFirst(2))
  }
}

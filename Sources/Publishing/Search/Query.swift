/// What was typed, as terms to look up.
struct Query {
  /// Each word costs one pass over the index at worst. The first few of a pasted sentence are enough to find it.
  private static let mostWords = 12

  let words: [String]
  /// Each earns the entry that has it `exactNameBonus`.
  let exactTerms: [String]

  /// The readings to try, until one finds something: as typed, and then split at capitals, for `PrimBut`.
  static func readings(of text: String) -> [Query] {
    let words = SearchWord.all(in: text.utf8.prefix(Terms.longestName))
    let exactTerms = Terms.exact(text)
    let typed = Query(words.flatMap { terms(of: $0, inParts: false) }, exactTerms: exactTerms)
    let split = Query(words.flatMap { terms(of: $0, inParts: true) }, exactTerms: exactTerms)
    return typed.words.isEmpty ? [] : typed.words == split.words ? [typed] : [typed, split]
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
    return mine.starts(with: theirs.dropFirst())
      || mine.dropFirst().starts(with: theirs)
      || mine.dropFirst().starts(with: theirs.dropFirst())
      || mine.prefix(2).elementsEqual(theirs.prefix(2).reversed())
        && mine.dropFirst(2).starts(with: theirs.dropFirst(2))
  }
}

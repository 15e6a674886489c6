/// The bracket pairs that can be trusted in a file whose brackets do not balance.
///
/// A missing or extra bracket shifts the pairs around it and no others, and shifted pairs do not line up. So a pair
/// that lines up is kept however oddly its contents are indented, and only the rest is left to `BracketRepair`.
struct BracketSurvey {
  /// The indices of the tokens outside string literals. The lexer has settled the brackets inside those.
  private(set) var code: [Int] = []
  /// For each token, the indentation of its line. After a group that ends on a later line than it began, it is the
  /// indentation of the line where the group began.
  private(set) var indentation: [Int]
  /// For each bracket of a pair that lines up, the index of the other one.
  private(set) var partner: [Int?]
  /// For each `Bracket.rawValue`, the number of openers minus the number of closers.
  private(set) var surplus = Bracket.allCases.map { _ in 0 }

  init(_ tokens: [SourceToken], in text: SourceText) {
    indentation = Array(repeating: 0, count: tokens.count)
    partner = Array(repeating: nil, count: tokens.count)
    var openers = Bracket.allCases.map { _ in [Int]() }
    var index = 0
    var current = 0
    while index < tokens.count {
      let token = tokens[index]
      if token.startsLine { current = text.indentation(ofLineAt: token.start) }
      code.append(index)
      indentation[index] = current
      if let bracket = Bracket(openedBy: token.kind) {
        surplus[bracket.rawValue] += 1
        openers[bracket.rawValue].append(index)
      } else if let bracket = Bracket(closedBy: token.kind) {
        surplus[bracket.rawValue] -= 1
        if let opener = openers[bracket.rawValue].popLast(),
          Self.linesUp(bracket, opening: indentation[opener], closing: current)
        {
          partner[opener] = index
          partner[index] = opener
          current = indentation[opener]
        }
      }
      index = token.kind == .stringStart ? token.groupEnd : index + 1
    }
  }

  /// A closing brace is indented just as its opener's line is. Other closers may also end a line that is indented
  /// further.
  private static func linesUp(_ bracket: Bracket, opening: Int, closing: Int) -> Bool {
    bracket == .brace ? closing == opening : closing >= opening
  }
}

/// Matches the brackets of a half-typed file by indentation, so that one slip does not swallow what follows it.
struct BracketRepair {
  /// An opening bracket whose end has not been reached.
  private struct Group {
    let opener: Int
    let bracket: Bracket
    /// The indentation of the statement that opened the group. The group's contents are indented further.
    let margin: Int
  }

  private(set) var tokens: [SourceToken]
  private(set) var fault: SyntaxFault?
  private let text: SourceText
  private let survey: BracketSurvey
  /// For each `Bracket.rawValue`, how many more openers than closers remain unexplained. Each repair brings it nearer
  /// to zero.
  private var surplus: [Int]
  /// The open groups, the innermost last.
  private var groups: [Group] = []
  /// For each `Bracket.rawValue`, the openers of the open groups.
  private var openers = Bracket.allCases.map { _ in [Int]() }
  private var statementIndentation = 0

  init(_ tokens: [SourceToken], in text: SourceText) {
    self.tokens = tokens
    self.text = text
    survey = BracketSurvey(tokens, in: text)
    surplus = survey.surplus
  }

  mutating func run() {
    for index in survey.code {
      if tokens[index].startsLine { startLine(at: index) }
      if let bracket = Bracket(openedBy: tokens[index].kind) {
        let margin = min(statementIndentation, survey.indentation[index])
        groups.append(Group(opener: index, bracket: bracket, margin: margin))
        openers[bracket.rawValue].append(index)
      } else if let bracket = Bracket(closedBy: tokens[index].kind) {
        close(bracket, at: index)
      }
    }
    while !groups.isEmpty { endGroup(at: tokens.count, isClosed: false) }
  }

  /// Ends the groups that lack a closer and that this line, by its indentation, has left.
  private mutating func startLine(at index: Int) {
    switch word(at: index) {
    // Directives are indented by many different rules.
    case "#if", "#elseif", "#else", "#endif": return
    default: break
    }
    let indentation = survey.indentation[index]
    while let group = groups.last, lacksCloser(group), isOutside(group, lineAt: index) {
      endGroup(at: index, isClosed: false)
    }
    if !continuesStatement(at: index) { statementIndentation = indentation }
  }

  private func lacksCloser(_ group: Group) -> Bool {
    survey.partner[group.opener] == nil && surplus[group.bracket.rawValue] > 0
  }

  private func isOutside(_ group: Group, lineAt index: Int) -> Bool {
    let indentation = survey.indentation[index]
    return indentation < group.margin || (indentation == group.margin && !mayAlign(index, with: group))
  }

  /// Whether a line may belong to a group although it is no deeper than the statement that opened the group.
  private func mayAlign(_ index: Int, with group: Group) -> Bool {
    if Bracket(closedBy: tokens[index].kind) != nil { return true }
    switch word(at: index) {
    case "case", "default", "@unknown":
      return group.bracket == .brace && (index == group.opener + 1 || word(at: group.opener + 1).is("case"))
    default: return false
    }
  }

  private func continuesStatement(at index: Int) -> Bool {
    guard index > 0 else { return false }
    let previous = tokens[index - 1]
    if previous.kind == .comma || (previous.kind == .operator && previous.followsSpace) { return true }
    switch word(at: index - 1) {
    case "if", "guard", "while": return true
    default: return [.dot, .operator, .openBrace].contains(tokens[index].kind) || word(at: index).is("else")
    }
  }

  private mutating func close(_ bracket: Bracket, at index: Int) {
    guard let opener = openers[bracket.rawValue].last, closes(index, opener, bracket) else {
      surplus[bracket.rawValue] += 1
      return report(.unopened(bracket), at: index)
    }
    while groups.last?.opener != opener { endGroup(at: index, isClosed: false) }
    endGroup(at: index + 1, isClosed: true)
  }

  /// Whether a closer belongs to this opener. Only a file with too many closers leaves any doubt.
  private func closes(_ closer: Int, _ opener: Int, _ bracket: Bracket) -> Bool {
    guard surplus[bracket.rawValue] < 0, survey.partner[opener] != closer else { return true }
    return groups.last?.opener == opener && !isTooDeep(closer, for: opener)
  }

  /// Whether a closer seems to lie among a group's contents, and not at their end.
  private func isTooDeep(_ closer: Int, for opener: Int) -> Bool {
    let indentation = survey.indentation[closer]
    if indentation <= survey.indentation[opener] || indentation < survey.indentation[opener + 1] { return false }
    // The group has to end here if the one around it is known to end next, as in `})`.
    return groups.dropLast().last.flatMap { survey.partner[$0.opener] } != closer + 1
  }

  private mutating func endGroup(at end: Int, isClosed: Bool) {
    guard let group = groups.popLast() else { return }
    openers[group.bracket.rawValue].removeLast()
    tokens[group.opener].endGroup(at: end, isClosed: isClosed)
    statementIndentation = group.margin
    guard !isClosed else { return }
    surplus[group.bracket.rawValue] -= 1
    report(.unclosed(group.bracket), at: group.opener)
  }

  private mutating func report(_ cause: SyntaxFault.Cause, at index: Int) {
    if fault == nil { fault = SyntaxFault(cause: cause, offset: tokens[index].start) }
  }

  private func word(at index: Int) -> PackedWord { PackedWord(text.bytes[tokens[index].start..<tokens[index].end]) }
}

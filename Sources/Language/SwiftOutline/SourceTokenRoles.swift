import PlainText

/// Decides each token's colour from its spelling and its neighbours.
struct SourceTokenRoles {
  /// A condition seldom has more tokens, and the bound keeps the time for one endless line linear.
  private static let longestCondition = 40

  private let tokens: SourceTokens
  private let isObjectiveC: Bool

  init(_ tokens: SourceTokens) {
    self.tokens = tokens
    isObjectiveC =
      tokens.indices.contains(where: tokens.showsObjectiveC) && !tokens.indices.contains(where: tokens.showsSwift)
  }

  func role(at index: Int) -> HighlightSpan.Role? {
    switch tokens[index].kind {
    case .identifier: roleOfName(at: index)
    case .number: .number
    case .stringStart, .stringText, .stringEnd, .interpolationStart, .interpolationEnd, .regex: .string
    case .pound: .keyword
    case .attribute: isObjectiveC ? roleOfObjectiveCAttribute(at: index) : .attribute
    case .unknown where tokens.has("@", at: index) && tokens.kind(at: index + 1) == .stringStart: .string
    case .unknown where tokens.text.bytes[tokens[index].start] == "'": .string
    default: nil
    }
  }

  /// In Objective-C, `@1` is a number and `@end` is a keyword.
  private func roleOfObjectiveCAttribute(at index: Int) -> HighlightSpan.Role {
    tokens.text.bytes[tokens[index].start + 1].isDigit ? .number : .keyword
  }

  private func roleOfName(at index: Int) -> HighlightSpan.Role? {
    let spelling = tokens.text.string(tokens.bytes(of: index..<index + 1))
    let isCapitalised = spelling.utf8.first { $0 != "_" }?.isUppercase == true
    if tokens.kind(at: index - 1) == .dot {
      if spelling == "self" || spelling == "init" { return .keyword }
      if isCapitalised { return .type }
      return isCalled(at: index) ? .call : .member
    }
    if isObjectiveC {
      if Keywords.objectiveC.contains(spelling) { return .keyword }
      if isSelectorPart(at: index) { return .call }
    } else {
      if isLabel(at: index) { return nil }
      if Keywords.reserved.contains(spelling) { return .keyword }
      if Keywords.contextual.contains(spelling), actsAsKeyword(at: index) { return .keyword }
    }
    if isCapitalised { return .type }
    return tokens.kind(at: index + 1) == .openParen && !tokens[index + 1].followsSpace ? .call : nil
  }

  /// Whether a name is an argument label, as `for` is in `item(for: id)` and in `func item(for id: ID)`.
  private func isLabel(at index: Int) -> Bool {
    guard tokens.kind(at: index - 1) == .openParen || tokens.kind(at: index - 1) == .comma else { return false }
    switch tokens.word(at: index) {
    case "let", "var", "true", "false", "nil": return false
    default:
      let precedesInnerName = tokens.kind(at: index + 1) == .identifier
      return tokens.kind(at: precedesInnerName ? index + 2 : index + 1) == .colon
    }
  }

  private func isCalled(at index: Int) -> Bool {
    guard let next = tokens.token(at: index + 1), !next.startsLine else { return false }
    return next.kind == .openParen || (next.kind == .openBrace && !isInCondition(index))
  }

  /// Whether a brace after this token would open the body of a statement, as in `if view.isHidden {`.
  private func isInCondition(_ index: Int) -> Bool {
    for earlier in (max(0, index - Self.longestCondition)..<index).reversed() {
      switch tokens.word(at: earlier) {
      case "if", "while", "for", "switch", "where": if tokens.kind(at: earlier + 1) != .colon { return true }
      case "{": return false
      default: break
      }
      if tokens[earlier].startsLine, tokens.kind(at: earlier - 1) != .comma { return false }
    }
    return false
  }

  /// Whether a contextual keyword is used as one here, and not as a name.
  private func actsAsKeyword(at index: Int) -> Bool {
    switch tokens.word(at: index - 1) {
    case "let", "var", "func", "case", "for", "if", "guard": return false
    default: break
    }
    let next = tokens.kind(at: index + 1)
    switch tokens.word(at: index) {
    case "get", "set", "willSet", "didSet":
      let isSetterAccess = tokens.kind(at: index - 1) == .openParen && Keywords.reserved.contains(spelling(index - 2))
      let startsAccessor = tokens[index].startsLine || tokens.has("{", at: index - 1) || tokens.has("}", at: index - 1)
      return isSetterAccess || tokens.has("get", at: index - 1)
        || (startsAccessor && [.openBrace, .closeBrace, .identifier, .openParen].contains(next))
    case "async" where tokens.kind(at: index - 1) == .closeParen: return true
    case "nonisolated", "unowned": return true
    case "some", "any": if next == .openParen { return tokens[index + 1].followsSpace }
    default: break
    }
    return next == .identifier && !tokens[index + 1].startsLine && !tokens.has("in", at: index + 1)
  }

  /// Whether a name is part of a selector, as `alloc` is in `[UIView alloc]` and `setTitle` in `[button
  /// setTitle:title]`.
  private func isSelectorPart(at index: Int) -> Bool {
    let previous = tokens.kind(at: index - 1)
    switch tokens.kind(at: index + 1) {
    case .colon: return previous != .attribute && !tokens[index + 1].followsSpace
    case .closeBracket: return [.identifier, .closeBracket, .closeParen, .stringEnd].contains(previous)
    default: return false
    }
  }

  private func spelling(_ index: Int) -> String { tokens.spelling(at: index) }
}

extension SourceTokens {
  fileprivate func showsSwift(at index: Int) -> Bool {
    switch word(at: index) {
    case "let", "var", "func": kind(at: index + 1) == .identifier
    default: false
    }
  }

  /// Whether something starts here that is usual in Objective-C and rare or impossible in Swift.
  fileprivate func showsObjectiveC(at index: Int) -> Bool {
    switch word(at: index) {
    case "@interface", "@implementation", "@end", "@property", "@selector", "#import", "#define": true
    case "@": kind(at: index + 1) == .stringStart || kind(at: index + 1) == .openBracket
    case "alloc": kind(at: index - 1) == .identifier && kind(at: index + 1) == .closeBracket
    case "-", "+":
      self[index].startsLine && has("(", at: index + 1) && kind(at: end(ofGroupAt: index + 1)) == .identifier
    case ";": token(at: index + 1)?.startsLine ?? true
    default: false
    }
  }
}

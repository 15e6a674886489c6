/// A cursor over the statements of one scope. It steps over bracketed groups whole, so it never needs to recurse.
struct DeclarationReader {
  let tokens: SourceTokens
  var position = 0
  /// The index just past the scope's last token.
  var limit: Int

  var kind: SourceToken.Kind? { kind(at: position) }
  var word: PackedWord { word(at: position) }
  var isOnSameLine: Bool { position < limit && !tokens[position].startsLine }

  func kind(at index: Int) -> SourceToken.Kind? { index < limit ? tokens.kind(at: index) : nil }
  func word(at index: Int) -> PackedWord { index < limit ? tokens.word(at: index) : PackedWord() }

  /// Steps over one token, or over the whole group that it opens.
  mutating func advance() { position = min(tokens.end(ofGroupAt: position), limit) }

  /// Steps over a token or group of the given kind, and gives its index.
  @discardableResult mutating func take(_ expected: SourceToken.Kind) -> Int? {
    guard kind == expected else { return nil }
    defer { advance() }
    return position
  }

  mutating func take(word expected: StaticString) -> Bool {
    guard position < limit, tokens.has(expected, at: position) else { return false }
    position += 1
    return true
  }

  mutating func skipGenerics() {
    if position < limit, let end = tokens.end(ofGenericsAt: position) { position = min(end, limit) }
  }

  /// Reads at least one token, and appends whatever the statement declares.
  mutating func readStatement(isTopLevel: Bool, into found: inout [Declaration]) {
    if take(.semicolon) != nil { return }
    let start = position
    let header = readHeader()
    if position == start, skipDirective() { return }
    guard let kind = declarationKind(at: position), kind != .enumCase || !isTopLevel else {
      if position == start { skipStatement() }
      return
    }
    var declaration = Declaration(
      kind: kind, tokens: start..<position, keyword: position, nameToken: position, attributes: header.attributes,
      modifiers: header.modifiers)
    position += 1
    let first = found.count
    switch kind {
    case .variable: readVariables(like: declaration, into: &found)
    case .enumCase: readCases(like: declaration, into: &found)
    default: if read(&declaration) { found.append(declaration) }
    }
    for index in first..<found.count { found[index].tokens = start..<position }
  }

  func declarationKind(at index: Int) -> Declaration.Kind? {
    if kind(at: index) == .pound { return isDirective(at: index) ? nil : .macroExpansion }
    switch word(at: index) {
    case "let", "var": return .variable
    case "func": return .function
    case "case": return .enumCase
    case "import": return .import
    case "init": return .initializer
    case "struct": return .struct
    case "class": return .class
    case "enum": return .enum
    case "protocol": return .protocol
    case "extension": return .extension
    case "typealias": return .typealias
    case "subscript", "deinit", "operator", "precedencegroup", "associatedtype": return .other
    case "actor": return isFollowedByName(index) ? .actor : nil
    case "macro": return isFollowedByName(index) ? .other : nil
    default: return nil
    }
  }

  private func isFollowedByName(_ index: Int) -> Bool {
    kind(at: index + 1) == .identifier && !tokens[index + 1].startsLine
  }

  func isDirective(at index: Int) -> Bool {
    switch word(at: index) {
    case "#if", "#elseif", "#else", "#endif", "#sourceLocation": true
    default: false
    }
  }

  /// Steps over `#if` and its kin, with their conditions.
  mutating func skipDirective() -> Bool {
    guard kind == .pound, isDirective(at: position) else { return false }
    let hasCondition = !word.is("#else") && !word.is("#endif")
    position += 1
    while hasCondition, position < limit, isOnSameLine || continuesCondition { advance() }
    return true
  }

  private var continuesCondition: Bool {
    tokens.isLogicalOperator(at: position) || tokens.isLogicalOperator(at: position - 1)
  }
}

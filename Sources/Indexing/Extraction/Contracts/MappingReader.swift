import SwiftOutline

/// Tells how far the mapping in an `init(from:)`, the code that branches on the type string, can be trusted.
struct MappingReader {
  /// The insides of the switches on the type.
  private(set) var switches: [Range<Int>] = []
  /// A clause on why the mapping may not decide what is decoded.
  private(set) var doubt: String?
  /// The first tokens of the branches whose code is not understood.
  private(set) var unfollowedBranches: Set<Int> = []

  private let tokens: SourceTokens
  private let names: UnderstoodCode.Names

  init(body: Range<Int>, tokens: SourceTokens, flow: ControlFlow, names: UnderstoodCode.Names) {
    self.tokens = tokens
    self.names = names
    var endOfLastMapping = body.lowerBound
    for index in body where index >= endOfLastMapping {
      guard let (dispatch, end) = mapping(at: index, in: body) else { continue }
      if flow.isConditional(index) { doubt = "its init(from:) branches on the type only in some cases" }
      if mayChangeType(in: endOfLastMapping..<index) { doubt = "its init(from:) may change the type that it has read" }
      unfollowedBranches.formUnion(dispatch.branches.filter { !isUnderstood($0) }.map(\.body.lowerBound))
      endOfLastMapping = end
    }
    if !tokens.positions(of: "catch", in: body).isEmpty { doubt = "its init(from:) catches errors" }
  }

  /// Reads the mapping that starts at a token, and gives the token after it too.
  private mutating func mapping(at index: Int, in body: Range<Int>) -> (Dispatch, end: Int)? {
    if tokens.kind(at: index) == .stringStart { return Dispatch.read(fromLiteralAt: index, in: tokens) }
    guard tokens.has("switch", at: index), let dispatch = Dispatch(switchAt: index, in: tokens),
      let brace = tokens.topLevel(of: index..<body.upperBound).first(where: { tokens[$0].kind == .openBrace })
    else { return nil }
    let inside = tokens.inside(groupAt: brace)
    switches.append(inside)
    let subjectCalls = (index..<brace).filter(tokens.isCall)
    let isPlainSubject = subjectCalls.allSatisfy { tokens.isContainerCall(at: $0) || tokens.has("lowercased", at: $0) }
    let hasConditions = tokens.topLevel(of: inside).contains {
      tokens.has("where", at: $0) || tokens.isDirective(at: $0)
    }
    if !isPlainSubject || hasDefaultType(in: index..<brace) || hasConditions {
      doubt = "its init(from:) branches on more than the type that it has read"
    }
    return (dispatch, tokens.end(ofGroupAt: brace))
  }

  /// Whether a statement before the mapping does more to the type than decode it.
  private func mayChangeType(in range: Range<Int>) -> Bool {
    tokens.statements(in: range).contains { statement in
      let namesType = tokens.identifiers(in: statement).contains {
        !tokens.isCapitalised(at: $0) && ContractFacts.isDiscriminator(tokens.spelling(at: $0))
      }
      let hasBlock = statement.contains { tokens[$0].kind == .openBrace }
      let isDeclaration = tokens.has("enum", at: statement.lowerBound)
      let isPlain = tokens.onlyDecodes(in: statement) && !hasDefaultType(in: statement) && !hasBlock
      return namesType && !isDeclaration && !isPlain
    }
  }

  /// Whether a missing type becomes one that may have data, as in `?? "note"` but not in `?? .unknown`.
  private func hasDefaultType(in range: Range<Int>) -> Bool {
    tokens.positions(of: "??", in: range).contains { !tokens.has("unknown", at: $0 + 2) }
  }

  /// A branch is understood if it is sure to refuse, or if it is sure to make its reads and to refuse nothing else.
  private func isUnderstood(_ branch: Dispatch.Branch) -> Bool {
    let code = code(of: branch)
    let flow = ControlFlow(code, in: tokens)
    let sureCode = code.filter { !flow.isConditional($0) }
    if sureCode.contains(where: { tokens.isOne(of: ["throw", "fatalError", "preconditionFailure"], at: $0) }) {
      return branch.labels.isEmpty
    }
    let reads = code.filter { tokens.isContainerCall(at: $0) || tokens.has("from", at: $0) }
    return !reads.contains(where: flow.isConditional)
      && UnderstoodCode(tokens: tokens, flow: flow, names: names).covers(code)
  }

  /// The statements of a branch, without the condition and the braces that a branch of an `if` has.
  private func code(of branch: Dispatch.Branch) -> Range<Int> {
    let first = branch.body.lowerBound
    let isBraced = tokens.has("if", at: first) || [.stringStart, .openBrace].contains(tokens.kind(at: first))
    guard isBraced, let brace = tokens.topLevel(of: branch.body).first(where: { tokens[$0].kind == .openBrace })
    else { return branch.body }
    return tokens.inside(groupAt: brace)
  }
}

extension SourceTokens {
  /// Whether every call in a range is on a decoder or a container, or is an `init(rawValue:)`.
  func onlyDecodes(in range: Range<Int>) -> Bool {
    range.filter(isCall).allSatisfy { isContainerCall(at: $0) || has("rawValue", at: $0 + 2) }
  }
}

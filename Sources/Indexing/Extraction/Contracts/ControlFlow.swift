import SwiftOutline

/// Tells, for each token of a function's body, whether it always runs and what becomes of an error that it throws.
struct ControlFlow {
  /// The kind of `try` that covers a token.
  enum Marker {
    case none, plainTry, optionalTry
  }

  private struct State {
    var isConditional = false
    var isCaught = false
    var marker = Marker.none
  }

  /// An open pair of brackets, or the whole body.
  private struct Group {
    let end: Int
    /// Whether it holds statements. Any other group holds items between commas.
    let isBlock: Bool
    /// The state in which each of its statements or items starts.
    let start: State
    var current: State

    init(end: Int, isBlock: Bool, start: State) {
      self.end = end
      self.isBlock = isBlock
      self.start = start
      current = start
    }
  }

  private let tokens: SourceTokens
  private let body: Range<Int>
  private var states: [State] = []

  init(_ body: Range<Int>, in tokens: SourceTokens) {
    self.tokens = tokens
    self.body = body
    var group = Group(end: body.upperBound, isBlock: true, start: State())
    var outerGroups: [Group] = []
    var mayHaveLeft = false
    for index in body {
      while index >= group.end, let outer = outerGroups.popLast() { group = outer }
      let startsAfresh = group.isBlock ? startsStatement(index) : tokens.kind(at: index - 1) == .comma
      if startsAfresh { group.current = group.start }
      if maySkipRestOfBody(index) { mayHaveLeft = true }
      if mayHaveLeft || maySkipRestOfStatement(index, isInBlock: group.isBlock) { group.current.isConditional = true }
      if tokens.has("try", at: index), group.current.marker != .optionalTry {
        group.current.marker = tokens.has("?", at: index + 1) ? .optionalTry : .plainTry
      }
      states.append(group.current)
      if tokens.end(ofGroupAt: index) > index + 1 {
        outerGroups.append(group)
        group = self.group(openedAt: index, in: group.current)
      }
    }
  }

  /// Whether the token may not run: it is in the braces of an `if`, say, to the right of `??`, or after a `return`.
  func isConditional(_ index: Int) -> Bool { state(at: index).isConditional }

  /// Whether the token is in a `do` with a `catch` for every error, or in a `Result { }`.
  func isCaught(_ index: Int) -> Bool { state(at: index).isCaught }

  func marker(at index: Int) -> Marker { state(at: index).marker }

  /// Whether the code goes on when the call whose name is here fails.
  func isSwallowed(_ call: Int) -> Bool { marker(at: call) == .optionalTry || isCaught(call) }

  private func state(at index: Int) -> State {
    body.contains(index) ? states[index - body.lowerBound] : State(isConditional: true)
  }

  private func group(openedAt open: Int, in outer: State) -> Group {
    var state = outer
    let isBlock = tokens.kind(at: open) == .openBrace
    if isBlock {
      state.marker = .none
      if catchesEverything(blockAt: open) { state.isCaught = true } else { state.isConditional = true }
    } else if tokens.isCall(at: open - 1), !tokens.isKnownCall(at: open - 1), !tokens.isConstruction(at: open - 1) {
      // A function that is not known may take an autoclosure, and never run it.
      state.isConditional = true
    }
    return Group(end: tokens.end(ofGroupAt: open), isBlock: isBlock, start: state)
  }

  private func startsStatement(_ index: Int) -> Bool {
    if tokens.kind(at: index - 1) == .semicolon { return true }
    guard tokens[index].startsLine, let previous = tokens.token(at: index - 1) else { return false }
    let followsInfix = previous.kind == .operator && previous.followsSpace
    let isAwaited = followsInfix || [.comma, .colon, .dot].contains(previous.kind) || tokens.has("try", at: index - 1)
    let continuesLine = [.dot, .operator, .colon, .openBrace].contains(tokens[index].kind)
    return !isAwaited && !continuesLine && !tokens.isOne(of: ["else", "where"], at: index)
  }

  private func maySkipRestOfBody(_ index: Int) -> Bool {
    tokens.isOne(of: ["return", "break", "continue"], at: index) || tokens.isDirective(at: index)
  }

  private func maySkipRestOfStatement(_ index: Int, isInBlock: Bool) -> Bool {
    switch tokens[index].kind {
    // Between the conditions of an `if` or a `guard`, a comma works as `&&` does.
    case .comma: isInBlock
    case .identifier: tokens.isOne(of: ["else", "where"], at: index)
    case .operator: !runsItsRightSide(index)
    default: false
    }
  }

  private func runsItsRightSide(_ index: Int) -> Bool {
    guard tokens.has("?", at: index) else {
      return tokens.isOne(of: ["=", "==", "!=", "!", "<", ">", ">>", ">?", "\\"], at: index)
    }
    let endsTypeAnnotation = !tokens[index].followsSpace && tokens.has("=", at: index + 1)
    return tokens.has("try", at: index - 1) || endsTypeAnnotation
  }

  private func catchesEverything(blockAt brace: Int) -> Bool {
    if tokens.has("Result", at: brace - 1) || tokens.has("catching", at: brace - 2) { return true }
    let end = tokens.end(ofGroupAt: brace)
    guard tokens.has("do", at: brace - 1), tokens.has("catch", at: end) else { return false }
    let bindsAnyError = tokens.has("let", at: end + 1) && tokens.kind(at: end + 3) == .openBrace
    return tokens.kind(at: end + 1) == .openBrace || bindsAnyError
  }
}

import SwiftOutline

/// Tells whether the code in an `init(from:)` is known to refuse nothing that its calls on the decoder accept.
///
/// It goes by lists of what is harmless, so a call or an operator that nobody thought of is not understood, and makes
/// a verdict "not known".
struct UnderstoodCode {
  /// The names that have a known meaning in one initialiser.
  struct Names {
    /// The name of its parameter.
    let decoder: String
    /// The cases of the enum that is being decoded. Making one cannot throw, even under a `try`.
    let enumCases: Set<String>
  }

  let tokens: SourceTokens
  let flow: ControlFlow
  let names: Names

  func covers(_ indices: some Sequence<Int>) -> Bool { indices.allSatisfy(isUnderstood(tokenAt:)) }

  private func isUnderstood(tokenAt index: Int) -> Bool {
    switch tokens[index].kind {
    case .identifier: isUnderstood(nameAt: index)
    case .operator: isUnderstood(operatorAt: index)
    case .openBracket: !isSubscript(index)
    case .pound, .unknown: false
    default: true
    }
  }

  private func isUnderstood(nameAt index: Int) -> Bool {
    if tokens.isOne(of: ["throw", "super", "fallthrough"], at: index) { return false }
    if tokens.has("try", at: index) { return tokens.has("?", at: index + 1) || startsCall(after: index) }
    let marker = flow.marker(at: index)
    guard tokens.isCall(at: index) else { return marker != .plainTry || !mayBeThrowingProperty(index) }
    switch marker {
    case .optionalTry: return true
    case .none: return tokens.isKnownCall(at: index) || tokens.isConstruction(at: index)
    case .plainTry: return throwsOnlyWhatDecodingDoes(callAt: index)
    }
  }

  private func throwsOnlyWhatDecodingDoes(callAt index: Int) -> Bool {
    if tokens.isContainerCall(at: index) {
      // With any other argument it is a helper, or the `decode(_:from:)` of another decoder.
      return tokens.items(inGroupAt: index + 1).dropFirst().allSatisfy { tokens.has("forKey", at: $0.lowerBound) }
    }
    let argument = tokens.skippingGenerics(at: index + 1) + 1
    guard tokens.isConstruction(at: index) else {
      // A function that is passed by its name, as in `map(check)`, may throw with no `try` of its own.
      let passesFunction =
        tokens.isTransform(at: index) && tokens.kind(at: index + 1) == .openParen
        && tokens.kind(at: argument) == .identifier
      return tokens.isKnownCall(at: index) && !passesFunction
    }
    if tokens.has("from", at: argument) { return tokens.spelling(at: argument + 2) == names.decoder }
    return tokens.has("rawValue", at: argument) || names.enumCases.contains(tokens.spelling(at: index))
      || tokens.isOne(of: ["Array", "Set", "String", "URL", "UUID"], at: index)
  }

  /// Whether a `try` stands before a call, and not before a property that throws.
  private func startsCall(after keyword: Int) -> Bool {
    var index = keyword + 1
    while [.identifier, .dot, .openParen].contains(tokens.kind(at: index)) {
      if tokens.isCall(at: index) { return true }
      index += 1
      if tokens.kind(at: index) == .identifier, tokens.kind(at: index - 1) == .identifier { return false }
    }
    return false
  }

  private func mayBeThrowingProperty(_ index: Int) -> Bool {
    tokens.kind(at: index - 1) == .dot && tokens.kind(at: index - 2) == .closeParen
      && !tokens.isOne(of: ["wrappedValue", "rawValue", "first", "count"], at: index)
  }

  /// Arithmetic may overflow and a postfix `!` may find nil, so neither is understood.
  private func isUnderstood(operatorAt index: Int) -> Bool {
    if tokens.has("!", at: index) { return tokens[index].followsSpace || tokens.kind(at: index - 1) == .openParen }
    if tokens.has("-", at: index) {
      return tokens.kind(at: index + 1) == .number && !tokens[index + 1].followsSpace
    }
    return tokens.isOne(of: ["=", "?", "??", "==", "!=", "&&", "||", "<", ">", ">>", ">?", "\\"], at: index)
  }

  private func isSubscript(_ open: Int) -> Bool {
    !tokens[open].followsSpace && [.identifier, .closeParen, .closeBracket].contains(tokens.kind(at: open - 1))
  }
}

extension SourceTokens {
  func isOne(of spellings: [StaticString], at index: Int) -> Bool { spellings.contains { has($0, at: index) } }

  /// Whether the name here has arguments in parentheses, or is a method with a trailing closure.
  func isCall(at index: Int) -> Bool {
    guard kind(at: index) == .identifier else { return false }
    let next = isCapitalised(at: index) ? skippingGenerics(at: index + 1) : index + 1
    if kind(at: next) == .openParen { return !self[next].followsSpace || !isKeywordBeforeExpression(index) }
    return kind(at: next) == .openBrace && kind(at: index - 1) == .dot
      && !isOne(of: ["isAtEnd", "isEmpty", "rawValue"], at: index) && !has("self", at: index - 2)
  }

  private func isKeywordBeforeExpression(_ index: Int) -> Bool {
    self[index + 1].startsLine
      || isOne(of: ["try", "if", "guard", "switch", "while", "return", "case", "let", "var", "in"], at: index)
  }

  /// Whether the call here makes a value: `Row(…)`, `self.init(…)` or `.note(…)`.
  func isConstruction(at index: Int) -> Bool {
    if isCapitalised(at: index) || has("init", at: index) { return true }
    guard kind(at: index - 1) == .dot else { return false }
    let startsExpression = self[index - 1].followsSpace && !self[index - 1].startsLine
    return startsExpression || [.openParen, .openBracket].contains(kind(at: index - 2)) || has("=", at: index - 2)
  }

  /// Whether the name here is a method of a decoder or of its containers.
  func isContainerCall(at index: Int) -> Bool {
    let names: [StaticString] = [
      "container", "singleValueContainer", "unkeyedContainer", "nestedUnkeyedContainer", "superDecoder", "decode",
      "decodeIfPresent",
    ]
    return kind(at: index - 1) == .dot && isOne(of: names, at: index)
  }

  /// Whether the name here is a method of the standard library that throws only what its closure does.
  fileprivate func isTransform(at index: Int) -> Bool {
    kind(at: index - 1) == .dot && isOne(of: ["map", "compactMap", "flatMap", "filter", "sorted"], at: index)
  }

  /// Whether the name here is a function of the standard library or of Foundation that has no check of its own.
  func isKnownCall(at index: Int) -> Bool {
    let methods: [StaticString] = [
      "append", "contains", "lowercased", "uppercased", "trimmingCharacters", "reversed", "joined",
    ]
    return isContainerCall(at: index) || isTransform(at: index) || isOne(of: ["print", "min", "max"], at: index)
      || kind(at: index - 1) == .dot && isOne(of: methods, at: index)
  }
}

import SwiftOutline

/// A call like `decoder.decode(Page.self, from: data)`, or like Combine's `decode(type: Page.self, decoder: decoder)`.
struct DecodingCall {
  /// The tokens of the type, without `.self`.
  let type: Range<Int>
  /// The token of the last name in the decoder's expression.
  let decoder: Int
  /// Whether the decoder is used as it is. An extension's `decode` with more arguments may set it up first, and an
  /// expression with an operator may choose among several.
  let isStandard: Bool

  /// - Parameter index: The token of the method's name.
  init?(at index: Int, in tokens: SourceTokens) {
    guard tokens.kind(at: index - 1) == .dot, tokens.kind(at: index + 1) == .openParen,
      let call = CallSyntax(named: index, in: tokens), let first = call.arguments.first?.value
    else { return nil }
    let namesType = tokens.has("self", at: first.upperBound - 1) && first.count > 2
    type = namesType ? first.dropLast(2) : first
    if let argument = call["decoder"], namesType {
      decoder = Self.lastName(endingAt: argument.upperBound - 1, in: tokens)
      isStandard = !tokens.topLevel(of: argument).contains { tokens[$0].kind == .operator }
    } else if tokens.has("decode", at: index), call["from"] != nil {
      decoder = Self.lastName(endingAt: index - 2, in: tokens)
      isStandard = call.arguments.count == 2
    } else {
      return nil
    }
  }

  /// Finds the name that an expression ends with, before any arguments.
  private static func lastName(endingAt last: Int, in tokens: SourceTokens) -> Int {
    guard tokens.kind(at: last) == .closeParen else { return last }
    let longestArguments = 40
    let open = (max(0, last - longestArguments)..<last).last {
      tokens[$0].kind == .openParen && tokens.end(ofGroupAt: $0) == last + 1
    }
    return open.map { $0 - 1 } ?? last
  }
}

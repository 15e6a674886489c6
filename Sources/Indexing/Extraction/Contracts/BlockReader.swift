import Catalog
import SwiftOutline

/// Tells, for the code in one body, whether it always runs and whether its failure is caught.
struct BlockReader {
  /// Between a `try` and its call stands a receiver, or an initialiser that takes the result.
  private static let longestTry = 24

  private let tokens: SourceTokens
  private let body: Range<Int>
  /// The tokens in a `do` with a `catch` for every error, or in a `Result { }`.
  private var caught: Set<Int> = []
  /// The tokens in any other braces, such as those of an `if`, a `catch` or a closure.
  private var conditional: Set<Int> = []

  init(_ body: Range<Int>, in tokens: SourceTokens) {
    self.tokens = tokens
    self.body = body
    var caughtEnd = 0
    var conditionalEnd = 0
    for index in body {
      if index < caughtEnd { caught.insert(index) }
      if index < conditionalEnd { conditional.insert(index) }
      guard tokens[index].kind == .openBrace else { continue }
      if catchesEverything(blockAt: index) {
        caughtEnd = max(caughtEnd, tokens.end(ofGroupAt: index))
      } else {
        conditionalEnd = max(conditionalEnd, tokens.end(ofGroupAt: index))
      }
    }
  }

  func isConditional(_ index: Int) -> Bool { conditional.contains(index) }

  func isCaught(_ index: Int) -> Bool { caught.contains(index) }

  /// Whether the call whose name is here stands after a `try?`.
  func isTried(_ call: Int) -> Bool {
    for index in (call - Self.longestTry..<call).clamped(to: body).reversed() {
      if tokens.has("try", at: index) { return tokens.has("?", at: index + 1) }
      let startsStatement = tokens[index].startsLine && tokens[index].kind != .dot
      if startsStatement || [.openBrace, .closeBrace, .semicolon].contains(tokens[index].kind) { break }
    }
    return false
  }

  /// Whether the code goes on when the call whose name is here fails.
  func isSwallowed(_ call: Int) -> Bool { isTried(call) || isCaught(call) }

  private func catchesEverything(blockAt brace: Int) -> Bool {
    if tokens.has("Result", at: brace - 1) || tokens.has("catching", at: brace - 2) { return true }
    let end = tokens.end(ofGroupAt: brace)
    guard tokens.has("do", at: brace - 1), tokens.has("catch", at: end) else { return false }
    return tokens.kind(at: end + 1) == .openBrace
      || tokens.has("let", at: end + 1) && tokens.kind(at: end + 3) == .openBrace
  }
}

/// A call that decodes one value without a key: `container.decode(Row.self)` or `Row(from: decoder)`.
struct ValueRead {
  /// The token of the call's name.
  let index: Int
  let type: Range<Int>

  static func all(in range: Range<Int>, of tokens: SourceTokens) -> [ValueRead] {
    tokens.identifiers(in: range).compactMap { index in
      let isDecode = tokens.has("decode", at: index) || tokens.has("decodeIfPresent", at: index)
      let isInitialiser = tokens.isCapitalised(at: index) && tokens.kind(at: index - 1) != .dot
      guard isDecode || isInitialiser else { return nil }
      var name = index
      while isInitialiser, tokens.kind(at: name + 1) == .dot, tokens.isCapitalised(at: name + 2) { name += 2 }
      let open = tokens.skippingGenerics(at: name + 1)
      guard tokens.kind(at: open) == .openParen, case let items = tokens.items(inGroupAt: open), items.count == 1 else {
        return nil
      }
      if isDecode { return ValueRead(index: index, type: items[0].dropLast(2)) }
      return tokens.has("from", at: open + 1) ? ValueRead(index: index, type: index..<open) : nil
    }
  }

  func shape(in tokens: SourceTokens) -> DataShape {
    let shape = DataShape(written: type, in: tokens)
    return tokens.has("decodeIfPresent", at: index) ? .nullable(shape) : shape
  }
}

import Catalog
import PlainText
import SwiftOutline

/// A list that is decoded by hand: `var list = try decoder.unkeyedContainer()`, and then `while !list.isAtEnd { }`.
struct ListLoop {
  /// The tokens from the `var` to the end of the call that makes the container.
  let binding: Range<Int>
  /// The tokens from the `while` to the closing brace.
  let loop: Range<Int>
  let shape: DataShape

  /// - Parameter call: The token of `unkeyedContainer` or `nestedUnkeyedContainer`.
  init?(openedAt call: Int, in body: Range<Int>, of tokens: SourceTokens) {
    let mostTokensBeforeCall = 10
    let longestCondition = 6
    let heading = max(body.lowerBound, call - mostTokensBeforeCall)..<call
    guard let keyword = tokens.positions(of: "var", in: heading).last else { return nil }
    let container = tokens.spelling(at: keyword + 1)
    let callEnd = min(body.upperBound, tokens.end(ofGroupAt: call + 1))
    let start = tokens.positions(of: "while", in: callEnd..<body.upperBound).first { start in
      let conditionEnd = min(body.upperBound, start + 1 + longestCondition)
      let condition = tokens.inline(start + 1..<conditionEnd).filter { $0 != " " }
      return condition.begins(with: "!\(container).isAtEnd{") || condition == "\(container).isAtEnd==false{"
    }
    guard let start, let brace = (start..<body.upperBound).first(where: { tokens[$0].kind == .openBrace }),
      let element = Self.element(decodedIn: tokens.inside(groupAt: brace), body: body, of: tokens)
    else { return nil }
    binding = keyword..<callEnd
    loop = start..<tokens.end(ofGroupAt: brace)
    // The loop is all that there is to it only if no other code takes elements from the container.
    let others = [binding.upperBound..<start, min(loop.upperBound, body.upperBound)..<body.upperBound]
    let isShared = others.flatMap(tokens.identifiers).contains { index in
      tokens.spelling(at: index) == container && tokens.kind(at: index - 1) != .dot
        && !tokens.has("count", at: index + 2)
    }
    shape = isShared ? .presumed(.list(element), "more than one loop reads its elements") : .list(element)
  }

  private static func element(decodedIn loop: Range<Int>, body: Range<Int>, of tokens: SourceTokens) -> DataShape? {
    let reads = ValueRead.all(in: loop, of: tokens)
    guard let first = reads.first else { return nil }
    let flow = ControlFlow(loop, in: tokens)
    let shape = first.shape(in: tokens)
    let exits: [StaticString] = ["throw", "break", "return", "fatalError", "preconditionFailure", "decodeNil"]
    let hasOtherExit = exits.contains { !tokens.positions(of: $0, in: loop).isEmpty }
    let isSwallowed = flow.isSwallowed(first.index)
    guard !hasOtherExit, !flow.isConditional(first.index), reads.count <= (isSwallowed ? 2 : 1) else {
      return .presumed(shape, "its loop does more than decode each element")
    }
    guard isSwallowed else { return shape }
    // A failed `decode` stays on its element, so the loop needs some other way to get past it.
    guard tokens.positions(of: "superDecoder", in: loop).isEmpty else { return .lossy(shape, skippedAs: .anything) }
    guard let skip = reads.dropFirst().first else {
      return .lossy(shape, skippedAs: .unread("its loop may never get past an element that does not decode"))
    }
    let name = tokens.inline(skip.type)
    let isEmptyLocalType = tokens.positions(of: "struct", in: body).contains { keyword in
      // `struct Skip: Decodable {}` ends this far after its keyword.
      let distanceToEnd = 5
      return tokens.spelling(at: keyword + 1) == name && tokens.kind(at: keyword + distanceToEnd) == .closeBrace
    }
    return .lossy(shape, skippedAs: isEmptyLocalType ? .anything : skip.shape(in: tokens))
  }
}

import Catalog
import SwiftOutline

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

import Catalog
import PlainText
import SwiftOutline

extension DecoderFacts.Overload {
  /// Fails for any declaration but a `decode(_:forKey:)` or `decodeIfPresent(_:forKey:)` on a keyed container.
  init?(_ function: Declaration, in file: SwiftFile) {
    let tokens = file.tokens
    guard ["decode", "decodeIfPresent"].contains(function.name),
      file.typeName(at: function.parent)?.begins(with: "KeyedDecodingContainer") == true,
      let parameters = function.parameters.map({ Input.parameters(at: $0, in: tokens) }), parameters.count == 2,
      let written = parameters.first?.type?.removingSuffix(".Type"), let body = file.content(of: function)
    else { return nil }
    var shape = DataShape(written: written)
    if case .nullable(let inner) = shape { shape = inner }
    // An overload for `[Any]` or `[String: Any]` is how any data is read, and is never chosen for models.
    guard shape.core != .model("Any") else { return nil }
    switch shape {
    case .model(let name) where tokens.genericParameters(after: function.nameToken).contains(name):
      self.init(type: Self.anyType, onlyAddsDefault: false)
    case .model(let name), .generic(let name, _):
      self.init(type: name, onlyAddsDefault: Self.onlyAddsDefault(body, in: tokens))
    case .list: self.init(type: Self.arrays, onlyAddsDefault: false)
    case .map: self.init(type: Self.dictionaries, onlyAddsDefault: false)
    default: return nil
    }
  }

  /// Whether a body is `try decodeIfPresent(type, forKey: key) ?? value`, with a value that cannot throw.
  private static func onlyAddsDefault(_ body: Range<Int>, in tokens: SourceTokens) -> Bool {
    let start = body.first { !tokens.isOne(of: ["return", "try", "self", "."], at: $0) }
    guard let start, tokens.has("decodeIfPresent", at: start), tokens.has("type", at: start + 2) else { return false }
    let afterCall = tokens.end(ofGroupAt: start + 1)
    let calls = body.filter { $0 > afterCall && tokens.isCall(at: $0) }
    return tokens.has("??", at: afterCall) && calls.allSatisfy(tokens.isConstruction)
  }
}

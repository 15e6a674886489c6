import Containers
import PlainText
import SwiftOutline

/// The signs of server-driven UI in one file. They are cheap to find, and only linking can tell whether they add up.
package struct ContractFacts: Sendable {
  /// The supertype that stands for a protocol whose function renders a component.
  package static let renderer = "(renderer)"

  /// The types that decode a discriminator beside something that could be a component's data.
  package let envelopes: [String]
  package let dispatches: [Dispatch]
  package let decoders: DecoderFacts

  private static let discriminators: Set = ["type", "kind", "component", "template"]
  private static let dataNames: Set = [
    "data", "payload", "properties", "props", "attributes", "config", "configuration", "content", "model", "children",
    "subviews", "components",
  ]

  /// Fails for a file with no envelope, dispatch or decoder, as most files are.
  init?(_ file: SwiftFile) {
    let tokens = file.tokens
    var found: [(dispatch: Dispatch, start: Int)] = []
    var mayHaveDecoders = false
    var endOfLastChain = 0
    for index in tokens.indices {
      let kind = tokens[index].kind
      if kind == .stringStart, index >= endOfLastChain,
        let (dispatch, end) = Dispatch.read(fromLiteralAt: index, in: tokens)
      {
        found.append((dispatch, index))
        endOfLastChain = end
      } else if kind == .identifier, tokens.has("switch", at: index) {
        if let dispatch = Dispatch(switchAt: index, in: tokens) { found.append((dispatch, index)) }
      } else if kind == .identifier, !mayHaveDecoders {
        mayHaveDecoders = Self.isSignOfDecoder(index, in: tokens)
      }
    }
    envelopes = file.declarations.indices.compactMap { Self.envelope(at: $0, in: file) }.distinct(by: \.self)
    if envelopes.isEmpty, found.isEmpty, !mayHaveDecoders { return nil }
    let units = CodeUnits(file)
    dispatches = found.map { dispatch, start in
      var dispatch = dispatch
      dispatch.typeBeingDecoded = units.typeBeingDecoded(at: start)
      return dispatch
    }
    decoders = mayHaveDecoders ? DecoderReader.facts(in: file, units: units) : DecoderFacts()
  }

  private static func isSignOfDecoder(_ index: Int, in tokens: SourceTokens) -> Bool {
    tokens.has("JSONDecoder", at: index) || tokens.has("decode", at: index) || tokens.has("decoder", at: index)
      || tokens.strategy(setAt: index) != nil
  }

  /// Whether a name is that of a discriminator, the field that holds a type string: `type`, `componentType` or
  /// `item_kind`, say.
  package static func isDiscriminator(_ name: String) -> Bool {
    name.identifierWords.last.map { discriminators.contains($0.lowered) } ?? false
  }

  package static func namesComponent(_ type: String) -> Bool {
    type.contains(text: "Component") || type.contains(text: "SDUI") || type.contains(text: "ServerDriven")
  }

  /// Whether a protocol's components draw themselves, as with `func render() -> AnyView`.
  static func isRenderer(_ name: String, in file: SwiftFile) -> Bool {
    namesComponent(name)
      && file.members(of: name).contains {
        $0.kind == .function && $0.name.begins(with: "render") && file.yieldsView($0)
      }
  }

  private static func envelope(at index: Int, in file: SwiftFile) -> String? {
    guard file.declarations[index].inherited.contains(where: { $0 == "Decodable" || $0 == "Codable" }),
      let name = file.typeName(at: index)
    else { return nil }
    let members = file.members(of: name)
    let names = (members + file.keyTypes(of: name).flatMap { file.members(of: $0) }).map(\.name)
    guard names.contains(where: isDiscriminator) else { return nil }
    let isVariant = members.contains { $0.kind == .enumCase && $0.parameters != nil }
    return isVariant || namesComponent(name) || names.contains(where: dataNames.contains) ? name : nil
  }
}

import Catalog
import JSON

/// An object as a decoder with a key strategy sees it.
struct KeyedContainer {
  let node: JSONNode
  let pointer: String
  private let strategy: KeyStrategy
  private let written: [String: JSONNode.Member]
  private let converted: [String: JSONNode.Member]

  init(_ node: JSONNode, at pointer: String, strategy: KeyStrategy) {
    self.node = node
    self.pointer = pointer
    self.strategy = strategy
    written = Dictionary(node.members.map { ($0.key, $0) }) { first, _ in first }
    let convertible = strategy == .asWritten ? [] : node.members
    converted = Dictionary(convertible.map { ($0.key.convertedFromSnakeCase, $0) }) { first, _ in first }
  }

  /// What a decoder that leaves keys alone finds for a field.
  func memberAsWritten(_ field: DataModel.Field) -> JSONNode.Member? { written[field.codingKey] }

  /// What a decoder that converts from snake case finds for a field.
  func memberFromSnakeCase(_ field: DataModel.Field) -> JSONNode.Member? { converted[field.codingKey] }

  /// What the app's decoder finds for a field, or may find where its strategy is not known.
  func member(_ field: DataModel.Field) -> JSONNode.Member? {
    strategy == .fromSnakeCase ? memberFromSnakeCase(field) : memberAsWritten(field) ?? memberFromSnakeCase(field)
  }

  /// Whether the strategy is not known, and decides what is found for a field.
  func isAmbiguous(_ field: DataModel.Field) -> Bool {
    strategy == .notKnown && memberAsWritten(field)?.key != memberFromSnakeCase(field)?.key
  }
}

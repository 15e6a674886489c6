import Containers
import Extraction
import Hashing

/// What files are filed under, for the contract's job to find them.
enum ContractKey: TableKey, Hashable {
  case envelope, renderer, decoders
  /// A dispatch with this enum case, or with nil one by strings.
  case dispatch(String?)

  func add(to hash: inout StableHash) {
    switch self {
    case .envelope: hash.add(0 as UInt64)
    case .renderer: hash.add(1 as UInt64)
    case .decoders: hash.add(2 as UInt64)
    case .dispatch(let label): [".", label].add(to: &hash)
    }
  }

  /// Each row is a type's name, or empty.
  static func rows(of source: SourceFacts) -> [(ContractKey, String)] {
    let renderers =
      source.isTest
      ? [] : source.types.filter { $0.form == .protocol && $0.supertypes.last == ContractFacts.renderer }
    let own = renderers.map { (ContractKey.renderer, $0.name) }
    guard let facts = source.contracts else { return own }
    // A dispatch in an envelope's `init(from:)` is that envelope's alone, and is found through it.
    let envelopes = Set(facts.envelopes)
    let shared = facts.dispatches.filter { $0.typeBeingDecoded.map(envelopes.contains) != true }
    let labels = shared.map { $0.isByLiteral ? nil : $0.labels.first }.distinct(by: \.self)
    return own + facts.envelopes.map { (.envelope, $0) } + labels.map { (.dispatch($0), "") }
      + (facts.decoders.isEmpty ? [] : [(.decoders, "")])
  }
}

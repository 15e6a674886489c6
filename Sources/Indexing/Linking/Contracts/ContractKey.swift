import Containers
import Extraction
import Hashing

/// A key under which the index lists files, so that the search for contracts reads only those that matter.
enum ContractKey: TableKey, Hashable {
  case envelope, renderer, decoders
  /// The file has a dispatch whose first label is this enum case. For a dispatch on strings, the label is nil.
  case dispatch(String?)

  func add(to hash: inout StableHash) {
    switch self {
    case .envelope: hash.add(0 as UInt64)
    case .renderer: hash.add(1 as UInt64)
    case .decoders: hash.add(2 as UInt64)
    case .dispatch(let label): [".", label].add(to: &hash)
    }
  }

  /// Gives the keys of a file. An envelope or a renderer comes with its type's name, and any other key with none.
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

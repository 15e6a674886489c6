import Catalog
import Containers
import Extraction
import Paths

extension ContractBuilder {
  /// Works out what the app does with a type string that it does not know.
  func settleFallback(of contract: inout Contract) {
    if let model = typeEnum?.model, typeEnum?.lenientShape == nil, !typeField.shape.isLossy, mappingDoubt == nil {
      contract.fallback = .failsScreen
      contract.fallbackPlace = Contract.Part(name: model.name, file: model.file, line: model.line)
      contract.throwsOnUnknownType = true
      return
    }
    let rest = sites.flatMap(branches).filter(takesUnknownTypes)
    contract.isFallbackUnchecked =
      mappingDoubt != nil || mayTakeUnknownTypeForKnown || rest.contains(where: isUnchecked)
    // An envelope that fails to decode never gets to the code that would draw it.
    let throwing = rest.first { $0.isInDecoding && fallback(of: $0) == .failsScreen }
    let harshest = rest.best { Contract.Fallback.allCases.firstIndex(of: fallback(of: $0)) ?? 0 }.first
    guard let found = throwing ?? harshest else { return }
    contract.fallback = fallback(of: found)
    contract.fallbackPlace = Contract.Part(name: found.file.name, file: found.file, line: found.branch.line)
    contract.throwsOnUnknownType = throwing != nil && !contract.isFallbackUnchecked
  }

  /// The names that an enum of types gives to the case for all other strings.
  private static let unknownCases: Set = ["unknown", "unsupported", "none"]

  private func takesUnknownTypes(_ found: Branch) -> Bool {
    found.branch.labels.isEmpty || typeEnum != nil && !Self.unknownCases.isDisjoint(with: found.branch.labels)
  }

  /// Whether the enum of types may turn a string that is none of its cases into a case that has data.
  private var mayTakeUnknownTypeForKnown: Bool {
    guard let typeEnum, typeEnum.lenientShape != nil else { return false }
    return typeEnum.mayRespell || Self.unknownCases.isDisjoint(with: typeEnum.model?.cases.map(\.name) ?? [])
  }

  private func isUnchecked(fallback found: Branch) -> Bool {
    guard found.isInDecoding else { return false }
    return !decoding.follows(found.branch) || found.branch.decodes && fallback(of: found) != .failsScreen
  }

  private func fallback(of found: Branch) -> Contract.Fallback {
    if !found.branch.names.isDisjoint(with: ["fatalError", "preconditionFailure"]) { return .crashes }
    let mayBeCaught = found.isInDecoding && decoding.mappingDoubt != nil
    if found.branch.names.contains("throw"), !mayBeCaught { return .failsScreen }
    let draws =
      found.branch.types.contains("Text")
      || declarations(found.branch.types, in: found.file).contains { finder.isView($0) || finder.isRenderer($0) }
    return draws ? .showsPlaceholder : .skips
  }
}

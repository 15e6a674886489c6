import Containers
import Paths

/// The repository's contracts, in the order of their ids. Each page looks here, so no look-up goes through them all.
package struct ContractList: RandomAccessCollection, Hashable, Sendable {
  private let contracts: [Shared<Contract>]
  private let digest: Int
  private var positions: [String: Int] = [:]
  private var entriesByPage: [ComponentID: [(contract: Int, entry: Int)]] = [:]
  /// The positions of the contracts that decode payloads, in the order of their files.
  private let decodingPositions: [Int]
  /// The same positions, under each type string and each key of a screen.
  private var positionsByString: [String: [Int]] = [:]

  /// A thousand modules may each have a contract with the same strings. A payload is tried against no more of them
  /// than this on either side of its own path, which include the nearest.
  private static let mostNeighbours = 8

  package init(_ contracts: [Shared<Contract>] = []) {
    self.contracts = contracts
    digest = contracts.hashValue
    decodingPositions = contracts.indices.filter { contracts[$0].value.typeKey != nil }
      .sorted { contracts[$0].value.declaration.file < contracts[$1].value.declaration.file }
    for position in decodingPositions {
      let contract = contracts[position].value
      let keys = contract.rootFields.flatMap { $0.keys + [$0.codingKey] }
      for string in Set(contract.entries.map(\.type) + keys) { positionsByString[string, default: []].append(position) }
    }
    for (position, contract) in contracts.enumerated() {
      positions[contract.value.id] = position
      for (place, entry) in contract.value.entries.enumerated() {
        for page in Set(entry.pages) { entriesByPage[page, default: []].append((position, place)) }
      }
    }
  }

  package var startIndex: Int { 0 }
  package var endIndex: Int { contracts.count }
  package subscript(position: Int) -> Shared<Contract> { contracts[position] }

  package subscript(id id: String) -> Contract? { positions[id].map { contracts[$0].value } }

  /// The type strings that lead to a component.
  package func entries(leadingTo page: ComponentID) -> [(contract: Contract, entry: Contract.Entry)] {
    entriesByPage[page, default: []].map { place in
      let contract = contracts[place.contract].value
      return (contract, contract.entries[place.entry])
    }
  }

  /// The contracts near a file that have one of these strings as a type or as a key of their screen.
  package func contracts(near file: RepoPath, withAnyOf strings: Set<String>) -> [Contract] {
    let found = strings.compactMap { positionsByString[$0] }.flatMap { neighbours(of: file, among: $0) }
    return Set(found).sorted().map { contracts[$0].value }
  }

  /// The contracts near a file that decode payloads.
  package func contracts(near file: RepoPath) -> [Contract] {
    neighbours(of: file, among: decodingPositions).sorted().map { contracts[$0].value }
  }

  private func neighbours(of file: RepoPath, among positions: [Int]) -> [Int] {
    let place = positions.partitionPoint { contracts[$0].value.declaration.file >= file }
    return Array(positions[..<place].suffix(Self.mostNeighbours) + positions[place...].prefix(Self.mostNeighbours))
  }

  package static func == (left: ContractList, right: ContractList) -> Bool { left.contracts == right.contracts }

  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

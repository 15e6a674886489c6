import Containers

/// The repository's contracts, in the order of their ids. Each page looks here, so no look-up goes through them all.
package struct ContractList: RandomAccessCollection, Hashable, Sendable {
  private let contracts: [Shared<Contract>]
  private let digest: Int
  private var positions: [String: Int] = [:]
  private var entriesByPage: [ComponentID: [(contract: Int, entry: Int)]] = [:]

  package init(_ contracts: [Shared<Contract>] = []) {
    self.contracts = contracts
    digest = contracts.hashValue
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

  package static func == (left: ContractList, right: ContractList) -> Bool { left.contracts == right.contracts }

  package func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

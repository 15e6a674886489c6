import Catalog
import Edition
import JSON
import PlainText

/// The addresses of server-driven UI: the list of contracts, and each contract's own.
package enum ContractRoute: Hashable, Sendable, SiteAddress {
  /// The API's list of all contracts.
  case list
  /// One address of the contract with this id.
  case contract(String, ContractPart)

  static let folder = "contracts"

  init?(_ path: SitePath) {
    guard path.parts.first == Self.folder, path.parts.count >= 2, path.isFolder,
      let route = ContractPart(folders: path.parts[2...])
    else { return nil }
    self = .contract(path.parts[1], route)
  }

  init?(endpoint: String) {
    if endpoint == "contracts" || endpoint == "contracts.json" {
      self = .list
      return
    }
    guard let parts = endpoint.removingPrefix("contracts/")?.pieces(separatedBy: "/"), let id = parts.first,
      let route = ContractPart(endpoint: parts.dropFirst())
    else { return nil }
    self = .contract(id, route)
  }

  package var path: String {
    switch self {
    case .list: APIRoute.prefix + "contracts.json"
    case .contract(let id, let route): route.path(in: id)
    }
  }

  static func staticRoutes(in catalog: Catalog) -> [Route] {
    guard !catalog.contracts.isEmpty else { return [] }
    return [.contracts(.list)] + catalog.contracts.flatMap { $0.value.routes(in: catalog) }
  }
}

extension Route {
  static func contract(_ id: String, _ route: ContractPart) -> Route { .contracts(.contract(id, route)) }
}

extension Site {
  func render(_ address: ContractRoute, _ context: PageContext) -> Resource? {
    switch address {
    case .list: Resource(json: contractsJSON(context.reader.everything.catalog).bytes)
    case .contract(let id, let route): resource(at: route, ofContract: id, context)
    }
  }
}

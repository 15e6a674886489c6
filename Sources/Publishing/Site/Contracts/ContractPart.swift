import Catalog
import Paths

/// The pages and schemas that one contract has.
package enum ContractPart: Hashable, Sendable {
  case page, playground
  /// The page of one payload file, which is named by its `screenName`.
  case screen(String)
  /// The JSON Schema of the type with this anchor. With nil, it is the schema of a whole screen.
  case schema(String?)

  /// Parses what follows `contracts/<id>/` in a page's path.
  init?(folders: ArraySlice<String>) {
    switch (folders.first, folders.count) {
    case (nil, _): self = .page
    case ("playground", 1): self = .playground
    case ("screens", 2): self = .screen(folders.last ?? "")
    default: return nil
    }
  }

  /// Parses what follows `api/v1/contracts/<id>/`.
  package init?(endpoint: ArraySlice<String>) {
    if endpoint == ["schema.json"] {
      self = .schema(nil)
    } else if endpoint.count == 3, endpoint.first == "types", endpoint.last == "schema.json" {
      self = .schema(endpoint.dropFirst().first)
    } else {
      return nil
    }
  }

  func path(in contract: String) -> String {
    switch self {
    case .page: "contracts/\(contract)/"
    case .playground: "contracts/\(contract)/playground/"
    case .screen(let name): "contracts/\(contract)/screens/\(name)/"
    case .schema(let anchor):
      APIRoute.prefix + "contracts/\(contract)/\(anchor.map { "types/\($0)/" } ?? "")schema.json"
    }
  }
}

extension Contract {
  func url(_ route: ContractPart = .page) -> String { Route.contract(id, route).url }

  func url(of entry: Entry) -> String { url() + "#" + entry.anchor.percentEncodedPath }

  package func routes(in catalog: Catalog) -> [Route] {
    let schemas: [ContractPart] =
      typeKey == nil ? [] : [.playground, .schema(nil)] + entries.map { .schema($0.anchor) }
    return ([.page] + schemas + catalog.payloads(of: self).map { .screen($0.file.screenName) }).map {
      .contract(id, $0)
    }
  }
}

extension Catalog {
  func payloads(of contract: Contract) -> [(file: RepoPath, payload: Payload)] {
    payloadFiles[contract.id, default: [:]].values.sorted().compactMap { file in
      payloads[file].map { (file, $0.value) }
    }
  }
}

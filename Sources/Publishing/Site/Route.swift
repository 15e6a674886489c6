/// Everything that the site can be asked for, with one case for each feature.
///
/// This type only gathers. A feature's own route type, in that feature's folder, parses its addresses, spells its
/// paths, renders its resources and lists its files for the static site.
package enum Route: Hashable, Sendable, SiteAddress {
  case page(PageRoute)
  case interfaceBuilder(WireframeRoute)
  case sketch(SketchRoute)
  case designTokens(DesignTokenRoute)
  case contracts(ContractRoute)
  case review(ReviewRoute)
  case api(APIRoute)
  case text(TextRoute)
  case asset(AssetRoute)

  /// Finds the page, fragment or asset at a decoded path from the site's root, such as `components/card/`.
  ///
  /// - Parameter pairs: The same query in its order, which only the events of a sketch depend on.
  package init?(path: String, query: [String: String] = [:], pairs: @autoclosure () -> QueryPairs = []) {
    guard let path = SitePath(path) else { return nil }
    if let route = PageRoute(path, query: query) {
      self = .page(route)
    } else if let address = AssetRoute(path) {
      self = .asset(address)
    } else if let file = WireframeRoute(path) {
      self = .interfaceBuilder(file)
    } else if let address = SketchRoute(path, query: query, pairs: pairs()) {
      self = .sketch(address)
    } else if let route = DesignTokenRoute(path) {
      self = .designTokens(route)
    } else if let address = ContractRoute(path) {
      self = .contracts(address)
    } else if let route = ReviewRoute(path) {
      self = .review(route)
    } else if let route = APIRoute(path) {
      self = .api(route)
    } else if let route = TextRoute(path) {
      self = .text(route)
    } else {
      return nil
    }
  }

  /// Finds the API's route for an endpoint, which is what follows `api/v1/` in a path.
  package init?(endpoint: String, parameters: [String: String]) throws(ListQuery.Invalid) {
    if let route = DesignTokenRoute(endpoint: endpoint) {
      self = .designTokens(route)
    } else if let address = ContractRoute(endpoint: endpoint) {
      self = .contracts(address)
    } else if let route = try APIRoute(endpoint: endpoint, parameters: parameters) {
      self = .api(route)
    } else {
      return nil
    }
  }

  /// The files and folders at the site's root that routes lead to or into.
  static let rootNames: [String] = [
    PageRoute.RootName.allCases.map(\.rawValue),
    [WireframeRoute.folder, SketchRoute.folder, DesignTokenRoute.folder, ContractRoute.folder, AssetRoute.folder],
    ReviewRoute.allCases.map(\.rawValue),
    APIRoute.rootNames,
    [TextRoute.indexFile],
  ].flatMap(\.self)

  package var path: String {
    switch self {
    case .page(let route): route.path
    case .interfaceBuilder(let file): file.path
    case .sketch(let address): address.path
    case .designTokens(let route): route.path
    case .contracts(let address): address.path
    case .review(let route): route.path
    case .api(let route): route.path
    case .text(let route): route.path
    case .asset(let address): address.path
    }
  }

  package var root: String {
    // The page for a wrong address is shown at that address, and not at its own path.
    if case .page(let route) = self { route.root } else { SitePath.root(from: path) }
  }

  /// Whether the reader's own words are part of the route, which makes its resource not worth caching.
  package var isOneOff: Bool {
    switch self {
    case .page(let route): route.isOneOff
    case .sketch(let address): address.isOneOff
    case .api(let route): route.isOneOff
    case .interfaceBuilder, .designTokens, .contracts, .review, .text, .asset: false
    }
  }

  /// Whether the resource shows a single component. These are many and quick to make, so they are cached apart.
  package var isAboutOneComponent: Bool {
    switch self {
    case .page(let route): route.isAboutOneComponent
    case .api(let route): route.isAboutOneComponent
    case .text(let route): route.isAboutOneComponent
    case .interfaceBuilder, .sketch: true
    case .designTokens, .contracts, .review, .asset: false
    }
  }
}

import Catalog
import Edition
import JSON

/// The pages, exports and fonts of the design tokens.
package enum DesignTokenRoute: Hashable, Sendable, SiteAddress {
  case page(DesignTokenSection)
  /// The file in the W3C's format for one appearance.
  case export(DesignTokenExport.Appearance)
  /// The stylesheet that declares the repository's fonts.
  case fontSheet
  /// One of the repository's fonts, by `FontFile.servedName`.
  case font(String)
  case api

  static let folder = "tokens"
  private static let fontFolder = "fonts"
  private static let fontSheetFile = "all.css"

  init?(_ path: SitePath) {
    guard path.parts.first == Self.folder else { return nil }
    let rest = path.parts.dropFirst()
    let name = rest.last ?? ""
    switch (rest.count, path.isFolder) {
    case (0...1, true):
      guard let section = DesignTokenSection(rawValue: name) else { return nil }
      self = .page(section)
    case (1, false):
      guard let appearance = DesignTokenExport.Appearance.allCases.first(where: { $0.fileName == name }) else {
        return nil
      }
      self = .export(appearance)
    case (2, false) where rest.first == Self.fontFolder: self = name == Self.fontSheetFile ? .fontSheet : .font(name)
    default: return nil
    }
  }

  init?(endpoint: String) {
    guard endpoint == "tokens" || endpoint == "tokens.json" else { return nil }
    self = .api
  }

  package var path: String {
    switch self {
    case .page(.colours): "\(Self.folder)/"
    case .page(let section): "\(Self.folder)/\(section.rawValue)/"
    case .export(let appearance): "\(Self.folder)/\(appearance.fileName)"
    case .fontSheet: "\(Self.folder)/\(Self.fontFolder)/\(Self.fontSheetFile)"
    case .font(let name): "\(Self.folder)/\(Self.fontFolder)/\(name)"
    case .api: APIRoute.prefix + "tokens"
    }
  }

  static func staticRoutes(_ reader: EditionReader) -> [DesignTokenRoute] {
    guard !reader.everything.catalog.designTokens.isEmpty else { return [.api] }
    var routes: [DesignTokenRoute] = [.api, .fontSheet]
    routes += DesignTokenSection.allCases.map { .page($0) }
    routes += DesignTokenExport.Appearance.allCases.map { .export($0) }
    routes += reader.fontFiles.map { .font($0.servedName) }
    return routes
  }
}

extension Site {
  func render(_ route: DesignTokenRoute, _ context: PageContext) -> Resource? {
    let reader = context.reader
    return switch route {
    case .page(let section): layOut(Page(designTokens: section, context), context)
    case .export(let appearance): Resource(json: DesignTokenExport(reader.designTokens.all, in: appearance).json.bytes)
    case .fontSheet: fontSheet(reader)
    case .font(let name): font(named: name, reader)
    case .api: Resource(json: reader.designTokens.json(of: reader.designTokens.all).bytes)
    }
  }
}

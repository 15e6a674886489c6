import Catalog
import Disk
import Edition
import Foundation
import Hashing
import JSON
import PlainText
import Search

/// One edition as the files of a site that needs no server. Images and thumbnails are left to whoever writes them.
package struct StaticSite: Sendable {
  /// Takes a decoded path from the site's root, and the file's content.
  package typealias Writer = (String, [UInt8]) throws -> Void
  /// Some of the site's files. Parts can be made in any order and on any thread.
  package typealias Part = @Sendable (Writer) throws -> Void

  /// To show a hit, the browser fetches one file of this many results, about 2 KB gzipped.
  private static let resultsPerFile = 64
  /// A component's stories share most of their code, which is checked once if one thread draws them in a row.
  private static let sketchesPerPart = 12
  /// How many folders below the site's root a wrong address can be and still lead home. No page of ours is past 11.
  private static let deepestAddress = 24

  private static let notFoundPage = "not-found.html"
  private static let notFoundScript = "not-found.js"
  private static let searchIndexFolder = "search-index"
  /// GitHub Pages reads the site's domain from this file. The user writes it, and a build keeps it.
  private static let domainFile = "CNAME"

  /// The files and folders at the root of a static site that no route leads to.
  static let rootNames = [SitePath.folderPage, notFoundPage, notFoundScript, searchIndexFolder, domainFile]

  private let site: Site
  private let edition: Edition

  package init(_ edition: Edition, files: RepoFiles) throws {
    site = Site(theme: try Theme(), files: files, isLive: false)
    self.edition = edition
  }

  /// All of the site's files but the redirects. The slowest parts come first, so that no core is left with one at the
  /// end.
  package var parts: [Part] {
    let catalog = edition.catalog
    var routes = APIRoute.staticRoutes.map(Route.api)
    routes += PageRoute.staticRoutes(in: catalog).map(Route.page)
    routes += DesignTokenRoute.staticRoutes(site.reader(of: edition)).map(Route.designTokens)
    routes += ContractRoute.staticRoutes(in: catalog)
    routes += TextRoute.staticRoutes(in: catalog).map(Route.text)
    routes += WireframeRoute.staticRoutes(in: catalog).map(Route.interfaceBuilder)

    var parts: [Part] = [{ try writeSearchIndex(with: $0) }, { try writeAssets(with: $0) }]
    parts.append { try writeNotFoundFiles(with: $0) }
    for addresses in SketchRoute.staticRoutes(in: edition) {
      for start in stride(from: 0, to: addresses.count, by: Self.sketchesPerPart) {
        parts.append { try writeSketches(at: addresses[start...].prefix(Self.sketchesPerPart), with: $0) }
      }
    }
    for route in routes {
      parts.append { try writePages(from: route, with: $0) }
    }
    return parts
  }

  /// The pages at NativeBook's addresses that lead on to ours, in the order of their paths.
  package var redirects: [(path: String, bytes: [UInt8])] {
    edition.nativeBookAddresses.sorted { $0.key < $1.key }.map { path, id in
      let context = site.context(at: .page(.notFound(at: path)), site.reader(of: edition))
      let data: JSON = ["name": edition.catalog[id]?.name, "target": PageRoute.component(id).url(from: path)]
      return (path, site.document("export/redirect", data, context).bytes)
    }
  }

  private var theme: Theme { site.theme(for: edition.look) }

  /// Writes what the edition has at a route, if anything, and then the later pages of a gallery or a group.
  private func writePages(from first: Route, with writer: Writer) throws {
    var route = first
    while let resource = site.resource(at: route, in: edition) {
      try write(resource, at: route, with: writer)
      guard case .page(let page) = route, let next = page.nextPage else { return }
      route = .page(next)
    }
  }

  private func writeSketches(at addresses: ArraySlice<SketchRoute>, with writer: Writer) throws {
    for page in addresses.flatMap({ site.staticSketchPages(at: $0, in: edition) }) {
      try write(page.resource, at: page.route, with: writer)
    }
  }

  private func write(_ resource: Resource, at route: Route, with write: Writer) throws {
    let path = route.path
    let isFolder = path.isEmpty || path.ends(with: "/")
    try write(isFolder ? path + SitePath.folderPage : path, resource.bytes)
    // Static hosts choose the content type by the extension, so an endpoint that has none gets a copy with one.
    if path.begins(with: APIRoute.prefix), !path.ends(with: ".json") { try write(path + ".json", resource.bytes) }
  }

  private func writeAssets(with write: Writer) throws {
    let theme = theme
    for (name, asset) in theme.assets {
      let address = AssetRoute(version: theme.version, name: name)
      let isSVGLogo = address.url == theme.logoURL && name.ends(with: ".svg")
      try write(address.path, isSVGLogo ? InertSVG.wrapping(asset.bytes) : asset.bytes)
    }
    // Without it, GitHub Pages leaves out every name that starts with an underscore.
    try write(".nojekyll", [])
  }

  /// A host shows 404.html at any depth, so that page cannot know the way to the root. It asks each folder above it for
  /// the script, which then puts the real page in its place.
  private func writeNotFoundFiles(with write: Writer) throws {
    let theme = theme
    let missing = Route.page(.notFound(depth: 0, guess: ""))
    let data: JSON = [
      "siteTitle": edition.title,
      "folders": (0...Self.deepestAddress).map { SitePath.root(fromDepth: $0) },
      "policy": Resource.contentSecurityPolicy.replacing("style-src 'self'", with: "style-src 'self' 'unsafe-inline'"),
    ]
    try write(missing.path, theme.render("export/404", data))
    try write(Self.notFoundPage, site.resource(at: missing, in: edition)?.bytes ?? [])
    try write(Self.notFoundScript, theme.assets["js/not-found.js"]?.bytes ?? [])
  }

  /// The data lies in a folder named by its hash, so that a page never mixes the files of two builds.
  private func writeSearchIndex(with write: Writer) throws {
    let index = ExportedIndex(edition.catalog)
    var files = index.shards.enumerated().map { (name: "terms-\($0).json", bytes: $1.bytes) }
    for start in stride(from: 0, to: index.hits.count, by: Self.resultsPerFile) {
      let results = index.hits[start...].prefix(Self.resultsPerFile).map { searchResult($0, in: edition.catalog) }
      files.append(("results-\(start / Self.resultsPerFile).json", results.json.bytes))
    }
    let version = files.reduce(into: StableHash()) { $0.add($1.bytes) }.hex
    for (name, bytes) in files { try write("\(Self.searchIndexFolder)/\(version)/\(name)", bytes) }
    let manifest = index.manifest.merging(["version": version, "resultsPerFile": Self.resultsPerFile])
    try write("\(Self.searchIndexFolder)/manifest.json", manifest.bytes)
  }
}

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

  /// Each hit costs the browser one file of this many results, about 2 KB gzipped.
  private static let resultsPerFile = 64
  /// How many folders below the site's root a wrong address can be and still lead home. No page of ours is past 11.
  private static let deepestAddress = 24

  private let site: Site
  private let edition: Edition

  package init(_ edition: Edition, files: RepoFiles) throws {
    site = Site(theme: try Theme(), files: files, isLive: false, hasSketches: edition.sketch != nil)
    self.edition = edition
  }

  /// The slowest come first, so that no core is left with one at the end.
  package var parts: [Part] {
    let fixed: [Route] = [.catalogAPI, .index, .coverage, .unclaimed, .problems, .search(""), .frame(nil)]
    let components = edition.catalog.components.values.map(\.value)
    let routes =
      fixed + [.storybookIndex, .textIndex, .sidebar, .alerts, .tree] + tokenRoutes + contractRoutes
      + edition.catalog.guides.flatMap { [Route.guide($0.id), .guideText($0.id)] }
      + components.flatMap { [Route.component($0.id), .componentText($0.id)] }
      + components.filter(\.isInterfaceBuilderFile).flatMap(\.stories).flatMap(\.wireframes).map(Route.wireframe)
    let trails = Set(components.flatMap { component in component.group.indices.map { component.group[...$0] } })
    let groups = Set(trails.compactMap { Group.url(of: $0).removingPercentEncoding.flatMap { Route(path: $0) } })
    let single: [Part] = routes.map { route in { _ = try write(route, with: $0) } }
    let paged: [Part] = ([.gallery()] + groups).map { route in { try writePages(from: route, with: $0) } }
    let sketches: [Part] = (edition.sketch == nil ? [] : components).flatMap { $0.stories.compactMap($0.sketchAddress) }
      .map { address in
        { try writeSketch(at: address, with: $0) }
      }
    return [{ try writeSearchIndex(with: $0) }, { try writeFixtures(with: $0) }] + paged + sketches + single
  }

  /// Pages at NativeBook's addresses that lead on to ours, in order.
  package var redirects: [(path: String, bytes: [UInt8])] {
    edition.nativeBookAddresses.sorted { $0.key < $1.key }.map { path, id in
      let data = site.shell(at: .notFound(at: path), siteTitle: edition.title, theme)
        .merging(["name": edition.catalog[id]?.name, "target": Route.component(id).url(from: path)])
      return (path, site.document("export/redirect", data, theme).bytes)
    }
  }

  private var tokenRoutes: [Route] {
    guard !edition.catalog.tokens.isEmpty else { return [.tokensAPI] }
    return [.tokensAPI, .fontSheet] + DesignTokenSection.allCases.map(Route.tokens)
      + DesignTokenExport.Appearance.allCases.map(Route.tokenExport)
      + site.reader(of: edition).fontFiles.map(\.route)
  }

  private var contractRoutes: [Route] {
    edition.catalog.contracts.isEmpty
      ? [] : [.contractsAPI] + edition.catalog.contracts.flatMap { $0.value.routes(in: edition.catalog) }
  }

  private var theme: Theme { site.theme(for: edition.appearance) }

  /// Whether the edition has anything at the route.
  private func write(_ route: Route, with write: Writer) throws -> Bool {
    guard let bytes = site.resource(at: route, in: edition)?.bytes else { return false }
    try write(route.path.isEmpty || route.path.ends(with: "/") ? route.path + "index.html" : route.path, bytes)
    // Static hosts choose the content type by the extension.
    if route == .catalogAPI || route == .tokensAPI { try write(route.path + ".json", bytes) }
    return true
  }

  /// Colours adapt in the browser, so only code that asks for the appearance needs a second drawing.
  private func writeSketch(at address: SketchAddress, with write: Writer) throws {
    for address in [address, address.inDark] {
      guard let model = sketchModel(address, site.reader(of: edition)) else { return }
      let data = site.shell(at: .sketch(address), siteTitle: edition.title, theme).merging(model)
      try write(address.path + "index.html", site.document("sketch", data, theme).bytes)
      guard model["readsAppearance"] == JSON.bool(true) else { return }
    }
  }

  private func writePages(from first: Route, with writer: Writer) throws {
    for page in 1... {
      let route: Route =
        if case .group(let slugs, _) = first { .group(slugs, page: page) } else { .gallery(page: page) }
      guard try write(route, with: writer) else { return }
    }
  }

  private func writeFixtures(with write: Writer) throws {
    let theme = theme
    for (name, asset) in theme.assets {
      let route = Route.asset(version: theme.version, name: name)
      let isSVGLogo = route.url == theme.logoURL && name.ends(with: ".svg")
      try write(route.path, isSVGLogo ? InertSVG.wrapping(asset.bytes) : asset.bytes)
    }
    // Without it, GitHub Pages leaves out every name that starts with an underscore.
    try write(".nojekyll", [])

    // A host shows 404.html at any depth, so it cannot know the way to the root. It asks each folder above for the
    // script, which then puts the real page in its place.
    let missing = Route.notFound(depth: 0, guess: "")
    let data: JSON = [
      "siteTitle": edition.title,
      "folders": (0...Self.deepestAddress).map { Route.notFound(depth: $0, guess: "").root },
      "policy": Resource.contentSecurityPolicy.replacing("style-src 'self'", with: "style-src 'self' 'unsafe-inline'"),
    ]
    try write(missing.path, theme.render("export/404", data))
    try write("not-found.html", site.resource(at: missing, in: edition)?.bytes ?? [])
    try write("not-found.js", theme.assets["js/not-found.js"]?.bytes ?? [])
  }

  /// The data lies in a folder named by its hash, so that a page never mixes the files of two builds.
  private func writeSearchIndex(with write: Writer) throws {
    let index = ExportedIndex(edition.catalog)
    var files = index.shards.enumerated().map { ("terms-\($0).json", $1.bytes) }
    for start in stride(from: 0, to: index.hits.count, by: Self.resultsPerFile) {
      let results = index.hits[start...].prefix(Self.resultsPerFile).map { searchResult($0, in: edition.catalog) }
      files.append(("results-\(start / Self.resultsPerFile).json", results.json.bytes))
    }
    let version = files.reduce(into: StableHash()) { $0.add($1.1) }.hex
    for (name, bytes) in files { try write("search-index/\(version)/\(name)", bytes) }
    let manifest = index.manifest.merging(["version": version, "resultsPerFile": Self.resultsPerFile])
    try write("search-index/manifest.json", manifest.bytes)
  }
}

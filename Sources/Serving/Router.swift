import Catalog
import Disk
import Edition
import HTTP
import Images
import JSON
import PlainText
import Site

/// Answers each request from the one edition that was the latest when it arrived.
struct Router: Sendable {
  private let site: Site
  private let feed: EditionFeed
  private let root: String
  private let hostCheck: HostCheck
  private let cache: ResourceCache<Representation>
  private let assets: [String: Representation]
  private let thumbnails: ThumbnailStore
  private let progress: @Sendable () -> (done: Int, total: Int)

  init(
    site: Site, feed: EditionFeed, options: SiteServer.Options,
    progress: @escaping @Sendable () -> (done: Int, total: Int)
  ) {
    self.progress = progress
    thumbnails = ThumbnailStore(files: RepoFiles(root: options.root))
    self.site = site
    self.feed = feed
    root = options.root
    hostCheck = HostCheck(allowing: options.allowedHosts + [options.host])
    cache = ResourceCache(site: site) { Representation($0) }
    assets = site.builtInTheme.assets.mapValues { Representation($0) }
  }

  @Sendable func reply(to request: Request) -> Reply {
    guard hostCheck.allows(request.header("Host")) else {
      let host = (request.header("Host") ?? "").prefix { $0 != ":" }
      let detail = "This server does not answer to the name \(host). To let it, start it with --allow-host \(host)"
      return .now(Response(problem: 403, "Forbidden", detail))
    }
    guard request.method == "GET" || request.method == "HEAD" else {
      return .now(Response(problem: 405, "Method Not Allowed", "Use GET or HEAD.").adding("Allow", "GET, HEAD"))
    }
    let (path, edition) = (request.path.removingPrefix("/") ?? request.path, feed.latest)
    if path == "healthz" { return .now(Response(json: ["status": "alive"])) }
    if path == "readyz" { return .now(edition == nil ? .scanning : Response(json: ["status": "ready"])) }
    if path.hasPrefix("api/") { return api(at: path, request, edition) }
    if let file = path.removingPrefix(ImageFile.folder) {
      return .later { edition.map { image(at: RepoPath(file), version: request.query["v"], in: $0) } ?? .scanning }
    }
    if let name = path.removingPrefix(Thumbnail.folder) {
      return edition.map { thumbnails.reply(for: name, in: $0.catalog) } ?? .now(.scanning)
    }
    return page(at: path, request, edition)
  }

  private func api(at path: String, _ request: Request, _ edition: Edition?) -> Reply {
    let missing = { @Sendable in
      Response(problem: 404, "Not Found", "There is no /\(path). /api/v1 has catalog, search and events.")
    }
    let route: Route
    switch path {
    case "api/v1/events": return .now(feed.stream)
    case "api/v1/checkout": return .now(Response(json: ["root": request.isFromLocalReader ? root : nil]))
    case "api/v1/progress":
      let (done, total) = progress()
      return .now(Response(json: ["done": done, "total": total]))
    case "api/v1/catalog", "api/v1/catalog.json": route = .catalogAPI
    case "api/v1/search":
      // Twenty fill a list of suggestions. Whoever wants more than a thousand wants the catalog.
      guard let limit = Int(request.query["limit"] ?? "20"), (1...1000).contains(limit) else {
        return .now(Response(problem: 400, "Bad Request", "limit must be a whole number from 1 to 1000."))
      }
      route = .searchAPI(request.query["q"] ?? "", limit: limit)
    default: return .now(missing())
    }
    return edition.map { resource(at: route, in: $0, otherwise: missing) } ?? .now(.scanning)
  }

  private func page(at path: String, _ request: Request, _ edition: Edition?) -> Reply {
    let route = Route(path: path, query: request.query)
    if case .asset(let version, let name) = route, let asset = asset(name, version: version, in: edition) {
      return .now(asset)
    }
    if route == nil, Route(path: path + "/") != nil, let folder = path.pieces(separatedBy: "/").last {
      // Relative, so that it holds behind a proxy that serves the site under a path.
      let query = request.target.drop { $0 != "?" }
      return .now(Response(status: 308, headers: [("Location", "\(folder.percentEncodedPath)/\(query)")], body: .empty))
    }
    guard let edition else {
      let page = site.scanningPage(at: .notFound(at: path), title: RepoPath(root).name)
      return .now(Response(status: 503, .content(Representation(page)), lifetime: .none).adding("Retry-After", "1"))
    }
    let missing = { @Sendable in
      if path.ends(with: ".html"), let id = edition.nativeBookAddresses[path.composed] {
        // Not permanent: the name may come to mean another component.
        return Response(status: 302, headers: [("Location", Route.component(id).url(from: path))], body: .empty)
      }
      return Response(
        status: 404, cache.value(for: .notFound(at: path), in: edition).map(Body.content) ?? .empty, lifetime: .none)
    }
    return route.map { resource(at: $0, in: edition, otherwise: missing) } ?? .later(missing)
  }

  private func asset(_ name: String, version: String, in edition: Edition?) -> Response? {
    let theme = edition.map { site.theme(for: $0.appearance) } ?? site.builtInTheme
    // The page of the first scan asks for the built-in version, which a theme of the repository's own may outrun.
    if version == site.builtInTheme.version, let asset = assets[name] {
      return Response(asset: asset, lifetime: .forever)
    }
    let asset = edition.map { cache.value(for: .asset(version: "", name: name), in: $0) } ?? assets[name]
    return asset.map { Response(asset: $0, lifetime: version == theme.version ? .forever : .untilChanged) }
  }

  /// What is cached goes out at once. Anything else is rendered on a worker, so that it holds up no other reader.
  private func resource(at route: Route, in edition: Edition, otherwise missing: @escaping @Sendable () -> Response)
    -> Reply
  {
    if let hit = cache.cached(route, in: edition) { return .now(Response(.content(hit), lifetime: .untilChanged)) }
    return .later {
      cache.value(for: route, in: edition).map { Response(.content($0), lifetime: .untilChanged) } ?? missing()
    }
  }

  private func image(at path: RepoPath, version: String?, in edition: Edition) -> Response {
    guard let image = ImageFile(path, in: edition.catalog), let type = image.contentType,
      let file = RepoFiles(root: root).open(path)
    else { return Response(problem: 404, "Not Found", "The catalog has no picture at \(path).") }
    // The disk can be ahead of the catalog, and a browser must not keep new bytes for ever under the old version.
    let onDisk = ImageInfo(fileAt: file.descriptor, size: file.size, fileExtension: path.fileExtension)
    let lifetime: Lifetime = onDisk != image.info ? .none : version == image.version ? .forever : .untilChanged
    return Response(
      .file(
        descriptor: file.descriptor, size: file.size, contentType: type, etag: String(onDisk.fingerprint, radix: 16)),
      lifetime: lifetime,
      policy: Response.imagePolicy)
  }
}

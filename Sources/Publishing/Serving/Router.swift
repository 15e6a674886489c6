import Catalog
import Disk
import Edition
import Git
import HTTP
import JSON
import Paths
import PlainText
import Review
import Site

/// Answers each request from the one edition that was the latest when it arrived.
final class Router: Sendable {
  /// The paths that a load balancer probes. They need no sign-in and no base path.
  static let healthRoutes = [ServerAddress.liveness.rawValue, ServerAddress.readiness.rawValue]

  /// A branch's caches are this many times smaller than the host's.
  private static let branchShare = 4

  let site: Site
  /// The host's editions and events. A branch has the host's events too, since they tell of each fetch.
  let feed: EditionFeed
  let options: SiteServer.Options
  let activity: @Sendable () -> Activity
  let review: ReviewRoutes
  let traffic = Traffic()
  let sketches: SketchFiles
  /// Components' own pages have a small cache to themselves, so that reading many of them never evicts the lists.
  let componentCache: ResourceCache<Representation>
  /// This cache is for all else, which is slower to make. It holds the catalog of 10,000 stories and the lists beside
  /// it.
  let cache: ResourceCache<Representation>
  let openAPI: Representation
  /// Only the host's router has branches.
  let branches: BranchSites?
  /// A branch has one edition for good.
  private let branchEdition: Edition?
  private let assets: [String: Representation]
  private let images: ImageFiles
  private let thumbnails: ThumbnailStore

  convenience init(
    site: Site, feed: EditionFeed, options: SiteServer.Options, activity: @escaping @Sendable () -> Activity
  ) throws {
    let reviewer = options.reviewer ?? Reviewer(root: options.root)
    let document = try openAPIJSON(
      version: options.version, basePath: options.basePath.url, needsToken: options.token != nil)
    self.init(
      review: ReviewRoutes(site: site, reviewer: reviewer, options: options, branch: nil), feed: feed,
      branchEdition: nil, activity: activity, assets: site.builtInTheme.assets.mapValues { Representation($0) },
      openAPI: Representation(bytes: document.bytes, contentType: "application/json"))
  }

  /// - Parameter edition: The host's latest.
  convenience init(_ branch: Branch, of host: Router, _ edition: Edition) {
    let options = host.options
    let site = Site(
      theme: host.site.builtInTheme, files: branch.state.files, isShared: options.isShared, ref: branch.name)
    self.init(
      review: ReviewRoutes(site: site, reviewer: host.review.reviewer, options: options, branch: branch),
      feed: host.feed, branchEdition: edition.showing(branch.state, ofCommit: branch.commit.id.description),
      activity: host.activity, assets: host.assets, openAPI: host.openAPI)
  }

  private init(
    review: ReviewRoutes, feed: EditionFeed, branchEdition: Edition?, activity: @escaping @Sendable () -> Activity,
    assets: [String: Representation], openAPI: Representation
  ) {
    self.review = review
    self.feed = feed
    self.branchEdition = branchEdition
    self.activity = activity
    self.assets = assets
    self.openAPI = openAPI
    site = review.site
    options = review.options
    branches = review.branch == nil ? BranchSites(options: options, reviewer: review.reviewer) : nil
    let files = review.branch?.state.files ?? RepoFiles(root: options.root)
    let megabyte = (1 << 20) / (review.branch == nil ? 1 : Self.branchShare)
    images = ImageFiles(files, capacity: 16 * megabyte)
    thumbnails = ThumbnailStore(files: files, capacity: 32 * megabyte)
    sketches = SketchFiles(capacity: 16 * megabyte)
    componentCache = ResourceCache(site: site, capacity: 4 * megabyte) { Representation($0) }
    cache = ResourceCache(site: site, capacity: 64 * megabyte) { Representation($0) }
  }

  /// The edition that a request which arrives now is answered from. It is nil until the first scan ends.
  var latest: Edition? { branchEdition ?? feed.latest }

  /// `path` is decoded, and starts at the site's root.
  func reply(to request: Request, at path: String) -> Reply {
    if let branches, let rest = path.removingPrefix(ReviewRoute.refFolder), !rest.isEmpty {
      return latest.map { branches.reply(to: request, at: rest, host: self, $0) } ?? .now(.scanning)
    }
    if let reply = validation(of: request, at: path) { return reply }
    if path == Self.editorPath { return openInEditor(request) }
    guard request.method == "GET" || request.method == "HEAD" else {
      return .now(Response(problem: 405, "Method Not Allowed", "Use GET or HEAD.").adding("Allow", "GET, HEAD"))
    }
    let edition = latest
    switch branches == nil ? nil : ServerAddress(rawValue: path) {
    case .liveness: return .now(Response(json: ["status": "alive"]))
    case .readiness: return .now(Response(readinessOf: edition))
    case .metrics: return .later { self.metrics(of: edition) }
    // Signing out is a POST, which `SignIn` answers.
    case .signOut, nil: break
    }
    if path.begins(with: "api/") { return api(at: path, request, edition) }
    if let file = path.removingPrefix(ImageFile.folder) {
      return edition.map { images.reply(for: file, version: request.query["v"], in: $0.catalog) }
        ?? .now(.scanning)
    }
    if let name = path.removingPrefix(Thumbnail.folder) {
      return edition.map { thumbnails.reply(for: name, in: $0.catalog) } ?? .now(.scanning)
    }
    if let edition, ReviewRoutes.covers(path) {
      return .muchLater { [self] in review.response(at: path, request, edition) ?? notFound(path, in: edition) }
    }
    return page(at: path, request, edition)
  }

  private func page(at path: String, _ request: Request, _ edition: Edition?) -> Reply {
    let route = Route(path: path, query: request.query, pairs: request.queryPairs)
    if case .asset(let address) = route, let asset = asset(address.name, version: address.version, in: edition) {
      return .now(asset)
    }
    if route == nil, Route(path: path + "/") != nil, let folder = path.pieces(separatedBy: "/").last {
      // The path lacks only its last slash. The redirect is relative, so that it holds behind a proxy that serves the
      // site under a path.
      let location = "\(folder.percentEncodedPath)/\(request.rawQuery)"
      return .now(.redirect(status: 308, to: location))
    }
    guard let edition else {
      let page = site.scanningPage(at: .page(.notFound(at: path)), title: RepoPath(options.root).name)
      return .now(Response(status: 503, .content(Representation(page)), lifetime: .none).adding("Retry-After", "1"))
    }
    let missing = { @Sendable in self.notFound(path, in: edition) }
    return route.map { resource(at: $0, in: edition, otherwise: missing) } ?? .later(missing)
  }

  private func notFound(_ path: String, in edition: Edition) -> Response {
    if path.ends(with: ".html"), let id = edition.nativeBookAddresses[path.composed] {
      // The redirect is not permanent, since the name may come to mean another component.
      return .redirect(status: 302, to: PageRoute.component(id).url(from: path))
    }
    let page = cache.value(for: .page(.notFound(at: path)), in: edition)
    return Response(status: 404, page.map(Body.content) ?? .empty, lifetime: .none)
  }

  /// Says why an address below `at/` has no site: as a page to a browser, and else as the API does.
  func refusal(_ error: GitError, of request: Request, in edition: Edition) -> Response {
    let problem = Response(error)
    guard request.header("Accept")?.contains(text: "text/html") == true else { return problem }
    // The page's links are relative to the address as it was written, where an encoded slash makes no folder.
    let written = request.target.prefix { $0 != "?" }.count { $0 == "/" } - options.basePath.url.count { $0 == "/" }
    let page = site.missingRefPage(error, depth: max(1, written), in: edition)
    return Response(status: problem.status, .content(Representation(page)), lifetime: .none)
  }

  private func asset(_ name: String, version: String, in edition: Edition?) -> Response? {
    let theme = edition.map { site.theme(for: $0.look) } ?? site.builtInTheme
    // The page of the first scan asks for the built-in version, which a theme of the repository's own may outrun.
    if version == site.builtInTheme.version, let asset = assets[name] {
      return Response(asset: asset, lifetime: .forever)
    }
    let asset = edition.map { cache.value(for: .asset(AssetRoute(version: "", name: name)), in: $0) } ?? assets[name]
    return asset.map { Response(asset: $0, lifetime: version == theme.version ? .forever : .untilChanged) }
  }

  /// What is cached goes out at once. Anything else is rendered on a worker, so that it holds up no other reader.
  func resource(at route: Route, in edition: Edition, otherwise missing: @escaping @Sendable () -> Response)
    -> Reply
  {
    let cache = route.isAboutOneComponent ? componentCache : self.cache
    if let hit = cache.cached(route, in: edition) { return .now(Response(asset: hit, lifetime: .untilChanged)) }
    return .later {
      cache.value(for: route, in: edition).map { Response(asset: $0, lifetime: .untilChanged) } ?? missing()
    }
  }
}

extension Response {
  fileprivate init(readinessOf edition: Edition?) {
    switch edition?.hasRoot {
    case nil: self = .scanning
    case true?: self.init(json: ["status": "ready"])
    case false?:
      let detail = "The repository's folder is gone or cannot be read. It will be read again when it is back."
      self = .unavailable(detail)
    }
  }
}

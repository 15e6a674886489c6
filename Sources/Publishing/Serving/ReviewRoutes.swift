import Catalog
import Changes
import Edition
import Git
import HTTP
import JSON
import Paths
import PlainText
import Review
import Site

/// Answers the routes that need git. Each may take seconds.
struct ReviewRoutes: Sendable {
  let site: Site
  let reviewer: Reviewer
  let options: SiteServer.Options
  private let pictures = PictureDirectories()

  init(site: Site, reviewer: Reviewer, options: SiteServer.Options) {
    self.site = site
    self.reviewer = reviewer
    self.options = options
  }

  static func covers(_ path: String) -> Bool {
    path.begins(with: ReviewRoute.changes.path) || path.begins(with: ReviewRoute.history.path)
  }

  /// Answers the API's endpoint of the same name as a page.
  func api(_ route: ReviewRoute, _ request: Request) -> Response {
    guard !request.repeatsAParameter else { return .repeatedParameter }
    do throws(GitError) {
      switch route {
      case .changes:
        let findings = findings(for: request)
        _ = try findings.comparison.get()
        return Response(current: findings.json)
      case .history:
        guard let path = request.query["path"] else {
          return Response(
            problem: 400, "Bad Request", "path is missing. Give a snapshot's path, as the catalog has it.")
        }
        return try reviewer.history(of: RepoPath(path)).map { Response(current: $0.json) }
          ?? Response(problem: 404, "Not Found", "The catalog has no snapshot at \(path).")
      }
    } catch {
      let (status, title) =
        switch error {
        case .malformedRef: (400, "Bad Request")
        case .unknownRef, .unsharedRef: (404, "Not Found")
        default: (409, "Conflict")
        }
      return Response(problem: status, title, error.description)
    }
  }

  /// Returns nil when nothing is at the path. Where git fails, a page says why and the marks are empty.
  func response(at path: String, _ request: Request, _ edition: Edition) -> Response? {
    if let name = path.removingPrefix(ReviewRoute.history.path) {
      return history(of: RepoPath(request.query["path"] ?? ""), picture: name.nonEmpty, edition)
    }
    switch path.removingPrefix(ReviewRoute.changes.path) ?? "" {
    case "": return Response(page: site.changesPage(findings(for: request), in: edition))
    case "marks.json": return Response(current: findings(for: request).marks)
    case "stale.json":
      let component = ComponentID(request.query["component"] ?? "")
      return Response(current: staleJSON(reviewer.staleSnapshots(of: component) ?? []))
    case let name:
      let (ref, reach) = base(for: request)
      return pictures.response(for: name, on: .changes(ref: ref, reach), making: response) {
        findings(for: request).pictures
      }
    }
  }

  private func history(of path: RepoPath, picture name: String?, _ edition: Edition) -> Response? {
    if let name {
      return pictures.response(for: name, on: .history(path), making: response) {
        (try? reviewer.history(of: path))?.pictures ?? [:]
      }
    }
    do {
      return try reviewer.history(of: path).map { Response(page: site.historyPage(.success($0), in: edition)) }
    } catch {
      return Response(page: site.historyPage(.failure(error), in: edition))
    }
  }

  /// Whoever started the server may name any commit, and so may a reader at the same machine. Others may not.
  private func base(for request: Request) -> (ref: String, reach: Git.Reach) {
    let ref = request.query["base"]?.nonEmpty ?? options.baseRef
    return (ref, ref == options.baseRef || options.isFromOwner(request) ? .everything : .branchesAndTags)
  }

  private func findings(for request: Request) -> ReviewFindings {
    let (ref, reach) = base(for: request)
    return ReviewFindings(
      ref: ref, comparison: Result { () throws(GitError) in try reviewer.comparison(with: ref, within: reach) },
      failures: reviewer.failures())
  }

  /// Returns nil when the file on disk is no longer the one that the picture names.
  private func response(showing picture: ReviewPicture) -> Response? {
    switch picture {
    case .image(let version):
      guard let type = version.info.contentType, let file = reviewer.makeImageReader()(version),
        let bytes = try? version.info.shown(file)
      else { return nil }
      return Response(asset: Representation(bytes: bytes, contentType: type), lifetime: .forever)
    case .mask(let png):
      return Response(asset: Representation(bytes: png, contentType: "image/png"), lifetime: .forever)
    case .wireframe(let side, let formerImages):
      let svg = site.wireframe(of: side, former: formerImages, bytes: reviewer.makeImageReader())
      return Response(asset: Representation(svg), lifetime: .untilChanged)
    }
  }
}

extension Response {
  fileprivate init(page: Resource) { self.init(.content(Representation(page)), lifetime: .untilChanged) }

  fileprivate init(current json: JSON) {
    self.init(.content(Representation(bytes: json.bytes, contentType: "application/json")), lifetime: .untilChanged)
  }
}

import Catalog
import Changes
import Edition
import Git
import HTTP
import JSON
import PlainText
import Review
import Site

/// The routes that need git. Each may take seconds.
struct ReviewRoutes: Sendable {
  let site: Site
  let reviewer: Reviewer
  let defaultRef: String

  static func covers(_ path: String) -> Bool {
    path.begins(with: Route.changes.path) || path.begins(with: Route.history.path)
  }

  func api(_ endpoint: String, _ request: Request) -> Response {
    guard !request.repeatsAParameter else { return .repeatedParameter }
    do throws(GitError) {
      if endpoint == "changes" {
        let findings = findings(for: request)
        _ = try findings.comparison.get()
        return Response(current: findings.json)
      }
      guard let path = request.query["path"] else {
        return Response(problem: 400, "Bad Request", "path is missing. Give a snapshot's path, as the catalog has it.")
      }
      return try reviewer.history(of: RepoPath(path)).map { Response(current: $0.json) }
        ?? Response(problem: 404, "Not Found", "The catalog has no snapshot at \(path).")
    } catch {
      let (status, title) =
        switch error {
        case .malformedRef: (400, "Bad Request")
        case .unknownRef: (404, "Not Found")
        default: (409, "Conflict")
        }
      return Response(problem: status, title, error.description)
    }
  }

  /// Nil when nothing is there. Where git fails, a page says why and the marks are empty.
  func response(at path: String, _ request: Request, _ edition: Edition) -> Response? {
    if let name = path.removingPrefix(Route.history.path) {
      let history = Result { () throws(GitError) in try reviewer.history(of: RepoPath(request.query["path"] ?? "")) }
      switch history {
      case .success(let history?) where name.isEmpty:
        return Response(page: site.historyPage(.success(history), in: edition))
      case .success(let history): return image(named: name, among: history?.versions.map(\.image) ?? [])
      case .failure(let error):
        return name.isEmpty ? Response(page: site.historyPage(.failure(error), in: edition)) : nil
      }
    }
    switch path.removingPrefix(Route.changes.path) ?? "" {
    case "": return Response(page: site.changesPage(findings(for: request), in: edition))
    case "marks.json": return Response(current: findings(for: request).marks)
    case "stale.json":
      return Response(
        current: staleJSON((try? reviewer.staleSnapshots(of: ComponentID(request.query["component"] ?? ""))) ?? []))
    case let name where name.begins(with: SceneSide.prefix):
      return site.wireframe(named: name, in: findings(for: request), bytes: reviewer.makeImageReader()).map {
        Response(asset: Representation($0), lifetime: .untilChanged)
      }
    case let name:
      let changes = findings(for: request).images
      guard name.hasPrefix("mask-") else {
        return image(named: name, among: changes.flatMap { [$0.old, $0.new].compactMap(\.self) })
      }
      return changes.first { $0.maskName == name }?.difference.map {
        Response(asset: Representation(bytes: $0.mask, contentType: "image/png"), lifetime: .forever)
      }
    }
  }

  private func findings(for request: Request) -> Findings {
    let ref = request.query["base"]?.nonEmpty ?? defaultRef
    return Findings(
      ref: ref, comparison: Result { () throws(GitError) in try reviewer.comparison(with: ref) },
      failures: reviewer.failures())
  }

  private func image(named id: String, among versions: [ImageVersion]) -> Response? {
    guard let version = versions.first(where: { $0.id.description == id }), let type = version.info.contentType else {
      return nil
    }
    return reviewer.makeImageReader()(version).map {
      Response(asset: Representation(bytes: $0, contentType: type), lifetime: .forever)
    }
  }
}

extension Response {
  fileprivate init(page: Resource) { self.init(.content(Representation(page)), lifetime: .untilChanged) }

  fileprivate init(current json: JSON) {
    self.init(.content(Representation(bytes: json.bytes, contentType: "application/json")), lifetime: .untilChanged)
  }
}

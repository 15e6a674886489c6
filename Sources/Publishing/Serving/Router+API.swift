import Catalog
import Edition
import Git
import HTTP
import JSON
import PlainText
import Site

extension Router {
  /// Answers a path below `api/`. The endpoints that need the server or git are here, and the rest are routes of
  /// `Site`.
  func api(at path: String, _ request: Request, _ edition: Edition?) -> Reply {
    let endpoint = path.removingPrefix(APIRoute.prefix)?.composed ?? ""
    if let route = ReviewRoute(rawValue: endpoint) {
      return edition.map { edition in .muchLater { self.review.api(route, request, edition) } } ?? .now(.scanning)
    }
    if let token = endpoint.removingPrefix("tokens/")?.removingSuffix("/stories") {
      guard !request.repeatsAParameter else { return .now(.repeatedParameter) }
      guard let edition else { return .now(.scanning) }
      guard edition.sketch != nil else {
        return .now(
          Response(problem: 409, "Conflict", "Only drawings can tell, and this site was started with --no-sketches."))
      }
      return .muchLater { self.review.readers(ofToken: token, request) ?? .unknownID(in: path) }
    }
    switch endpoint {
    case "events": return .now(feed.stream(withReview: request.query["with"] == "review"))
    case "openapi.json": return .now(Response(.content(openAPI), lifetime: .untilChanged))
    case "checkout": return .now(checkout(for: request))
    case "design-checks":
      return edition.map { edition in .muchLater { self.review.designChecks(edition) } } ?? .now(.scanning)
    case "refs": return .muchLater(refs)
    case "recording":
      let recording = review.branch == nil ? options.recording() : nil
      return .now(Response(json: recordingJSON(recording, showsOutput: options.isFromOwner(request))))
    case "progress":
      let (done, total) = activity().progress
      return .now(Response(json: ["done": done, "total": total]))
    default: break
    }
    do {
      if let file = try SketchFile(endpoint: endpoint, parameters: request.queryPairs) {
        return edition.map { sketches.reply(with: file, to: request, at: path, in: $0) } ?? .now(.scanning)
      }
      guard let route = try Route(endpoint: endpoint, parameters: request.query) else {
        return .now(Response(problem: 404, "Not Found", "There is no /\(path). See /api/v1/openapi.json."))
      }
      if route.isOneOff, request.repeatsAParameter { return .now(.repeatedParameter) }
      guard let edition else { return .now(.scanning) }
      return resource(at: route, in: edition) { .unknownID(in: path) }
    } catch {
      return .now(Response(problem: 400, "Bad Request", error.message))
    }
  }

  @Sendable private func refs() -> Response {
    do {
      return Response(current: refsJSON(try Git(folder: options.root).branchesAndTags()))
    } catch {
      return Response(error)
    }
  }
}

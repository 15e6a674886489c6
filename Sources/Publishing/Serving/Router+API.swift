import Catalog
import Edition
import HTTP
import JSON
import PlainText
import Site

extension Router {
  func api(at path: String, _ request: Request, _ edition: Edition?) -> Reply {
    let endpoint = path.removingPrefix("api/v1/")?.composed ?? ""
    switch endpoint {
    case "events": return .now(feed.stream(withReview: request.query["with"] == "review"))
    case "openapi.json": return .now(Response(.content(openAPI), lifetime: .untilChanged))
    case "checkout":
      return .now(Response(json: ["root": options.isFromOwner(request) ? options.root : nil]))
    case "recording":
      return .now(Response(json: recordingJSON(options.recording(), showsOutput: options.isFromOwner(request))))
    case "changes", "history":
      return edition == nil ? .now(.scanning) : .muchLater { self.review.api(endpoint, request) }
    case "progress":
      let (done, total) = activity().progress
      return .now(Response(json: ["done": done, "total": total]))
    default: break
    }
    do {
      guard let route = try Route(endpoint: endpoint, parameters: request.query) else {
        return .now(Response(problem: 404, "Not Found", "There is no /\(path). See /api/v1/openapi.json."))
      }
      if route.isOneOff, request.repeatsAParameter { return .now(.repeatedParameter) }
      guard let edition else { return .now(.scanning) }
      return resource(at: route, in: edition) {
        Response(problem: 404, "Not Found", "Nothing has the id in /\(path). Find it with /api/v1/search?q=.")
      }
    } catch {
      return .now(Response(problem: 400, "Bad Request", error.message))
    }
  }
}

extension Route {
  fileprivate init?(endpoint: String, parameters: [String: String]) throws(ListQuery.Invalid) {
    if endpoint == "catalog" || endpoint == "catalog.json" {
      self = .catalogAPI
    } else if endpoint == "tokens" || endpoint == "tokens.json" {
      self = .tokensAPI
    } else if endpoint == "contracts" || endpoint == "contracts.json" {
      self = .contractsAPI
    } else if let parts = endpoint.removingPrefix("contracts/")?.pieces(separatedBy: "/"), let id = parts.first,
      let route = ContractRoute(endpoint: parts.dropFirst())
    {
      self = .contract(id, route)
    } else if endpoint == "search" {
      guard let words = parameters["q"] else { throw .init(message: "q is missing. Search as in search?q=button.") }
      // Twenty fill a list of suggestions.
      self = .searchAPI(
        words, limit: try ListQuery.number("limit", in: 1...1000, from: parameters) ?? 20)
    } else if let list = ListQuery.List(rawValue: endpoint) {
      self = .listAPI(try ListQuery(list, parameters: parameters))
    } else if let id = endpoint.removingPrefix("components/") {
      self = .componentAPI(ComponentID(id))
    } else if let id = endpoint.removingPrefix("stories/") {
      self = .storyAPI(StoryID(id) ?? StoryID(component: ComponentID(id), anchor: ""))
    } else {
      return nil
    }
  }
}

import HTTP
import JSON
import PlainText
import Site

/// How long a browser may keep an answer.
enum Lifetime: String {
  case none = "no-store"
  case untilChanged = "no-cache"
  /// This is for an address that holds the content's version.
  case forever = "max-age=31536000, immutable"
}

extension Response {
  init(status: Int = 200, _ body: Body, lifetime: Lifetime, policy: String = Resource.contentSecurityPolicy) {
    let headers = [
      ("Cache-Control", lifetime.rawValue), ("Content-Security-Policy", policy),
      ("X-Content-Type-Options", "nosniff"), ("Referrer-Policy", "same-origin"),
    ]
    self.init(status: status, headers: headers, body: body)
  }

  init(json: JSON, status: Int = 200, contentType: String = "application/json") {
    self.init(status: status, .content(Representation(bytes: json.bytes, contentType: contentType)), lifetime: .none)
  }

  /// An error in the JSON form of RFC 9457.
  init(problem status: Int, _ title: String, _ detail: String) {
    self.init(
      json: ["type": "about:blank", "title": title, "status": status, "detail": detail], status: status,
      contentType: "application/problem+json")
  }

  /// The sandbox keeps an SVG's scripts from running when it is opened by itself.
  static let imagePolicy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:"

  init(asset: Representation, lifetime: Lifetime) {
    let isImage = asset.contentType.begins(with: "image/")
    self.init(.content(asset), lifetime: lifetime, policy: isImage ? Self.imagePolicy : Resource.contentSecurityPolicy)
  }

  static let scanning = unavailable("The first scan is running. Try again shortly.")

  /// Says that the server cannot answer yet, and asks the client to try again in a second.
  static func unavailable(_ detail: String) -> Response {
    Response(problem: 503, "Service Unavailable", detail).adding("Retry-After", "1")
  }

  static func redirect(status: Int, to location: String) -> Response {
    Response(status: status, headers: [("Location", location)], body: .empty)
  }

  static func unknownID(in path: String) -> Response {
    Response(problem: 404, "Not Found", "Nothing has the id in /\(path). Find it with /api/v1/search?q=.")
  }

  static let repeatedParameter = Response(
    problem: 400, "Bad Request", "A parameter is given twice. Ask once for each value.")

  func adding(_ name: String, _ value: String) -> Response {
    Response(status: status, headers: headers + [(name, value)], body: body)
  }
}

extension Representation {
  convenience init(_ resource: Resource) { self.init(bytes: resource.bytes, contentType: resource.contentType) }
}

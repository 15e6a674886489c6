/// What a handler answers. The server adds the headers that follow from the body: type, length, encoding and ETag.
package struct Response: Sendable {
  package var status: Int
  /// A control character in any of these turns the response into a 500.
  package var headers: [(String, String)]
  package var body: Body

  package init(status: Int = 200, headers: [(String, String)] = [], body: Body) {
    self.status = status
    self.headers = headers
    self.body = body
  }
}

/// The content of a response.
package enum Body: Sendable {
  case empty
  case content(Representation)
  /// An open regular file, which the kernel sends. The server closes it, whether it is sent or not. Quotes around
  /// `etag` are optional.
  case file(descriptor: Int32, size: Int, contentType: String, etag: String)
  /// An event stream. `greeting` is called once the stream is registered, so no broadcast can fall between the two.
  case events(EventHub, greeting: @Sendable () -> Event)
}

/// A handler's result: a response, or the work that will make one.
package enum Reply: Sendable {
  case now(Response)
  /// The work is slow, so it runs on a worker while the server goes on answering others.
  case later(@Sendable () -> Response)
  /// The work may wait for seconds on something else. It has workers of its own, so that it holds up no `later`.
  case muchLater(@Sendable () -> Response)

  package func map(_ change: @escaping @Sendable (Response) -> Response) -> Reply {
    switch self {
    case .now(let response): .now(change(response))
    case .later(let work): .later { change(work()) }
    case .muchLater(let work): .muchLater { change(work()) }
    }
  }
}

/// The errors that the server answers by itself, as problem details.
extension Response {
  static let missingHost = problem(400, "Bad Request", "Send a Host header.")
  static let bodyTooLarge = problem(413, "Content Too Large", "Send a body of at most \(Limits.bodyBytes) bytes.")
  static let targetTooLong = problem(
    414, "URI Too Long", "Use at most \(Limits.targetBytes) bytes and \(Limits.queryParameters) query parameters.")
  static let headersTooLarge = problem(
    431, "Request Header Fields Too Large",
    "Send at most \(Limits.headerBytes) bytes of headers. In a browser, clear this host's cookies.")
  static let unsafeHeader = problem(500, "Internal Server Error", "The reply had a header that cannot be sent safely.")
  static let unavailable = problem(
    503, "Service Unavailable", "The server is busy or stopping. Try again.", headers: [("Retry-After", "1")])

  private static func problem(
    _ status: Int, _ title: String, _ detail: String, headers: [(String, String)] = []
  ) -> Response {
    let text = #"{"type":"about:blank","title":"\#(title)","status":\#(status),"detail":"\#(detail)"}"#
    let content = Representation(bytes: Array(text.utf8), contentType: "application/problem+json")
    return Response(status: status, headers: headers, body: .content(content))
  }
}

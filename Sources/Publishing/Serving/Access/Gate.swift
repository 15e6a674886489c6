import HTTP
import PlainText
import Site

/// Decides who may ask, and finds where in the site a request points. What passes goes to the router.
final class Gate: Sendable {
  private let router: Router
  private let hostCheck: HostCheck
  private let basePath: BasePath
  private let origins: Set<String>
  private let signIn: SignIn?

  init(_ router: Router, options: SiteServer.Options) {
    self.router = router
    hostCheck = HostCheck(allowing: options.allowedHosts + [options.host])
    basePath = options.basePath
    origins = Set(options.allowedOrigins.map(\.text))
    signIn = options.token.map { SignIn(token: $0, basePath: options.basePath, site: router.site) }
  }

  @Sendable func reply(to request: Request) -> Reply {
    guard hostCheck.allows(request.header("Host")) else {
      let host = (request.header("Host") ?? "").prefix { $0 != ":" }
      let detail = "This server does not answer to the name \(host). To let it, start it with --allow-host \(host)"
      return .now(Response(problem: 403, "Forbidden", detail))
    }
    guard signIn != nil || !origins.isEmpty else { return admit(request) }
    let origin = request.header("Origin").flatMap { origins.contains($0) ? $0 : nil }
    // A browser sends no token with its preflight.
    let isPreflight = request.method == "OPTIONS" && request.header("Access-Control-Request-Method") != nil
    let reply = origin != nil && isPreflight ? Reply.now(.preflight) : admit(request)
    return reply.map { self.finish($0, for: origin) }
  }

  private func admit(_ request: Request) -> Reply {
    let inSite = request.path.removingPrefix(basePath.path)
    // A probe need not know the base path.
    if let probe = inSite ?? request.path.removingPrefix("/"), Router.healthRoutes.contains(probe) {
      return router.reply(to: request, at: probe)
    }
    guard let path = inSite else {
      if request.path == "/" || request.path + "/" == basePath.path {
        return .now(.redirect(status: 307, to: basePath.url + request.rawQuery))
      }
      return .now(Response(problem: 404, "Not Found", "The site is under \(basePath.url)"))
    }
    return signIn?.answer(to: request, at: path).map(Reply.now) ?? router.reply(to: request, at: path)
  }

  /// Adds the headers that an access token or an allowed origin calls for.
  private func finish(_ response: Response, for origin: String?) -> Response {
    var response = response
    if signIn != nil {
      // No shared cache may hand the answer to somebody who has no token.
      response.headers = response.headers.map { ($0, $0 == "Cache-Control" ? "private, " + $1 : $1) }
    }
    if !origins.isEmpty { response.headers.append(("Vary", "Origin")) }
    if let origin {
      response.headers += [("Access-Control-Allow-Origin", origin), ("Access-Control-Expose-Headers", "ETag")]
    }
    return response
  }
}

extension Response {
  /// Cookies are not allowed across sites, so a script elsewhere must have the token itself.
  fileprivate static let preflight = Response(
    status: 204,
    headers: [
      ("Access-Control-Allow-Methods", "GET, HEAD, POST"), ("Access-Control-Max-Age", "7200"),
      ("Access-Control-Allow-Headers", "Authorization, Cache-Control, Content-Type, If-None-Match, Last-Event-ID"),
    ], body: .empty)
}

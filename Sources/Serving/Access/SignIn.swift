import Edition
import HTTP
import PlainText
import Site

/// Keeps out whoever lacks the token. The form stands at the address that was asked for, so there is none to return to
/// that a link could forge.
struct SignIn: Sendable {
  private static let formPolicy =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'"

  let token: AccessToken
  let basePath: BasePath
  let site: Site

  /// Nil lets the request through. `path` is from the site's root.
  func answer(to request: Request, at path: String) -> Response? {
    let isForTools = path.hasPrefix("api/") || path == "metrics"
    if request.method == "POST", !isForTools, request.header("Authorization").map(token.isCarried) != true {
      return path == "sign-out" ? redirect(request, to: "./", cookie: nil) : signIn(request, at: path)
    }
    guard !token.admits(request) else { return nil }
    guard isForTools || request.header("Accept")?.contains(text: "text/html") != true else {
      return form(isWrong: false)
    }
    return Response(problem: 401, "Unauthorized", "This site needs its token, as in `Authorization: Bearer TOKEN`.")
      .adding("WWW-Authenticate", "Bearer")
  }

  private func signIn(_ request: Request, at path: String) -> Response {
    guard token.matches(request.form["token"]?.trimmed ?? "") else { return form(isWrong: true) }
    let name = path.ends(with: "/") ? "" : path.pieces(separatedBy: "/").last ?? ""
    return redirect(request, to: "./" + name.percentEncodedPath + request.rawQuery, cookie: token.newCookie())
  }

  private func form(isWrong: Bool) -> Response {
    let page = Representation(site.signInPage(to: basePath.path, afterWrongToken: isWrong))
    return Response(status: 401, .content(page), lifetime: .none, policy: Self.formPolicy)
      .adding("WWW-Authenticate", "Bearer")
  }

  /// A nil cookie removes it. `Lax` lets a link from a chat or a pull request open the page.
  private func redirect(_ request: Request, to location: String, cookie: String?) -> Response {
    let isSecure = request.header("X-Forwarded-Proto")?.lowercased().hasPrefix("https") == true
    let header =
      "\(token.cookieName)=\(cookie ?? ""); Max-Age=\(cookie == nil ? 0 : AccessToken.cookieSeconds); "
      + "Path=\(basePath.url); HttpOnly; SameSite=Lax" + (isSecure ? "; Secure" : "")
    return Response(status: 303, .empty, lifetime: .none).adding("Location", location).adding("Set-Cookie", header)
  }
}

import Edition
import Foundation
import HTTP
import Hashing
import PlainText
import Site
import Synchronization

/// Keeps out whoever lacks the token. The sign-in form is shown at the address that was asked for, so it needs no
/// return address, which a link could forge.
final class SignIn: Sendable {
  private static let formPolicy =
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; frame-ancestors 'none'"
  /// This is more browsers than a team has.
  private static let mostKnownCookies = 4096

  private let token: AccessToken
  private let basePath: BasePath
  private let site: Site
  private let limiter = GuessLimiter()
  /// The cookies that have opened the site. Each holds a random number that no guesser has, so the limiter need not
  /// stop them, and no guesser can lock out a reader who is signed in.
  private let knownCookies = Mutex<Set<String>>([])

  init(token: AccessToken, basePath: BasePath, site: Site) {
    self.token = token
    self.basePath = basePath
    self.site = site
  }

  /// Returns the response that stops a request, or nil to let it through. `path` starts at the site's root.
  func answer(to request: Request, at path: String) -> Response? {
    let isForTools = path.hasPrefix("api/") || path == ServerAddress.metrics.rawValue
    if request.method == "POST", !isForTools, AccessToken.bearer(in: request) == nil {
      return path == ServerAddress.signOut.rawValue ? signOut(request) : signIn(request, at: path)
    }
    let wantsForm = !isForTools && request.header("Accept")?.contains(text: "text/html") == true
    switch judge(request) {
    case .right: return nil
    case .wrong where wantsForm: return form(isWrong: false)
    case .wrong:
      return Response(problem: 401, "Unauthorized", "This site needs its token, as in `Authorization: Bearer TOKEN`.")
        .adding("WWW-Authenticate", "Bearer")
    case .wait(let time): return refusal(for: time, asForm: wantsForm)
    }
  }

  private func judge(_ request: Request) -> GuessLimiter.Verdict {
    let cookies = token.validCookies(in: request)
    if knownCookies.withLock({ !$0.isDisjoint(with: cookies) }) { return .right }
    let guesses = AccessToken.credentials(in: request).map { StableHash($0).value }
    let verdict = limiter.judge(guesses, from: request.client) {
      !cookies.isEmpty || AccessToken.bearer(in: request).map(token.matches) == true
    }
    if verdict == .right { cookies.forEach(remember) }
    return verdict
  }

  private func remember(_ cookie: String) {
    knownCookies.withLock { known in
      if known.count >= Self.mostKnownCookies { known.removeFirst() }
      known.insert(cookie)
    }
  }

  private func signIn(_ request: Request, at path: String) -> Response {
    let typed = request.form["token"]?.trimmed ?? ""
    let guess = StableHash("token " + typed).value
    let verdict = limiter.judge([guess], from: request.client) { token.matches(typed) }
    switch verdict {
    case .wrong: return form(isWrong: true)
    case .wait(let time): return refusal(for: time, asForm: true)
    case .right:
      let cookie = token.newCookie()
      remember(cookie)
      let name = path.ends(with: "/") ? "" : path.pieces(separatedBy: "/").last ?? ""
      return redirect(to: "./" + name.percentEncodedPath + request.rawQuery)
        .adding("Set-Cookie", header(setting: cookie, for: request))
    }
  }

  /// Removes the cookie, but only for a reader who is signed in. The cookie's name follows from the token, so whoever
  /// learnt it could guess with no server to slow them.
  private func signOut(_ request: Request) -> Response {
    switch judge(request) {
    case .right: redirect(to: "./").adding("Set-Cookie", header(setting: nil, for: request))
    case .wrong: redirect(to: "./")
    case .wait(let time): refusal(for: time, asForm: true)
    }
  }

  private func form(isWrong: Bool) -> Response {
    let page = Representation(site.signInPage(to: basePath.path, afterWrongToken: isWrong))
    return Response(status: 401, .content(page), lifetime: .none, policy: Self.formPolicy)
      .adding("WWW-Authenticate", "Bearer")
  }

  private func refusal(for time: Duration, asForm: Bool) -> Response {
    let seconds = Int((time / .seconds(1)).rounded(.up))
    let detail =
      "Too many wrong tokens were tried, so this one was not checked. Try again in \(seconds.counting("second"))."
    guard asForm else { return Response(problem: 429, "Too Many Requests", detail).adding("Retry-After", "\(seconds)") }
    let page = Representation(site.signInPage(to: basePath.path, afterWrongToken: false, notice: detail))
    return Response(status: 429, .content(page), lifetime: .none, policy: Self.formPolicy)
      .adding("Retry-After", "\(seconds)")
  }

  private func redirect(to location: String) -> Response {
    Response(status: 303, .empty, lifetime: .none).adding("Location", location)
  }

  /// The value of `Set-Cookie`. A nil cookie removes it. `Lax` lets a link from a chat or a pull request open the page.
  private func header(setting cookie: String?, for request: Request) -> String {
    let isSecure = request.header("X-Forwarded-Proto")?.lowercased().hasPrefix("https") == true
    return "\(token.cookieName)=\(cookie ?? ""); Max-Age=\(cookie == nil ? 0 : AccessToken.cookieSeconds); "
      + "Path=\(basePath.url); HttpOnly; SameSite=Lax" + (isSecure ? "; Secure" : "")
  }
}

extension Request {
  /// Tells readers apart, also behind a proxy, which puts the address that it saw last in `X-Forwarded-For`.
  fileprivate var client: UInt64 {
    var hash = StableHash(header("X-Forwarded-For")?.pieces(separatedBy: ",").last?.trimmed ?? "")
    hash.add(peerNetwork)
    return hash.value
  }
}

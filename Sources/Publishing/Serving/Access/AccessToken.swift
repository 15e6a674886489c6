import Digests
import Foundation
import HTTP
import PlainText

/// The secret that a guarded site asks for.
///
/// A browser's cookie is a date and a random number, signed with the token. So no server keeps sessions, any server
/// with the same token accepts the cookie, and a new token signs everybody out.
package struct AccessToken: Sendable {
  /// A cookie lasts long enough that a team is not nagged, and not so long that a lost laptop reads for ever.
  static let cookieSeconds = 30 * 24 * 60 * 60
  private static let cookiePrefix = "storyshelf-"

  private let secret: String
  private let digest: Digest
  /// Browsers send a host's cookies to all of its ports, so each token has a name of its own.
  let cookieName: String

  package init(_ secret: String) {
    self.secret = secret
    digest = Digest(signing: "token " + secret, key: secret)
    cookieName = Self.cookiePrefix + Digest(signing: "cookie name", key: secret).hex.prefix(8)
  }

  /// Digests are compared, so that not even the length shows in the time taken.
  func matches(_ given: String) -> Bool { Digest(signing: "token " + given, key: secret) == digest }

  /// The token in a request's `Authorization` header.
  static func bearer(in request: Request) -> String? {
    let scheme = "bearer "
    guard let header = request.header("Authorization"), header.prefix(scheme.count).lowercased() == scheme else {
      return nil
    }
    return String(header.dropFirst(scheme.count)).trimmed
  }

  /// All that a request offers as proof. A cookie can be made from a guess at the token, so each one counts as that.
  static func credentials(in request: Request) -> [String] {
    let cookies = request.header("Cookie")?.pieces(separatedBy: ";").map(\.trimmed) ?? []
    return cookies.filter { $0.begins(with: cookiePrefix) } + (bearer(in: request).map { ["token " + $0] } ?? [])
  }

  /// The request's cookies that were signed with this token, and whose date has not passed.
  func validCookies(in request: Request, at now: Date = Date()) -> [String] {
    request.cookies(named: cookieName).filter { cookie in
      let terms = String(cookie.prefix { $0 != "." })
      guard let expiry = Int(terms.prefix { $0 != "-" }), expiry > Int(now.timeIntervalSince1970) else { return false }
      return Digest(signing: cookie, key: secret) == Digest(signing: signed(terms), key: secret)
    }
  }

  func newCookie(at now: Date = Date()) -> String {
    signed("\(Int(now.timeIntervalSince1970) + Self.cookieSeconds)-\(UInt64.random(in: 0 ... .max))")
  }

  /// Hides the token in text that is about to be logged.
  package func hidden(in text: String) -> String { text.replacing(secret, with: "[token]") }

  private func signed(_ terms: String) -> String { "\(terms).\(Digest(signing: "until \(terms)", key: secret).hex)" }
}

import Digests
import Foundation
import HTTP
import PlainText

/// The secret that a guarded site asks for.
///
/// A browser's cookie is a date signed with it. So no server keeps sessions, any server with the same token accepts
/// the cookie, and a new token signs everybody out.
package struct AccessToken: Sendable {
  /// Long enough that a team is not nagged, and short enough that a lost laptop does not read for ever.
  static let cookieSeconds = 30 * 24 * 60 * 60

  private let secret: String
  private let digest: Digest
  /// Browsers send a host's cookies to all of its ports, so each token has a name of its own.
  let cookieName: String

  package init(_ secret: String) {
    self.secret = secret
    digest = Digest(signing: "token " + secret, key: secret)
    cookieName = "storyshelf-" + Digest(signing: "cookie name", key: secret).hex.prefix(8)
  }

  /// Digests are compared, so that not even the length shows in the time taken.
  func matches(_ given: String) -> Bool { Digest(signing: "token " + given, key: secret) == digest }

  func isCarried(by authorization: String) -> Bool {
    authorization.prefix(7).lowercased() == "bearer " && matches(String(authorization.dropFirst(7)).trimmed)
  }

  func admits(_ request: Request, at now: Date = Date()) -> Bool {
    if request.header("Authorization").map(isCarried) == true { return true }
    return request.cookies(named: cookieName).contains { cookie in
      guard let expiry = Int(cookie.prefix { $0 != "." }), expiry > Int(now.timeIntervalSince1970) else { return false }
      return Digest(signing: cookie, key: secret) == Digest(signing: self.cookie(until: expiry), key: secret)
    }
  }

  func newCookie(at now: Date = Date()) -> String { cookie(until: Int(now.timeIntervalSince1970) + Self.cookieSeconds) }

  /// For text that is about to be logged.
  package func hidden(in text: String) -> String { text.replacing(secret, with: "[token]") }

  private func cookie(until expiry: Int) -> String {
    "\(expiry).\(Digest(signing: "until \(expiry)", key: secret).hex)"
  }
}

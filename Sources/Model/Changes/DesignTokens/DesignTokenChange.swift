import Catalog

/// A design token that was added, was removed or has another value, whichever file caused that.
package struct DesignTokenChange: Sendable {
  /// The design token as it is now, or as it was if it has been removed.
  package let token: DesignToken
  package let status: ChangeStatus
  /// The design token as it was, when the status is `changed`.
  package let old: DesignToken?

  package init(_ token: DesignToken, status: ChangeStatus, old: DesignToken? = nil) {
    self.token = token
    self.status = status
    self.old = old
  }
}

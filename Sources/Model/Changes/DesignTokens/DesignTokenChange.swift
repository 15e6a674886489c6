import Catalog

/// A design token that came, went, or has another value, whichever file caused that.
package struct DesignTokenChange: Sendable {
  /// As it is now, or as it was if it has been removed.
  package let token: DesignToken
  package let status: ChangeStatus
  /// Only when it changed.
  package let old: DesignToken?

  package init(_ token: DesignToken, status: ChangeStatus, old: DesignToken? = nil) {
    self.token = token
    self.status = status
    self.old = old
  }
}

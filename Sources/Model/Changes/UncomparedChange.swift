import Catalog
import Paths

/// A file or submodule that differs from the base, or may, and whose content could not be compared.
package struct UncomparedChange: Equatable, Sendable {
  package let path: RepoPath
  package let status: ChangeStatus
  /// The reason names the cause and the way out.
  package let reason: String

  package init(_ path: RepoPath, status: ChangeStatus, reason: String) {
    self.path = path
    self.status = status
    self.reason = reason
  }
}

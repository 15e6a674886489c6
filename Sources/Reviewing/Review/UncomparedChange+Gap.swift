import Changes
import Git

extension UncomparedChange {
  /// Puts into words why a part of the commit could not be compared.
  init(_ gap: CommitFiles.Gap) {
    let status: ChangeStatus =
      switch (gap.wasCommitted, gap.isStaged) {
      case (false, _): .added
      case (true, true): .changed
      case (true, false): .removed
      }
    let reason =
      switch gap.cause {
      case .sparseCheckout: "the sparse checkout leaves this file out; add it with `git sparse-checkout add`"
      case .submoduleNotCheckedOut where status == .removed: "this submodule is gone, with all that it held"
      case .submoduleNotCheckedOut: "this submodule is not checked out; run `git submodule update --init`"
      case .submoduleUnreadable(let error): "in this submodule, \(error)"
      case .submoduleLacksCommit(let commit):
        "this submodule's clone lacks the base's commit; run `git fetch origin \(commit)` in it"
      }
    self.init(gap.path, status: status, reason: reason)
  }
}

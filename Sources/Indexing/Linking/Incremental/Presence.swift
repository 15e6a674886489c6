import Extraction

/// Whether the repository has any file of some sort. Its readers run again only when the first such file comes or the
/// last one goes.
final class Presence {
  private let isOfSort: (FileFacts) -> Bool
  private let tracked: TrackedValue<Bool>
  private var count = 0

  init(_ ledger: Ledger, of isOfSort: @escaping (FileFacts) -> Bool) {
    self.isOfSort = isOfSort
    tracked = TrackedValue(false, ledger)
  }

  var exists: Bool { tracked.value }

  func update(for change: FileChange) {
    if let old = change.old, isOfSort(old) { count -= 1 }
    if let new = change.new, isOfSort(new) { count += 1 }
    tracked.set(count > 0)
  }
}

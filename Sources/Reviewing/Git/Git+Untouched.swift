import Changes
import Checkouts
import Disk
import Paths
import PlainText

extension Git {
  /// The id of each file below the folder that has not been touched since git last saw it.
  package func untouchedFiles() -> [(path: RepoPath, id: ObjectID)] {
    let top = top
    guard let prefix = Disk.resolved(folder).flatMap({ ($0 + "/").removingPrefix(top + "/") }) else { return [] }
    return GitIndex.untouchedEntries(ofCheckoutAt: top, startingWith: prefix).compactMap { entry in
      guard let path = entry.path.removingPrefix(prefix).map(RepoPath.init), let id = ObjectID(entry.objectID.hex)
      else { return nil }
      return (path, id)
    }
  }
}

import Changes
import Checkouts
import Disk
import Paths
import PlainText

extension Git {
  /// The id of each file below the folder that has not been touched since git last saw it.
  package func untouchedFiles(where isWanted: (RepoPath) -> Bool) -> [(path: RepoPath, id: ObjectID)] {
    let top = top
    guard let prefix = Disk.resolved(folder).flatMap({ ($0 + "/").removingPrefix(top + "/") }) else { return [] }
    func path(_ fromTop: String) -> RepoPath? { fromTop.removingPrefix(prefix).map(RepoPath.init) }
    return GitIndex.untouchedEntries(ofCheckoutAt: top) { path($0).map(isWanted) == true }.compactMap { entry in
      guard let path = path(entry.path), let id = ObjectID(entry.objectID.hex) else { return nil }
      return (path, id)
    }
  }
}

import Hashing

/// The modules and folders that hold components with stories, to tell which of them are worth a group.
final class FolderTree {
  private struct Folder {
    /// The number of components at any depth.
    var components = 0
    /// The number of subfolders, and of components directly inside.
    var children = 0
  }

  private var folders: [StableHash: Folder] = [:]
  /// Only these two facts are tracked, so that a new component disturbs its neighbours only when one of them flips.
  private let holdsSeveral: TrackedSet<[String]>
  private let branches: TrackedSet<[String]>

  init(_ ledger: Ledger) {
    holdsSeveral = TrackedSet(ledger)
    branches = TrackedSet(ledger)
  }

  /// Adds a component at a trail when `change` is 1, and removes one when it is -1.
  func count(_ change: Int, at trail: [String]) {
    var childChange = change
    for depth in (0...trail.count).reversed() {
      let path = Array(trail.prefix(depth))
      var folder = folders[path.digest] ?? Folder()
      let wasEmpty = folder.components == 0
      folder.components += change
      folder.children += childChange
      let isEmpty = folder.components == 0
      // The parent gains or loses a child only when this folder appears or disappears.
      childChange = wasEmpty || isEmpty ? change : 0
      folders[path.digest] = isEmpty ? nil : folder
      holdsSeveral.update(path, isMember: folder.components > 1)
      branches.update(path, isMember: folder.children > 1)
    }
  }

  /// The trail without the folders that sort nothing: an only child, and one that holds a single component.
  func group(of location: Location) -> [String] {
    let trail = location.trail
    return trail.indices.filter { depth in
      if depth == 0, location.startsWithModule { return true }
      return holdsSeveral.contains(Array(trail[...depth])) && branches.contains(Array(trail[..<depth]))
    }.map { trail[$0] }
  }
}

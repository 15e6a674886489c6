import Hashing

/// The modules and folders that hold components with stories, to tell which of them are worth a group.
final class FolderTree {
  private struct Node {
    var components = 0
    /// Subfolders, and components directly inside.
    var children = 0
  }

  private var nodes: [StableHash: Node] = [:]
  /// Only these two facts are tracked, so that a new component disturbs its neighbours only when one of them flips.
  private let holdsSeveral: Register<[String], Bool>
  private let branches: Register<[String], Bool>

  init(_ ledger: Ledger) {
    holdsSeveral = Register(ledger)
    branches = Register(ledger)
  }

  /// Counts a component in at this trail with 1, or out with -1.
  func count(_ change: Int, at trail: [String]) {
    var childChange = change
    for depth in (0...trail.count).reversed() {
      let folder = Array(trail.prefix(depth))
      var node = nodes[folder.digest] ?? Node()
      let wasEmpty = node.components == 0
      node.components += change
      node.children += childChange
      childChange = wasEmpty || node.components == 0 ? change : 0
      nodes[folder.digest] = node.components == 0 ? nil : node
      holdsSeveral.set(node.components > 1 ? true : nil, for: folder)
      branches.set(node.children > 1 ? true : nil, for: folder)
    }
  }

  /// The trail without the folders that sort nothing: an only child, and one that holds a single component.
  func group(of location: Location) -> [String] {
    let trail = location.trail
    return trail.indices.filter { depth in
      depth == 0 && location.startsWithModule
        || holdsSeveral[Array(trail[...depth])] != nil && branches[Array(trail[..<depth])] != nil
    }.map { trail[$0] }
  }
}

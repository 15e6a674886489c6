import Catalog
import Extraction
import InterfaceBuilder
import Paths

/// Joins the objects of one storyboard or xib to their classes.
final class ClassJoin {
  private let path: RepoPath
  private let index: FactIndex
  private var known: [String: RuntimeClass] = [:]

  /// With outlets and no custom class, one of these has lost its class.
  private static let oftenSubclassed: Set = [
    "viewController", "tableViewController", "collectionViewController", "view", "tableViewCell", "collectionViewCell",
  ]

  init(_ path: RepoPath, index: FactIndex) {
    self.path = path
    self.index = index
  }

  func runtimeClass(of use: ClassUse) -> RuntimeClass {
    let found = known[use.name] ?? RuntimeClass(named: use.name, from: path, index: index)
    known[use.name] = found
    return found
  }

  /// With its source, and its stale connections marked.
  func joined(_ use: ClassUse) -> ClassUse {
    let runtime = runtimeClass(of: use)
    var use = use
    use.source = runtime.declarations.first.map { ClassUse.Source(file: $0.owner, line: $0.row.line) }
    // A placeholder of an SDK class stands for any object, and libraries add outlets to the SDK's controls.
    let isStandIn =
      use.source == nil
      && (use.object.platform != .iOS || !Self.oftenSubclassed.contains(use.object.name))
    for position in use.connections.indices where !isStandIn {
      use.connections[position].isStale = runtime.lacks(use.connections[position])
    }
    return use
  }

  /// The component that a class is, if it is one.
  func component(of use: ClassUse) -> ComponentKey? {
    guard let entry = runtimeClass(of: use).declarations.first, entry.row.part == .swiftClass else { return nil }
    return index.subject(of: .type(entry.row.name), from: entry.owner)?.key
  }
}

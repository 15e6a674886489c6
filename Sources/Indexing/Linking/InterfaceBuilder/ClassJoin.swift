import Catalog
import Extraction
import InterfaceBuilder
import Paths

/// Joins the objects of one storyboard or xib to their classes.
final class ClassJoin {
  private let path: RepoPath
  private let index: FactIndex
  private var known: [String: InterfaceBuilderClass] = [:]

  /// An object of one of these kinds that has outlets and no custom class has lost its class.
  private static let oftenSubclassed: Set = [
    "viewController", "tableViewController", "collectionViewController", "view", "tableViewCell", "collectionViewCell",
  ]

  init(_ path: RepoPath, index: FactIndex) {
    self.path = path
    self.index = index
  }

  func `class`(of use: ClassUse) -> InterfaceBuilderClass {
    let found = known[use.name] ?? InterfaceBuilderClass(named: use.name, from: path, index: index)
    known[use.name] = found
    return found
  }

  /// Gives the use with the class's source filled in, and its stale connections marked.
  func joined(_ use: ClassUse) -> ClassUse {
    let found = self.class(of: use)
    var use = use
    use.source = found.declarations.first.map { ClassUse.Source(file: $0.owner, line: $0.row.line) }
    // A placeholder of an SDK class stands for any object, and libraries add outlets to the SDK's controls.
    let mustHaveCustomClass = use.object.platform == .iOS && Self.oftenSubclassed.contains(use.object.name)
    guard use.source != nil || mustHaveCustomClass else { return use }
    for position in use.connections.indices {
      use.connections[position].isStale = found.lacks(use.connections[position])
    }
    return use
  }

  /// The component that a class is, if it is one.
  func component(of use: ClassUse) -> ComponentKey? {
    guard let entry = self.class(of: use).declarations.first, entry.row.part == .swiftClass else { return nil }
    return index.subject(of: .type(entry.row.name), from: entry.owner)?.key
  }
}

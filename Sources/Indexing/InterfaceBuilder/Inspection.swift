import PlainText
import XML

/// What there is to say about one object of a scene.
package struct Inspection {
  package let object: IBElement
  package let depth: Int
  package let constraints: [String]
  /// Those that it holds, and the outlets that lead to it.
  package let connections: [String]

  /// Its settings, without those that `inspectables` gives and those that Xcode writes on every view.
  package var attributes: [(name: String, value: String)] {
    let inspectable = Set(object.inspectables.map(\.keyPath))
    return object.properties.filter { name, _ in
      !inspectable.contains(name) && !Self.routine.contains(name.pieces(separatedBy: ".").first ?? name)
    }.sorted { $0.key < $1.key }.map { ($0, $1) }
  }

  /// One for each object in a scene's hierarchy.
  package static func all(in scene: IBElement) -> [Inspection] {
    var constraints = [Int: [String]]()
    var connections = [Int: [String]]()
    for element in ([scene] + scene.companions).flatMap(\.subtree) {
      if element.isNamed("constraint"), scene.contains(element) {
        for item in element.constrainedItems {
          constraints[item.index, default: []].append(element.equation(toldOf: item))
        }
      } else if element.parent?.isNamed("connections") == true, let holder = element.owner {
        let seen = holder.has("key", "cell") ? holder.owner ?? holder : holder
        if scene.contains(seen) { connections[seen.index, default: []].append(element.connectionInWords) }
        guard element.isOutlet, let end = element.destination, scene.contains(end) else { continue }
        connections[end.index, default: []].append("outlet \(element["property"] ?? "") of \(holder.className)")
      }
    }
    return scene.hierarchy.map {
      Inspection(
        object: $0, depth: $1, constraints: constraints[$0.index] ?? [], connections: connections[$0.index] ?? [])
    }
  }

  private static let routine: Set = [
    "autoresizingMask", "translatesAutoresizingMaskIntoConstraints", "opaque", "multipleTouchEnabled",
    "baselineAdjustment",
    "adjustsFontSizeToFit", "horizontalHuggingPriority", "verticalHuggingPriority", "insetsLayoutMarginsFromSafeArea",
    "preservesSuperviewLayoutMargins", "customClass", "customModuleProvider", "userLabel", "behavior",
    "indentationWidth",
    "contentHorizontalAlignment", "contentVerticalAlignment", "clearsContextBeforeDrawing", "userInteractionEnabled",
  ]
}

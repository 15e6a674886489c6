import PlainText
import XML

/// What the list beside a wireframe says about one object of a scene, much as Xcode's inspectors do.
package struct Inspection {
  package let object: IBElement
  /// How many objects lie above this one in the scene's hierarchy.
  package let depth: Int
  /// The constraints that involve the object, as equations.
  package let constraints: [String]
  /// The connections that the object holds and the outlets that lead to it, in words.
  package let connections: [String]

  /// The object's settings, without those that `inspectables` gives and those that Xcode writes on every view.
  package var attributes: [(name: String, value: String)] {
    let inspectable = Set(object.inspectables.map(\.keyPath))
    let shown = object.properties.filter { path, _ in
      let topName = path.pieces(separatedBy: ".").first ?? path
      return !inspectable.contains(path) && !Self.routineSettings.contains(topName)
    }
    return shown.sorted { $0.key < $1.key }.map { (name: $0.key, value: $0.value) }
  }

  /// Gives an inspection for each object in a scene's hierarchy.
  package static func all(in scene: IBElement) -> [Inspection] {
    var constraints = [Int: [String]]()
    var connections = [Int: [String]]()
    for element in ([scene] + scene.companions).flatMap(\.subtree) {
      if element.isNamed("constraint"), scene.contains(element) {
        for item in element.constrainedItems {
          constraints[item.index, default: []].append(element.equation(seenFrom: item))
        }
      } else if element.isConnection, let holder = element.owner {
        let control = holder.controlOrSelf
        if scene.contains(control) { connections[control.index, default: []].append(element.connectionInWords) }
        guard element.isOutlet, let end = element.destination, scene.contains(end) else { continue }
        connections[end.index, default: []].append("outlet \(element["property"] ?? "") of \(holder.className)")
      }
    }
    return scene.hierarchy.map { object, depth in
      Inspection(
        object: object, depth: depth, constraints: constraints[object.index] ?? [],
        connections: connections[object.index] ?? [])
    }
  }

  private static let routineSettings: Set = [
    "autoresizingMask", "translatesAutoresizingMaskIntoConstraints", "opaque", "multipleTouchEnabled",
    "baselineAdjustment", "adjustsFontSizeToFit", "horizontalHuggingPriority", "verticalHuggingPriority",
    "insetsLayoutMarginsFromSafeArea", "preservesSuperviewLayoutMargins", "customClass", "customModuleProvider",
    "userLabel", "behavior", "indentationWidth", "contentHorizontalAlignment", "contentVerticalAlignment",
    "clearsContextBeforeDrawing", "userInteractionEnabled",
  ]
}

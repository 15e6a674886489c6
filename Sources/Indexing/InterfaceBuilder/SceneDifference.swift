import PlainText
import XML

/// What differs between two versions of a scene, in sentences. What Xcode changes by itself is left out: versions,
/// positions on the canvas, the order of lists that have none, the ids of constraints, and fractions of a point.
package struct SceneDifference {
  package private(set) var sentences: [String] = []
  /// The ids of the objects that the sentences are about.
  package private(set) var objects: Set<String> = []

  /// What a xib has beside its scenes goes with the first of them.
  package init(from old: IBElement, to new: IBElement, isFirst: Bool = true) {
    let before = Self.objects(in: old, isFirst: isFirst)
    let after = Self.objects(in: new, isFirst: isFirst)
    let oldByID = Self.byID(before)
    let newByID = Self.byID(after)
    for object in after {
      if let former = oldByID[object.id] {
        compare(former, object)
      } else if object.owner.map({ oldByID[$0.id] != nil }) ?? true {
        say("Added \(object.distinctTitle)" + (object.owner.map { " to \($0.distinctTitle)" } ?? ""), about: object)
      }
    }
    for object in before where newByID[object.id] == nil && (object.owner.map { newByID[$0.id] != nil } ?? true) {
      say("Removed \(object.distinctTitle)", about: object)
    }
    let wasEntry = old.tree.root["initialViewController"] == old.id
    let isEntry = new.tree.root["initialViewController"] == new.id
    if wasEntry != isEntry { sentences.append(isEntry ? "Became the entry point" : "Is no longer the entry point") }
  }

  /// The settings of the file as a whole.
  package static func sentences(fromFile old: IBElement, to new: IBElement) -> [String] {
    changes(from: old.properties, to: new.properties).filter { !$0.begins(with: "initialViewController") }.map {
      "File: " + $0
    }
  }

  private static func objects(in scene: IBElement, isFirst: Bool) -> [IBElement] {
    let beside = isFirst || scene.parent?.parent != scene.tree.root ? scene.companions : []
    return ([scene] + beside).flatMap(\.subtree).filter { element in
      element.id != nil && !element.has("key", "cell") && !element.has("key", "dataCell")
        && !element.isNamed("constraint")
        && !element.isNamed("viewLayoutGuide") && element.parent?.isNamed("connections") != true
    }
  }

  private static func byID(_ objects: [IBElement]) -> [String?: IBElement] {
    Dictionary(objects.map { ($0.id, $0) }) { first, _ in first }
  }

  private static func changes(from old: [String: String], to new: [String: String]) -> [String] {
    Set(old.keys).union(new.keys).sorted().compactMap { name in
      let values = [old[name], new[name]].map { $0?.replacing("\n", with: "⏎").oneLine ?? "(default)" }
      return old[name] == new[name] ? nil : "\(name) \(values[0]) → \(values[1])"
    }
  }

  private mutating func compare(_ old: IBElement, _ new: IBElement) {
    var changes = Self.changes(from: old.properties, to: new.properties)
    if old.name != new.name { changes.append("was a \(old.systemClass)") }
    if old.owner?.id != new.owner?.id { changes.append("moved into \(new.owner?.distinctTitle ?? "the top level")") }
    if let from = old.frame, let to = new.frame,
      [from.x - to.x, from.y - to.y, from.width - to.width, from.height - to.height].contains(where: { abs($0) >= 1 })
    {
      changes.append("frame \(from.inWords) → \(to.inWords)")
    }
    if Self.isRearranged(old, new) { changes.append("its contents are in another order") }
    for change in changes { say("\(new.distinctTitle): \(change)", about: new) }

    let constraints = [old, new].map { $0.items(of: "constraints") }
    compare(
      constraints[0], constraints[1], key: { [AnyHashable(Constraint($0)), $0.variationSettings] },
      words: { "constraint " + $0.equation() })
    let connections = [old, new].map { $0.items(of: "connections") + ($0.cell?.items(of: "connections") ?? []) }
    compare(
      connections[0], connections[1], key: { [$0.name, $0.properties] },
      words: { "\($0.connectionInWords) of \(new.distinctTitle)" })
  }

  /// Pairs by meaning, and then by id.
  private mutating func compare(
    _ old: [IBElement], _ new: [IBElement], key: (IBElement) -> [AnyHashable], words: (IBElement) -> String
  ) {
    var unmatched = Dictionary(grouping: old, by: key)
    let added = new.filter { unmatched[key($0)]?.popLast() == nil }
    var removed = Self.byID(Array(unmatched.values.joined()))
    for element in added {
      let subject = element.isNamed("constraint") ? element.constrainedItems.last { $0 != element.owner } : nil
      guard let former = removed.removeValue(forKey: element.id) else {
        say("Added " + words(element), about: subject ?? element.owner)
        continue
      }
      let details = Self.changes(from: former.properties, to: element.properties).joined(separator: "; ")
      say("Changed \(words(element)): \(details)", about: subject ?? element.owner)
    }
    for element in removed.values.sorted(by: { $0.index < $1.index }) { say("Removed " + words(element), about: nil) }
  }

  /// The order of plain subviews shows only where two of them overlap.
  private static func isRearranged(_ old: IBElement, _ new: IBElement) -> Bool {
    let ranks = Dictionary(zip(old.parts.map(\.id), 0...)) { first, _ in first }
    let kept = new.parts.filter { $0["key"] == nil && ranks[$0.id] != nil }
    let order = kept.compactMap { ranks[$0.id] }
    guard order != order.sorted() else { return false }
    let mostCompared = 200
    guard !new.isNamed("stackView"), new.child(named: "subviews") != nil, kept.count <= mostCompared else {
      return true
    }
    let frames = kept.map { $0.frame ?? Frame(width: 0, height: 0) }
    return kept.indices.contains { later in
      (0..<later).contains { order[$0] > order[later] && !frames[$0].intersection(frames[later]).isEmpty }
    }
  }

  private mutating func say(_ sentence: String, about object: IBElement?) {
    sentences.append(sentence)
    if let id = object?.id { objects.insert(id) }
  }
}

extension IBElement {
  /// Of a constraint: all that `Constraint` leaves out.
  fileprivate var variationSettings: [String: String] {
    properties.filter { $0.key.contains(text: ".") || $0.key == "placeholder" || $0.key == "identifier" }
  }
}

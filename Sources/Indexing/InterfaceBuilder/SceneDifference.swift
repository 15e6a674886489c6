import PlainText
import XML

/// What differs between two versions of a scene, in sentences. What Xcode changes by itself is left out: versions,
/// positions on the canvas, the order of lists that have none, the ids of constraints, and fractions of a point.
package struct SceneDifference {
  package private(set) var sentences: [String] = []
  /// The ids of the objects that the sentences are about.
  package private(set) var objects: Set<String> = []

  /// `isFirst` says whether this is its file's first scene, with which a xib's other top-level objects are compared.
  package init(from old: IBElement, to new: IBElement, isFirst: Bool = true) {
    let before = Self.objects(in: old, isFirst: isFirst)
    let after = Self.objects(in: new, isFirst: isFirst)
    let oldByID = Self.byID(before)
    let newByID = Self.byID(after)
    // An object that came or went together with its owner gets no sentence of its own.
    func ownerIsKept(_ object: IBElement, in others: [String?: IBElement]) -> Bool {
      object.owner.map { others[$0.id] != nil } ?? true
    }
    for object in after {
      if let former = oldByID[object.id] {
        compare(former, object)
      } else if ownerIsKept(object, in: oldByID) {
        say("Added \(object.distinctTitle)" + (object.owner.map { " to \($0.distinctTitle)" } ?? ""), about: object)
      }
    }
    for object in before where newByID[object.id] == nil && ownerIsKept(object, in: newByID) {
      say("Removed \(object.distinctTitle)", about: object)
    }
    let wasEntry = old.tree.root["initialViewController"] == old.id
    let isEntry = new.tree.root["initialViewController"] == new.id
    if wasEntry != isEntry { sentences.append(isEntry ? "Became the entry point" : "Is no longer the entry point") }
  }

  /// Says how the settings of the file as a whole differ. The entry point is left to the scenes.
  package static func sentences(fromFile old: IBElement, to new: IBElement) -> [String] {
    let changes = changes(from: old.properties, to: new.properties)
    return changes.filter { !$0.begins(with: "initialViewController") }.map { "File: " + $0 }
  }

  /// Gives the objects that are paired by id. Cells, constraints and connections are compared with their owners.
  private static func objects(in scene: IBElement, isFirst: Bool) -> [IBElement] {
    let beside = isFirst || !scene.isTopLevelInXib ? scene.companions : []
    return ([scene] + beside).flatMap(\.subtree).filter { element in
      guard element.id != nil, !element.isControlCell, !element.isConnection else { return false }
      return !element.isNamed("constraint") && !element.isNamed("viewLayoutGuide")
    }
  }

  private static func byID(_ objects: [IBElement]) -> [String?: IBElement] {
    Dictionary(objects.map { ($0.id, $0) }) { first, _ in first }
  }

  private static func changes(from old: [String: String], to new: [String: String]) -> [String] {
    func inWords(_ value: String?) -> String { value?.replacing("\n", with: "⏎").oneLine ?? "(default)" }
    return Set(old.keys).union(new.keys).sorted().compactMap { name in
      old[name] == new[name] ? nil : "\(name) \(inWords(old[name])) → \(inWords(new[name]))"
    }
  }

  private mutating func compare(_ old: IBElement, _ new: IBElement) {
    var changes = Self.changes(from: old.properties, to: new.properties)
    if old.name != new.name { changes.append("was a \(old.systemClass)") }
    if old.owner?.id != new.owner?.id { changes.append("moved into \(new.owner?.distinctTitle ?? "the top level")") }
    if let from = old.frame, let to = new.frame, from.differsByAPoint(from: to) {
      changes.append("frame \(from.inWords) → \(to.inWords)")
    }
    if Self.isRearranged(old, new) { changes.append("its contents are in another order") }
    for change in changes { say("\(new.distinctTitle): \(change)", about: new) }

    compare(
      old.items(of: "constraints"), new.items(of: "constraints"),
      key: { [AnyHashable(Constraint($0)), $0.variationSettings] }, words: { "constraint " + $0.equation() })
    compare(
      old.connections, new.connections, key: { [$0.name, $0.properties] },
      words: { "\($0.connectionInWords) of \(new.distinctTitle)" })
  }

  /// Compares two lists of constraints or connections. Those with the same `key` mean the same and have not changed.
  /// The rest are paired by id.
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

  /// Whether the object's parts are in another order that can be seen. The order of plain subviews shows only where two
  /// of them overlap.
  private static func isRearranged(_ old: IBElement, _ new: IBElement) -> Bool {
    let ranks = Dictionary(zip(old.parts.map(\.id), 0...)) { first, _ in first }
    let kept = new.parts.filter { $0["key"] == nil && ranks[$0.id] != nil }
    let order = kept.compactMap { ranks[$0.id] }
    guard order != order.sorted() else { return false }
    // Looking for overlaps is quadratic, so any new order of more views than this counts.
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

extension Frame {
  fileprivate func differsByAPoint(from other: Frame) -> Bool {
    [x - other.x, y - other.y, width - other.width, height - other.height].contains { abs($0) >= 1 }
  }
}

extension IBElement {
  /// The connections of an object and of its cell.
  fileprivate var connections: [IBElement] { items(of: "connections") + (cell?.items(of: "connections") ?? []) }

  /// The settings of a constraint that `Constraint` leaves out.
  fileprivate var variationSettings: [String: String] {
    properties.filter { $0.key.contains(text: ".") || $0.key == "placeholder" || $0.key == "identifier" }
  }
}

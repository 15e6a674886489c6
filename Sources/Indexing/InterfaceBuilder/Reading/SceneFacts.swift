import Catalog
import Hashing
import PlainText
import XML

/// One scene of a storyboard, or one top-level view, window or menu of a xib.
package struct SceneFacts: Sendable {
  package let object: IBElement
  package private(set) var name: String
  /// Unique in its file.
  package private(set) var anchor = ""
  package let segues: [IBElement]
  /// Positions in the file's `mentions.classes`. The scene's own class comes first.
  package private(set) var classes: [Int] = []

  package var isEntry: Bool { object.tree.root.object(at: "initialViewController") == object }

  static func all(in root: IBElement, classes: [ClassUse]) -> [SceneFacts] {
    var scenes = root.child(named: "scenes") == nil ? inXib(root) : ordered(inStoryboard(root))
    let byObject = Dictionary(zip(scenes.map(\.object.index), scenes.indices)) { first, _ in first }
    let byList = Dictionary(zip(scenes.map { $0.object.parent?.index }, scenes.indices)) { first, _ in first }
    for (position, use) in classes.enumerated() where use.object.customClass != nil {
      // What stands beside the scenes, as a xib's owner does, goes with the first of them.
      guard let top = ([use.object] + use.object.ancestors).first(where: { $0.parent?.isNamed("objects") == true }),
        let home = byObject[top.index] ?? byList[top.parent?.index],
        use.name != "NSObject" && use.name != "NSApplication" || !use.connections.isEmpty
      else { continue }
      let leads =
        use.object.isFilesOwner
        || use.object == scenes[home].object
          && scenes[home].classes.first.map { classes[$0].object.isFilesOwner } != true
      scenes[home].classes.insert(position, at: leads ? 0 : scenes[home].classes.count)
    }
    return identified(scenes)
  }

  private static func inStoryboard(_ root: IBElement) -> [SceneFacts] {
    root.items(of: "scenes").compactMap { scene in
      let objects = scene.items(of: "objects")
      let object = objects.first { $0.has("sceneMemberID", "viewController") } ?? objects.first { !$0.isFirstResponder }
      return object.map { SceneFacts(object: $0, name: $0.sceneName, segues: scene.subtree.filter(\.isSegue)) }
    }
  }

  private static func inXib(_ root: IBElement) -> [SceneFacts] {
    let objects = root.items(of: "objects")
    let owner = objects.first(where: \.isFilesOwner)
    let main = owner?.items(of: "connections").first { $0.has("property", "view") || $0.has("property", "window") }?
      .destination
    let seen = objects.filter(\.isSceneOfXib)
    let ordered =
      seen.filter { $0 == main } + seen.filter { $0 != main && !$0.isNamed("menu") }
      + seen.filter { $0 != main && $0.isNamed("menu") }
    return (ordered.nonEmpty ?? owner.map { [$0] } ?? []).enumerated().map { position, object in
      // The owner's class says more than "View" or "Window" does.
      let isOwners = position == 0 && object.customClass == nil && object["userLabel"] == nil
      let ownersClass = owner?.customClass.flatMap { $0.begins(with: "NS") || $0.begins(with: "UI") ? nil : $0 }
      return SceneFacts(object: object, name: (isOwners ? ownersClass : nil) ?? object.sceneName, segues: [])
    }
  }

  /// Breadth first from the entry point, and then from each scene that is left. Xcode's own order is arbitrary.
  private static func ordered(_ scenes: [SceneFacts]) -> [SceneFacts] {
    let sorted = scenes.sorted {
      $0.name == $1.name ? $0.object.id ?? "" < $1.object.id ?? "" : $0.name.naturallyPrecedes($1.name)
    }
    let positions = Dictionary(zip(sorted.map(\.object.index), sorted.indices)) { first, _ in first }
    let next = sorted.map { $0.segues.compactMap { $0.destination.flatMap { positions[$0.index] } }.sorted() }
    let reached = Set(next.joined())
    var order = [Int]()
    var seen = Set<Int>()
    let starts =
      sorted.indices.filter { sorted[$0].isEntry } + sorted.indices.filter { !reached.contains($0) } + sorted.indices
    for start in starts where seen.insert(start).inserted {
      var queue = [start][...]
      while let scene = queue.popFirst() {
        order.append(scene)
        queue += next[scene].filter { seen.insert($0).inserted }
      }
    }
    return order.map { sorted[$0] }
  }

  /// Namesakes are told apart by what else they are called, and their anchors by their objects' ids.
  private static func identified(_ unnamed: [SceneFacts]) -> [SceneFacts] {
    var scenes = unnamed
    let namesakes = Dictionary(scenes.map { ($0.name, 1) }, uniquingKeysWith: +)
    for (index, scene) in unnamed.enumerated() where namesakes[scene.name] != 1 {
      let object = scene.object
      let others = [
        object.storyboardIdentifier, object.reuseIdentifier, object.string("title"),
        object.child(key: "navigationItem")?.string("title"),
      ]
      if let other = others.compactMap({ $0?.oneLine.nonEmpty }).first(where: { $0 != scene.name }) {
        scenes[index].name += " (\(other))"
      }
    }
    let sharers = Dictionary(scenes.map { ($0.name.slug, 1) }, uniquingKeysWith: +)
    var taken: Set<String> = []
    for (index, scene) in scenes.enumerated() {
      let slug = scene.name.slug
      var anchor =
        sharers[slug] == 1 && !slug.isEmpty
        ? slug : "\(slug.nonEmpty ?? "scene")-\(StableHash(scene.object.id ?? "").hex.prefix(8))"
      while !taken.insert(anchor).inserted { anchor += "-\(index)" }
      scenes[index].anchor = anchor
    }
    return scenes
  }
}

import Catalog
import Hashing
import PlainText
import XML

/// One scene of a storyboard, or one top-level view, window or menu of a xib.
package struct SceneFacts: Sendable {
  package let object: IBElement
  package private(set) var name: String
  /// The anchor of the scene's story, which is unique in its file.
  package private(set) var anchor = ""
  package let segues: [IBElement]
  /// The scene's custom classes, as positions in the file's `mentions.classes`. Its own class comes first.
  package private(set) var classes: [Int] = []

  package var isEntry: Bool { object.tree.root.object(at: "initialViewController") == object }

  static func all(in root: IBElement, classes: [ClassUse]) -> [SceneFacts] {
    var scenes = root.child(named: "scenes") == nil ? inXib(root) : ordered(inStoryboard(root))
    let byObject = Dictionary(zip(scenes.map(\.object.index), scenes.indices)) { first, _ in first }
    let byList = Dictionary(zip(scenes.map { $0.object.parent?.index }, scenes.indices)) { first, _ in first }
    for (position, use) in classes.enumerated() where use.object.customClass != nil {
      let isBoilerplate = (use.name == "NSObject" || use.name == "NSApplication") && use.connections.isEmpty
      // What stands beside the scenes, as a xib's owner does, goes with the first of them.
      guard !isBoilerplate, let top = ([use.object] + use.object.ancestors).first(where: \.isTopLevel),
        let home = byObject[top.index] ?? byList[top.parent?.index]
      else { continue }
      // A scene's own class is that of File's Owner, or failing that the class of the scene's object.
      let ownerComesFirst = scenes[home].classes.first.map { classes[$0].object.isFilesOwner } ?? false
      let isOwnClass = use.object.isFilesOwner || (use.object == scenes[home].object && !ownerComesFirst)
      scenes[home].classes.insert(position, at: isOwnClass ? 0 : scenes[home].classes.count)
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

  /// Gives the owner's view or window first, and menus last. A xib with nothing to look at has its owner as its scene.
  private static func inXib(_ root: IBElement) -> [SceneFacts] {
    let objects = root.items(of: "objects")
    let owner = objects.first(where: \.isFilesOwner)
    let mainOutlet = owner?.items(of: "connections").first {
      $0.has("property", "view") || $0.has("property", "window")
    }
    let main = mainOutlet?.destination
    let seen = objects.filter(\.isSceneOfXib)
    let others = seen.filter { $0 != main }
    var ordered =
      seen.filter { $0 == main } + others.filter { !$0.isNamed("menu") } + others.filter { $0.isNamed("menu") }
    if ordered.isEmpty, let owner { ordered = [owner] }
    let ownersClass = owner?.customClass.flatMap { $0.begins(with: "NS") || $0.begins(with: "UI") ? nil : $0 }
    return ordered.enumerated().map { position, object in
      // The owner's class says more than "View" or "Window" does.
      let takesOwnersName = position == 0 && object.customClass == nil && object["userLabel"] == nil
      let borrowedName = takesOwnersName ? ownersClass : nil
      return SceneFacts(object: object, name: borrowedName ?? object.sceneName, segues: [])
    }
  }

  /// Orders scenes breadth first from the entry point, and then from each scene that is left, because Xcode's own order
  /// is arbitrary.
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

  /// Gives each scene a name and an anchor of its own. Scenes that share a name have an identifier or title added to
  /// it, and an anchor that is still shared has a hash of the object's id added.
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
      let isUnique = sharers[slug] == 1 && !slug.isEmpty
      var anchor = isUnique ? slug : "\(slug.nonEmpty ?? "scene")-\(StableHash(scene.object.id ?? "").hex.prefix(8))"
      while !taken.insert(anchor).inserted { anchor += "-\(index)" }
      scenes[index].anchor = anchor
    }
    return scenes
  }
}

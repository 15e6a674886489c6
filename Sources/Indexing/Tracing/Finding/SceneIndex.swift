import Catalog
import InterfaceBuilder
import Linking
import Paths
import PlainText
import XML

/// Finds the scenes of storyboards and xibs that show a class, or that set a property.
struct SceneIndex {
  private let scenes: [(story: Story, scene: Scene)]
  private let files: [InterfaceBuilderFile]
  private let byID: [StoryID: Story]
  private var byClass: [String: [StoryID]] = [:]
  /// The scenes that hold each scene, as a container or a tab bar does, or that refer to it from another storyboard.
  private var holders: [StoryID: [StoryID]] = [:]

  init(_ stories: [Story], files: [InterfaceBuilderFile]) {
    self.files = files
    scenes = stories.compactMap { story in story.scene.map { (story, $0.value) } }
    byID = Dictionary(scenes.map { ($0.story.id, $0.story) }) { first, _ in first }
    for (story, scene) in scenes {
      for use in scene.classes { byClass[use.name, default: []].append(story.id) }
      let held = scene.segues.filter { $0.kind == "embed" || $0.kind == "relationship" }.map(\.destination)
      for id in (held + [scene.target]).compactMap(\.self) { holders[id, default: []].append(story.id) }
    }
    // A xib's owner is part of no scene, and of the drawing of each.
    let byFile = Dictionary(grouping: scenes.map(\.story), by: \.file)
    for file in files where !file.isStoryboard {
      for use in file.mentions.classes { byClass[use.name, default: []] += byFile[file.path]?.map(\.id) ?? [] }
    }
  }

  func scenes(withClass name: String) -> [StoryID] { byClass[name] ?? [] }

  func scenes(holding id: StoryID) -> [StoryID] { holders[id] ?? [] }

  func isInStoryboard(_ id: StoryID) -> Bool { byID[id]?.file.fileExtension == "storyboard" }

  /// The scenes with a runtime attribute for a property.
  func scenes(setting name: String) -> [StoryID] {
    scenes.filter {
      $0.scene.object.subtree.contains { $0["keyPath"]?.pieces(separatedBy: ".").contains(name) == true }
    }
    .map(\.story.id)
  }

  /// The clues that lead to a scene. Code loads a storyboard by its name, and a xib also by that of a class in it.
  func clues(to id: StoryID) -> [Clue] {
    guard let story = byID[id] else { return [] }
    let word = story.file.stem.firstWord ?? ""
    guard let xib = files.first(where: { $0.path == story.file && !$0.isStoryboard }) else {
      let own = story.scene?.value.classes.first { $0.object == story.scene?.value.object }
      let named = [word, word.lowercasingFirst].map { Clue(word: $0, kind: .storyboard) }
      return named + (own.map { [Clue(word: $0.name, kind: .instance)] } ?? [])
    }
    let outermost = xib.mentions.classes.filter { use in
      use.object.isFilesOwner || xib.scenes.contains { $0.object == use.object }
    }
    return ([word] + outermost.map(\.name)).map { Clue(word: $0, kind: .instance) }
      + Self.clues(toStartsOf: story.file.stem)
  }

  /// `PromoBig` may be loaded as `"Promo\(size)"`.
  private static func clues(toStartsOf name: String) -> [Clue] {
    name.indices.dropFirst().compactMap { end in
      let start = String(name[..<end])
      guard !name[end].isLowercase || start.last?.isLetter == false, let word = start.firstWord else { return nil }
      return Clue(word: word, kind: .startOfName(start))
    }
  }
}

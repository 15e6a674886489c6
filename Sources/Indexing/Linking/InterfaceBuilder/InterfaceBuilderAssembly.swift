import Catalog
import Containers
import InterfaceBuilder
import Paths
import PlainText

/// Builds the component of a storyboard or xib, and finds the scenes that a class stands in.
struct InterfaceBuilderAssembly {
  let index: FactIndex
  let stageOutputs: StageOutputs

  func component(_ key: ComponentKey, as link: ComponentLink) -> Component? {
    guard let file = index.interfaces.files[key.file] else { return nil }
    var component = Component(
      id: link.id, name: link.name, kind: file.isStoryboard ? .storyboard : .xib, file: file.path, line: 1)
    let materials = Shared(index.materials(for: file))
    let join = ClassJoin(file.path, index: index)
    let ids = Dictionary(file.scenes.map { ($0.object.index, StoryID(component: link.id, anchor: $0.anchor)) }) {
      first, _ in first
    }
    component.stories = file.scenes.map { facts in
      let object = facts.object
      var scene = Scene(object: object, materials: materials)
      scene.isEntry = facts.isEntry
      scene.segues = facts.segues.map {
        Scene.Segue(
          kind: $0.segueKind, identifier: $0["identifier"], detail: $0.segueDetail, line: $0.line,
          destination: $0.destination.flatMap { ids[$0.index] })
      }
      if object.isStoryboardReference,
        case .scene(let target, let path) = index.target(ofReference: object, in: file.path)
      {
        scene.target = id(of: target, in: path)
      }
      scene.classes = facts.classes.map { position in
        var use = join.joined(file.mentions.classes[position])
        let page = join.component(of: use).flatMap(stageOutputs.link)
        use.page = page?.id
        component.uses += page.map { [$0] } ?? []
        return use
      }
      var story = Story(
        id: StoryID(component: link.id, anchor: facts.anchor), name: facts.name, kind: .scene,
        declaration: object.className,
        file: file.path, line: object.line, code: object.outline)
      story.scene = Shared(scene)
      return story
    }
    component.uses = component.uses.distinct(by: \.id).sorted { $0.name.naturallyPrecedes($1.name) }
    return component
  }

  func scenes(showing key: ComponentKey) -> [StoryID] {
    let aliases = index.interfaces.classes[key.name].filter { $0.owner == key.file && $0.row.part == .swiftClass }
      .compactMap(\.row.otherName)
    let names = ([key.name] + aliases).distinct(by: \.self)
    return names.flatMap { index.interfaces[.usersOfClass($0)] }.distinct(by: \.self).flatMap { path -> [StoryID] in
      guard let file = index.interfaces.files[path] else { return [] }
      let join = ClassJoin(path, index: index)
      return file.scenes.filter { scene in
        scene.classes.lazy.map { file.mentions.classes[$0] }.contains {
          names.contains($0.name) && join.component(of: $0) == key
        }
      }.compactMap { id(of: $0, in: path) }
    }
  }

  private func id(of scene: SceneFacts, in file: RepoPath) -> StoryID? {
    stageOutputs.link(to: ComponentKey(interface: file)).map { StoryID(component: $0.id, anchor: scene.anchor) }
  }
}

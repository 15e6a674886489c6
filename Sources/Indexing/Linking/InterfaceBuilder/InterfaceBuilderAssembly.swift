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
    guard let file = index.interfaceBuilder.files[key.file] else { return nil }
    let resources = Shared(index.sceneResources(for: file))
    let join = ClassJoin(file.path, index: index)
    let idsByObject = Dictionary(
      file.scenes.map { ($0.object.index, StoryID(component: link.id, anchor: $0.anchor)) },
      uniquingKeysWith: { first, _ in first })
    var usedComponents: [ComponentLink] = []
    var component = Component(
      id: link.id, name: link.name, kind: file.isStoryboard ? .storyboard : .xib, file: file.path, line: 1)
    component.stories = file.scenes.map { facts in
      var scene = Scene(object: facts.object, sceneResources: resources)
      scene.isEntry = facts.isEntry
      scene.segues = segues(of: facts, idsByObject: idsByObject)
      scene.target = target(of: facts, in: file.path)
      scene.classes = facts.classes.map { position in
        var use = join.joined(file.mentions.classes[position])
        if let page = join.component(of: use).flatMap(stageOutputs.link) {
          use.page = page.id
          usedComponents.append(page)
        }
        return use
      }
      var story = Story(
        id: StoryID(component: link.id, anchor: facts.anchor), name: facts.name, kind: .scene,
        declaration: facts.object.className, file: file.path, line: facts.object.line, code: facts.object.outline)
      story.scene = Shared(scene)
      return story
    }
    component.uses = usedComponents.distinct(by: \.id).sorted { $0.name.naturallyPrecedes($1.name) }
    component.ownClass = XibPairing(index: index, stageOutputs: stageOutputs).class(ofXib: file)
    return component
  }

  /// The scenes that have an object of this component's class.
  func scenes(showing key: ComponentKey) -> [StoryID] {
    let names = index.runtimeNames(ofClass: key)
    return index.interfaceBuilderFiles(naming: names).flatMap { file -> [StoryID] in
      let join = ClassJoin(file.path, index: index)
      let showing = file.scenes.filter { scene in
        scene.classes.contains { position in
          let use = file.mentions.classes[position]
          return names.contains(use.name) && join.component(of: use) == key
        }
      }
      return showing.compactMap { id(of: $0, in: file.path) }
    }
  }

  private func segues(of scene: SceneFacts, idsByObject: [Int: StoryID]) -> [Scene.Segue] {
    scene.segues.map { segue in
      Scene.Segue(
        kind: segue.segueKind, identifier: segue["identifier"], detail: segue.segueDetail, line: segue.line,
        destination: segue.destination.flatMap { idsByObject[$0.index] })
    }
  }

  /// The scene that this one leads to, if it is a storyboard reference.
  private func target(of scene: SceneFacts, in file: RepoPath) -> StoryID? {
    guard scene.object.isStoryboardReference,
      case .scene(let target, let path) = index.target(ofReference: scene.object, in: file)
    else { return nil }
    return id(of: target, in: path)
  }

  private func id(of scene: SceneFacts, in file: RepoPath) -> StoryID? {
    stageOutputs.link(to: ComponentKey(interfaceBuilderFile: file)).map {
      StoryID(component: $0.id, anchor: scene.anchor)
    }
  }
}

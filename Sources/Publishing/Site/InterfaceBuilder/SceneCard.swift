import Catalog
import InterfaceBuilder
import JSON
import Paths
import Wireframes
import XML

/// The data for `parts/story`, for a scene: its sketch and wireframes, and under `scene` what `parts/scene` adds.
func sceneCardModel(_ story: Story, _ scene: Scene, of component: Component, _ reader: EditionReader) -> JSON {
  let (width, height) = scene.size
  let version = scene.version
  let renderings: [JSON] = story.wireframes.enumerated().map { index, file in
    let setting = Variants.title(of: file.axes)
    let picture: JSON = [
      "url": file.url(version: version), "width": width, "height": height,
      "description": "Wireframe of \(component.name), \(story.name), \(setting ?? "")",
    ]
    return [
      "picture": picture, "axes": Variants.query(file.axes), "label": "Wireframe", "setting": setting,
      "isDark": file.setting.isDark,
      "isShown": index == 0, "isLarge": PhoneSize.isExceeded(width: width, height: height),
      "points": "\(width) × \(height) pt",
    ]
  }
  // A wider wireframe takes the whole card, with its list of views below it.
  let widestBesideViews = 600
  let frames = scene.frames
  let object = scene.object
  let inspections = Inspection.all(in: object)
  let segues: [JSON] = scene.segues.map { segue in
    [
      "kind": segue.kind, "identifier": segue.identifier ?? segue.detail,
      "to": segue.destination.flatMap { storyLink($0, reader) },
    ]
  }
  let model: JSON = [
    "isEntry": scene.isEntry, "storyboardID": object.storyboardIdentifier, "reuseID": object.reuseIdentifier,
    "ownClass": scene.classes.first.flatMap { use -> JSON? in
      guard use.object == object || use.object.isFilesOwner else { return nil }
      // On the class's own page, a link would lead nowhere new.
      return classModel(use, reader).merging(use.page == component.id ? ["url": JSON.null] : [:])
    },
    "target": scene.target.flatMap { storyLink($0, reader) },
    "leaves": object.isStoryboardReference && scene.target == nil,
    "varies": inspections.contains { !$0.object.variationKeys.isEmpty }, "segues": segues, "hasSegues": !segues.isEmpty,
    "views": inspections.map { viewModel($0, on: frames[$0.object.index], in: scene, file: story.file) },
    "classes": scene.classes.filter { !$0.connections.isEmpty || !$0.object.inspectables.isEmpty }.map {
      classModel($0, reader)
    },
  ]
  return [
    "storyID": story.id.string, "scene": model, "pictures": [["renderings": renderings] as JSON], "hasPictures": true,
    "place": placeModel(story.file, line: story.line, reader), "isStacked": width > widestBesideViews,
    "code": JSON.null, "sketch": reader.hasSketches ? sketchPlaceModel(story, of: component) : nil,
  ]
}

/// The data for `parts/class-use`: what one object expects of its class.
func classModel(_ use: ClassUse, _ reader: EditionReader) -> JSON {
  // Kinds go in reverse order, which puts outlets before actions, and names in order within a kind.
  let ordered = use.connections.sorted { $0.kind == $1.kind ? $0.name < $1.name : $0.kind.rawValue > $1.kind.rawValue }
  let connections: [JSON] = ordered.map {
    ["kind": $0.kind.rawValue, "name": $0.name, "peer": $0.peer, "isStale": $0.isStale]
  }
  let inspectables: [JSON] = use.object.inspectables.map {
    ["kind": "inspectable", "name": $0, "peer": $1, "isStale": false]
  }
  return [
    "name": use.name, "url": use.page?.url, "caption": use.object.caption, "reuseID": use.object.reuseIdentifier,
    "place": use.page == nil ? use.source.map { placeModel($0.file, line: $0.line, reader) } : nil,
    "isDesignable": use.page.flatMap(reader.component)?.reference.isDesignable == true,
    "rows": connections + inspectables, "hasRows": !connections.isEmpty || !inspectables.isEmpty,
  ]
}

func storyLink(_ id: StoryID, _ reader: EditionReader) -> JSON? {
  reader.story(id).map { ["name": $0.name, "url": id.url, "fileName": $0.file.name] }
}

private func viewModel(_ inspection: Inspection, on box: Frame?, in scene: Scene, file: RepoPath) -> JSON {
  let object = inspection.object
  func fact(_ label: String, _ values: [String]) -> JSON? { values.isEmpty ? nil : ["label": label, "values": values] }
  let module = object["customModule"].map { ", in " + $0 } ?? ""
  let facts = [
    fact("Class", [object.customClass.map { "\($0) (\(object.systemClass)\(module))" } ?? object.systemClass]),
    fact("Stored frame", object.frame.map { [$0.inWords] } ?? []), fact("Constraints", inspection.constraints),
    fact("Inspectable", object.inspectables.map { "\($0) = \($1)" }), fact("Connections", inspection.connections),
    fact("Varies for", object.variationKeys),
    fact("Attributes", inspection.attributes.filter { $0.name != "customModule" }.map { "\($0) = \($1)" }),
  ]
  // Deeper rows would leave no room for their names.
  let deepest = 10
  return [
    "name": object.className, "caption": object.caption, "depth": min(inspection.depth, deepest), "file": file.string,
    "line": object.line,
    "box": box.flatMap { $0.isEmpty ? nil : [$0.x, $0.y, $0.width, $0.height].map(\.brief).joined(separator: " ") },
    "isHidden": object.isOn("hidden"), "varies": !object.variationKeys.isEmpty, "facts": facts.compactMap(\.self),
    "url": object.customClass == nil ? nil : scene.classes.first { $0.object == object }?.page?.url,
  ]
}

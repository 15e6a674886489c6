import Catalog
import InterfaceBuilder
import JSON
import XML

func sceneJSON(_ scene: Scene, of story: StoryID) -> JSON {
  let object = scene.object
  let (width, height) = scene.size
  let segues: [JSON] = scene.segues.map {
    [
      "kind": $0.kind, "identifier": $0.identifier, "detail": $0.detail, "destination": $0.destination?.string,
      "line": $0.line,
    ]
  }
  let reference: JSON = [
    "storyboard": object["storyboardName"], "identifier": object["referencedIdentifier"],
    "bundle": object["bundleIdentifier"],
    "target": scene.target?.string,
  ]
  return [
    "objectId": object.id, "isEntry": scene.isEntry, "storyboardId": object.storyboardIdentifier, "width": width,
    "height": height,
    "wireframeUrl": WireframeRoute(story).url, "languages": scene.sceneResources.value.languages, "segues": segues,
    "reference": object.isStoryboardReference ? reference : nil, "classes": scene.classes.map(classJSON),
  ]
}

/// A scene's views, as the API gives them. They are too long for a list, so only a story that is asked for by itself
/// has them.
func viewsJSON(_ scene: Scene) -> [JSON] {
  Inspection.all(in: scene.object).map { inspection in
    let object = inspection.object
    return [
      "objectId": object.id, "depth": inspection.depth, "class": object.className, "text": object.shownText?.string,
      "line": object.line,
      "frame": object.frame.map { ["x": $0.x, "y": $0.y, "width": $0.width, "height": $0.height] as JSON },
      "constraints": inspection.constraints, "connections": inspection.connections, "variations": object.variationKeys,
      "attributes": JSON.object(JSONObject(inspection.attributes.map { ($0, $1.json) })),
      "inspectables": inspectablesJSON(object),
    ]
  }
}

private func classJSON(_ use: ClassUse) -> JSON {
  let connections: [JSON] = use.connections.map {
    ["kind": $0.kind.rawValue, "name": $0.name, "peer": $0.peer, "line": $0.line, "isStale": $0.isStale]
  }
  return [
    "name": use.name, "objectId": use.object.id, "component": use.page?.string, "file": use.source?.file.string,
    "line": use.source?.line,
    "reuseIdentifier": use.object.reuseIdentifier, "connections": connections,
    "inspectables": inspectablesJSON(use.object),
  ]
}

private func inspectablesJSON(_ object: IBElement) -> [JSON] {
  object.inspectables.map { ["keyPath": $0, "value": $1] }
}

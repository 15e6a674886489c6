import Catalog
import InterfaceBuilder
import JSON
import PlainText
import Wireframes

/// The data for `parts/flow`: a storyboard's map. It is nil when there is only one scene to show.
func flowModel(_ component: Component) -> JSON? {
  guard component.kind == .storyboard, component.stories.count > 1 else { return nil }
  let map = FlowMap(component.stories)
  let unit = map.fontSize
  let scenes: [JSON] = zip(component.stories, map.frames).compactMap { story, frame in
    guard let scene = story.scene?.value else { return nil }
    // A label may reach into the gaps beside its scene.
    let labelWidth = frame.width + unit * 6
    let letterWidth = unit * 0.56
    let room = Int(labelWidth / letterWidth)
    return frame.model.merging([
      "storyID": story.id.string, "name": story.name,
      "label": story.name.count > room ? story.name.prefix(room - 1) + "…" : story.name,
      "url": (scene.target ?? story.id).url, "image": WireframeRoute(story.id).url(version: scene.version),
      "labelX": frame.midX.brief, "labelY": (frame.y - unit * 0.5).brief,
      "entry": scene.isEntry
        ? ["from": (frame.x - unit * 4).brief, "to": frame.x.brief, "at": frame.midY.brief] as JSON : nil,
    ])
  }
  let segues: [JSON] = map.arrows.map { arrow in
    let points = arrow.points.map { "\($0.x.brief) \($0.y.brief)" }
    let segue = arrow.segue
    return [
      "path": "M" + (points.first ?? "") + "C" + points.dropFirst().joined(separator: " "),
      "isStructure": segue.kind == "relationship" || segue.kind == "embed",
      "lines": arrow.words.map { ["text": $0.text, "x": $0.x.brief, "y": $0.baseline.brief] as JSON },
    ]
  }
  let count = component.stories.reduce(0) { $0 + ($1.scene?.value.segues.count ?? 0) }
  return map.bounds.model.merging([
    "scenes": scenes, "segues": segues, "fontSize": unit.brief, "smallFontSize": map.wordSize.brief,
    "halo": (unit / 4).brief,
    "weight": (unit / 8).brief, "totals": scenes.count.counting("scene") + " · " + count.counting("segue"),
  ])
}

import Catalog
import JSON
import PlainText

/// The data for `sketch`. It is nil when there is no such story, or the story is of a kind that is never drawn.
func sketchModel(_ address: SketchRoute, _ reader: EditionReader) -> JSON? {
  guard let component = reader.component(address.story.component), let story = reader.story(address.story),
    component.sketchAddress(of: story) != nil
  else { return address.mayBeGone ? ["refusal": messageModel("its story is gone")] : nil }
  guard let sketch = reader.everything.sketch?(story, component.name, address.options) else { return nil }
  let notes: [JSON] = [("Guessed", sketch.guesses), ("Stand-ins", sketch.standIns), ("Ignored", sketch.ignored)]
    .filter { !$1.isEmpty }.map { ["heading": $0, "clauses": $1.map(messageModel)] }
  let hasControls = reader.isLive && !sketch.controls.isEmpty
  return [
    "title": component.title(of: story), "pageURL": story.id.url, "refusal": sketch.refusal.map(messageModel),
    "boxes": boxModels(sketch.elements, reader), "notes": notes, "tally": tally(of: sketch).nonEmpty,
    "controls": sketch.controls.map(controlModel), "hasControls": hasControls,
    "call": hasControls ? sketch.call.map { codeModel($0) } : nil,
    "languages": reader.isLive && sketch.languages.count > 1 ? sketch.languages.joined(separator: " ") : nil,
    "readsAppearance": sketch.readsAppearance,
  ]
}

/// Counts what a sketch could not draw exactly, as in `2 placeholders · 1 guess`.
private func tally(of sketch: Sketch) -> String {
  func phrase(_ count: Int, _ one: String, _ many: String? = nil) -> String? {
    count > 0 ? count.counting(one, many) : nil
  }
  return [
    phrase(sketch.elements.count { $0.classes.contains("placeholder") }, "placeholder"),
    phrase(sketch.guesses.count, "guess", "guesses"),
    phrase(sketch.standIns.count, "stand-in"),
    phrase(sketch.ignored.count, "thing ignored", "things ignored"),
  ].joinedAsCaption
}

/// The boxes form a flat list, since templates do not nest as deeply as views do. A box has one entry in `ends` for
/// each closing tag that follows it.
private func boxModels(_ elements: [Sketch.Element], _ reader: EditionReader) -> [JSON] {
  func url(_ file: SceneResources.Image.File?) -> String? {
    file.flatMap { file in reader.image(at: file.path).map { ImageFile(path: file.path, info: $0).versionedURL } }
  }
  return zip(elements, elements.dropFirst().map(\.depth) + [0]).map { element, nextDepth in
    [
      "classes": element.classes.map { "k-" + $0 }.joined(separator: " "),
      "css": element.style.joined(separator: ";").nonEmpty,
      "text": element.text, "hint": element.hint, "image": url(element.image?.light),
      "darkImage": url(element.image?.dark),
      "ends": [Bool](repeating: true, count: element.depth + 1 - nextDepth),
    ]
  }
}

private func controlModel(_ control: Sketch.Control) -> JSON {
  func menu(of names: [String]) -> JSON {
    ["isChoice": true, "choices": names.map { ["choice": $0, "isChosen": $0 == control.value] as JSON }]
  }
  let own: JSON =
    switch control.kind {
    case .text: ["isText": true]
    case .integer: ["step": "1"]
    case .number: ["step": "any"]
    // A checkbox has no third state for the expression.
    case .flag where control.expression != nil: menu(of: ["true", "false"])
    case .flag: ["isFlag": true, "isOn": control.value == "true"]
    case .choice(let names): menu(of: names)
    }
  return own.merging(["name": control.name, "value": control.value, "expression": control.expression])
}

/// Where a story's card has its sketch: alone when there is no snapshot, and otherwise folded below the snapshots.
/// `Public/js/review.js` unfolds it beside a snapshot that is stale.
func sketchPlaceModel(_ story: Story, of component: Component) -> JSON? {
  component.sketchURL(of: story).map { ["sketchURL": $0, "isAlone": story.snapshots.isEmpty] }
}

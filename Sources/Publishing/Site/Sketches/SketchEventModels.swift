import Catalog
import Hashing
import JSON
import Paths
import PlainText

/// The data for `parts/target`: a real control of the page, which lies unseen over the one in the picture.
func targetModel(_ target: Sketch.Target, in address: SketchRoute) -> JSON {
  func finite(_ number: Double) -> Double { number.isFinite ? number : 0 }
  let own: JSON =
    switch target.kind {
    case .button: ["isButton": true]
    case .toggle(let isOn): ["toggle": ["isOn": isOn] as JSON]
    case .option(let isSelected): ["option": ["isOn": isSelected] as JSON]
    case .field(let text, _, true): ["editor": ["text": text] as JSON]
    case .field(let text, let isSecure, _): ["field": ["type": isSecure ? "password" : "text", "text": text] as JSON]
    case .date(let stamp): ["field": ["type": "datetime-local", "text": stamp] as JSON]
    case .slider(let value, let lower, let upper, let step):
      [
        "slider": [
          "value": finite(value), "min": finite(lower), "max": finite(upper), "step": step.map { String($0) } ?? "any",
        ] as JSON
      ]
    case .scroller(let isVertical, let offset, let limit):
      [
        "scroller": [
          "axis": isVertical ? "y" : "x", "offset": Int(SketchOverlay.length(offset).rounded()),
          "limit": Int(SketchOverlay.length(limit).rounded(.up)),
        ] as JSON
      ]
    }
  // The id lets the control keep the focus from one drawing to the next.
  var key = StableHash(address.story.string)
  key.add(target.identity)
  key.add(own["scroller"] == nil ? 0 : 1)
  return SketchOverlay.model(of: target.frame).merging(own).merging([
    "key": key.hex, "name": target.name, "title": target.title, "spot": target.place.written,
  ])
}

/// One line of the log of actions. It also tells the page what the event's control is called now.
func stepModel(_ step: Sketch.Step, _ reader: EditionReader) -> JSON {
  let (name, value) = step.event.parameter
  var spot: String?
  let words: String
  switch step.event {
  case .tap(_, let place):
    spot = place?.written
    words = "Tap “\(step.title ?? value)”"
  case .set: words = "Change " + (step.title.map { "“\($0)”" } ?? "a value")
  case .scroll(let offset, _): words = "Scroll to \(Int(offset)) pt"
  }
  return [
    "event": name, "eventValue": value, "spot": spot, "words": words, "actions": step.actions,
    "problem": step.problem?.uppercasingFirst,
    "place": step.file.map { placeModel(RepoPath($0), line: step.line, reader) },
  ]
}

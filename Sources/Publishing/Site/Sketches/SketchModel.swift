import Catalog
import Foundation
import JSON
import Paths
import PlainText

/// The data for `sketch`. It is nil when there is no such story, or the story is of a kind that is never drawn.
func sketchModel(_ address: SketchRoute, _ reader: EditionReader) -> JSON? {
  let story = reader.story(address.story)
  guard let component = reader.component(address.story.component),
    address.isOfComponent || story.flatMap(component.sketchAddress) != nil
  else { return address.mayBeGone ? ["refusal": messageModel("its story is gone")] : nil }
  var options = address.options
  let snapshot = address.isOverlay ? story?.snapshotToCompare(for: options) : nil
  guard snapshot != nil || !address.isOverlay else { return ["refusal": messageModel("its story has no snapshot")] }
  if let snapshot {
    // The snapshot decides the appearance, since the story may have none in the chosen one.
    options.like = snapshot.path
    options.isDark = false
  }
  guard let (source, sketch) = reader.everything.drawing(at: address, options) else { return nil }
  let page: JSON = [
    "title": story.map(component.title) ?? component.name, "pageURL": story?.id.url ?? component.id.url,
    "hasEvents": !options.events.isEmpty,
    "packages": sketch.packageAdvice.map { messageModel($0.uppercasingFirst) },
  ]
  if let refusal = sketch.refusal { return page.merging(["refusal": messageModel(refusal)]) }
  let hasControls = reader.isLive && !sketch.controls.isEmpty && snapshot == nil
  let call: JSON? = hasControls ? sketch.call.map { codeModel($0) } : nil
  let languages: String? = reader.isLive && sketch.languages.count > 1 ? sketch.languages.joined(separator: " ") : nil
  let hasDarkPage = !reader.isLive && !address.options.isDark && snapshot == nil
  let listsViews = snapshot == nil && (address.listsViews || !reader.isLive)
  let targets = reader.isLive && snapshot == nil ? sketch.targets.map { targetModel($0, in: address) } : []
  return page.merging([
    "origin": address.isOfComponent ? originModel(source, sketch, of: component, reader) : nil,
    "targets": targets, "hasTargets": !targets.isEmpty,
    "steps": sketch.steps.map { stepModel($0, reader) },
    "views": listsViews ? ViewListing(sketch, of: source.story, isDark: options.isDark, reader).json.text : nil,
    "hasTools": snapshot == nil,
    "band": sketch.filledBand.map { "\(Int($0.lowerBound)) \(Int($0.upperBound.rounded(.up)))" },
    "drawing": drawingModel(sketch, isDark: options.isDark),
    "storedViews": story.map { $0.kind == .scene ? sketchedViewsModel(sketch, storedIn: $0.file) : [] } ?? [],
    "comparison": snapshot.map { comparisonModel($0, among: reader.isLive ? story?.comparable ?? [] : []) },
    "notes": Sketch.Note.Kind.allCases.compactMap { notesModel(sketch.notes, of: $0, reader) },
    "tally": tally(of: sketch.notes).nonEmpty,
    "controls": sketch.controls.map(controlModel), "hasControls": hasControls, "call": call,
    "languages": languages, "hasDarkPage": hasDarkPage,
  ])
}

/// The picture is an image with a data URL. As an image it shares no ids or styles with the page, and can run nothing.
/// Because it comes in the same answer as its texts and notes, a story is drawn once and no save can come between them.
private func drawingModel(_ sketch: Sketch, isDark: Bool) -> JSON {
  let overlay = SketchOverlay(sketch.root)
  let width = SketchOverlay.length(sketch.width)
  let height = SketchOverlay.length(sketch.height)
  return [
    "base64": Data(sketch.svg.utf8).base64EncodedString(), "width": width, "height": height,
    "wholeWidth": Int(width.rounded()), "wholeHeight": Int(height.rounded()),
    "isWide": width > Double(PhoneSize.widest), "isDark": isDark,
    "isSmall": isSizeOfControl(width: width, height: height),
    "texts": overlay.texts, "hasMarks": overlay.hasMarks,
  ]
}

/// Says where the picture of a component with no story comes from, and offers a story for it.
private func originModel(_ source: Sketch.Source, _ sketch: Sketch, of component: Component, _ reader: EditionReader)
  -> JSON?
{
  func link(_ story: Story) -> JSON {
    ["url": story.id.url, "name": reader.component(story.id.component)?.title(of: story) ?? story.name]
  }
  let mostLinks = 5
  let own: JSON
  switch source {
  case .story: return nil
  case .part(_, let story): own = ["part": link(story)]
  case .call(_, let site): own = ["site": placeModel(site.file, line: site.line, reader)]
  case .sample: own = ["isSample": true, "isApplied": [.style, .modifier].contains(component.reference.role)]
  }
  let others = reader.everything.catalog.stories(naming: component).filter { $0.id != source.story?.id }
  return own.merging([
    "kind": source.kind, "shownIn": others.prefix(mostLinks).map(link), "isShownElsewhere": !others.isEmpty,
    "preview": sketch.preview.map(callModel), "fileName": component.file.name,
  ])
}

/// The snapshot that lies under the sketch, and the others that the reader can choose.
private func comparisonModel(_ snapshot: Snapshot, among all: [Snapshot]) -> JSON {
  let choices: [JSON] = all.map {
    ["path": $0.path.string, "name": $0.path.name, "isChosen": $0.path == snapshot.path]
  }
  return [
    "snapshotURL": ImageFile(path: snapshot.path, info: snapshot.image).versionedURL, "choices": choices,
    "hasChoices": choices.count > 1,
  ]
}

/// The notes of one kind, under their heading. It is nil when there are none.
private func notesModel(_ notes: [Sketch.Note], of kind: Sketch.Note.Kind, _ reader: EditionReader) -> JSON? {
  let clauses: [JSON] = notes.filter { $0.kind == kind }.map { note in
    let place = note.file.map { placeModel(RepoPath($0), line: note.line, reader) }
    return ["message": messageModel(note.message), "place": place]
  }
  let heading =
    switch kind {
    case .placeholder: "Placeholders"
    case .guess: "Guesses"
    case .ignored: "Ignored"
    case .conflict: "Layout faults"
    }
  return clauses.isEmpty ? nil : ["heading": heading, "clauses": clauses]
}

/// Counts what a sketch could not draw exactly, as in `2 placeholders · 1 guess`.
private func tally(of notes: [Sketch.Note]) -> String {
  func phrase(_ kind: Sketch.Note.Kind, _ one: String, _ many: String? = nil) -> String? {
    let count = notes.count { $0.kind == kind }
    return count > 0 ? count.counting(one, many) : nil
  }
  return [
    phrase(.placeholder, "placeholder"),
    phrase(.guess, "guess", "guesses"),
    phrase(.ignored, "thing ignored", "things ignored"),
    phrase(.conflict, "layout fault"),
  ].joinedAsCaption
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
  component.sketchAddress(of: story).map { address in
    let overlayURL = story.comparable.isEmpty ? nil : address.overSnapshot.url
    return ["sketchURL": address.url, "overlayURL": overlayURL, "isAlone": story.snapshots.isEmpty]
  }
}

extension Story {
  /// The snapshots that can be shown, and so can have a sketch laid over them.
  var comparable: [Snapshot] { snapshots.filter { $0.image.size != nil } }

  /// The snapshot that the options name, or else the first in their appearance.
  fileprivate func snapshotToCompare(for options: Sketch.Options) -> Snapshot? {
    comparable.first { $0.path == options.like }
      ?? comparable.first { ($0.variant.axes[.appearance] == "dark") == options.isDark } ?? comparable.first
  }
}

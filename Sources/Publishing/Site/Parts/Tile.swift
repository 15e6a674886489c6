import Catalog
import JSON
import PlainText
import Wireframes

/// The data for `parts/tile`: a component, shown by its best picture or else by the start of its code.
///
/// `section` keeps the tile's id unique on a page that shows the component twice.
func tileModel(_ component: Component, in section: String, _ reader: EditionReader) -> JSON {
  let count = component.stories.count
  let caption: [String?] = [
    component.stories.isEmpty
      ? "No story" : component.isInterfaceBuilderFile ? count.counting("scene") : count.counting("story", "stories"),
    component.usage.count > 0 ? component.usage.count.counting("use") : nil,
    component.reference.deprecation == nil ? nil : "deprecated",
  ]
  let story = component.picturedStory ?? component.stories.first
  var cover = coverModel(story, of: component)
  // A server goes on to other sources if the story cannot be drawn. A static site has those only where there is no story.
  if component.needsPicture || reader.isLive && cover["sketchURL"]?.string != nil {
    cover = cover.merging(["sketchURL": SketchRoute(pictureOf: component.id).url])
  }
  return cover.merging([
    "key": section + "-" + component.id.string, "name": component.name, "url": component.id.url,
    "hint": component.summary, "blurb": component.summary,
    "caption": caption.joinedAsCaption,
  ])
}

/// The data for `parts/tile`: one story. The component's name leads, since half of all stories are called "Default".
func tileModel(_ story: Story, of component: Component) -> JSON {
  // A xib's scene usually has the name of its class, which the tile gives already.
  let repeatsName = story.kind == .scene && story.name == component.name
  let shortName = story.name.removingPrefix(component.name + " ")?.nonEmpty ?? story.name
  return coverModel(story, of: component).merging([
    "key": "tile-" + story.id.string, "name": component.name, "url": story.id.url,
    "hint": component.name + " › " + story.name,
    "caption": repeatsName ? story.file.name : shortName,
  ])
}

/// The part of a tile above its caption: a wireframe, a snapshot, or else the start of the story's code. A script lays
/// the story's sketch over a wireframe or code.
private func coverModel(_ story: Story?, of component: Component) -> JSON {
  if let story, let scene = story.scene?.value {
    let model: JSON = [
      "plain": thumbnailModel(scene, of: story.id), "dark": thumbnailModel(scene, of: story.id, isDark: true),
      "isDark": false, "shape": CoverShape(scene.size).rawValue,
      "isWireframe": true,
    ]
    return ["cover": model, "sketchURL": component.sketchURL(of: story)]
  }
  guard let story, let cover = story.cover, let plain = thumbnailModel(cover) else {
    return [
      "cover": nil as JSON?,
      "excerpt": excerpt(of: story?.code ?? component.reference.calls.first ?? "").nonEmpty.map { codeModel($0) },
      "sketchURL": story.flatMap(component.sketchURL),
    ]
  }
  let dark = story.snapshots.first { $0.isDark && $0.variant.label == cover.variant.label && $0.canBeShown }
  let model: JSON = [
    "plain": plain, "dark": cover.isDark ? nil : dark.flatMap(thumbnailModel), "isDark": cover.isDark,
    "shape": CoverShape(cover.points ?? (0, 0)).rawValue,
  ]
  return ["cover": model]
}

/// The start of some code, made to say the most in a small space: no comments, no settings for Xcode's canvas, and
/// little indentation.
private func excerpt(of code: String) -> String {
  // The tallest tile has room for this much.
  let lines = 12
  let columns = 60
  let deepestIndent = 6
  let telling = code.pieces(separatedBy: "\n").compactMap { line -> String? in
    let text = line.trimmed
    guard !text.isEmpty, !text.hasPrefix("//"), !text.hasPrefix(".preview") else { return nil }
    let indent = line.prefix(while: \.isWhitespace).count
    return String(repeating: " ", count: min(deepestIndent, (indent + 1) / 2)) + text.prefix(columns)
  }
  return telling.prefix(lines).joined(separator: "\n")
}

/// How a picture is fitted to its tile.
private enum CoverShape: String {
  case control, screen
  /// A picture that is longer than any phone, of which the tile shows the top.
  case long

  init(_ points: (width: Int, height: Int)) {
    let tallestControl = 300
    if points.height <= tallestControl || points.height <= points.width {
      self = .control
    } else if PhoneSize.isTooLong(width: points.width, height: points.height) {
      self = .long
    } else {
      self = .screen
    }
  }
}

/// The data for `parts/thumbnail`, sized in points so that a control looks as large as it is.
private func thumbnailModel(_ snapshot: Snapshot) -> JSON? {
  guard let thumbnail = Thumbnail(snapshot) else { return nil }
  let (across, down) = snapshot.points ?? (thumbnail.width, thumbnail.height)
  // An icon would be a speck at its own size, so it grows to that of a touch target.
  let smallest = 44
  let widest = 480
  let width = max(across, down) < smallest ? across * smallest / max(1, across, down) : min(across, widest)
  return [
    "url": thumbnail.url, "width": max(1, width), "height": max(1, width * thumbnail.height / max(1, thumbnail.width)),
  ]
}

func thumbnailModel(_ scene: Scene, of story: StoryID, isDark: Bool = false) -> JSON {
  let (width, height) = scene.size
  return [
    "url": WireframeRoute(story, .init(isDark: isDark)).url(version: scene.version), "width": width, "height": height,
  ]
}

extension Component {
  /// The snapshot that stands for the component in a gallery.
  var cover: Snapshot? { stories.lazy.compactMap(\.cover).first }

  /// The first scene that has views. An entry point is often only a navigation controller.
  var leadingScene: Story? {
    stories.first { $0.scene?.value.hasViews == true } ?? stories.first { $0.kind == .scene }
  }

  /// The story that stands for the component where nothing is drawn: the first with a snapshot, or else a scene.
  var thumbnailedStory: Story? { stories.first { $0.cover != nil } ?? leadingScene }

  /// The story whose picture stands for the component: the first with a snapshot, else with a sketch, else a scene.
  var picturedStory: Story? {
    stories.first { $0.cover != nil } ?? stories.first { $0.kind != .scene && mayHaveSketch(of: $0) } ?? leadingScene
  }
}

extension Story {
  /// The snapshot that stands for the story in a gallery.
  var cover: Snapshot? { snapshots.first(where: \.canBeShown) }
}

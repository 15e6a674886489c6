import Catalog
import Edition
import InterfaceBuilder

/// The address of one story's sketch, such as `sketches/card/default/?width=320&in.title=Hello`.
package struct SketchRoute: Hashable, Sendable, SiteAddress {
  static let folder = "sketches"
  /// A static site has no query, so there the dark drawing lies in this folder below the light one.
  private static let darkFolder = "dark"

  /// The page in this folder lays the sketch over a snapshot: that of `like`, or else the first in the chosen appearance.
  private static let overlayFolder = "over"

  /// This stands in the place of a story's anchor for the best picture of a whole component. No story can have it.
  static let pictureAnchor = "_picture"

  let story: StoryID
  private(set) var isOverlay = false
  private(set) var options = Sketch.Options()
  /// Whether an open page is asking. It may ask for a story that a save has just removed, and that is no error.
  private(set) var mayBeGone = false
  /// Whether the page is to hold all that pointing at a view shows. A static site's always does.
  private(set) var listsViews = false
  private var isInDarkFolder = false

  init(_ story: StoryID) { self.story = story }

  init(pictureOf component: ComponentID) { story = StoryID(component: component, anchor: Self.pictureAnchor) }

  /// A setting in the query that means nothing is left at its default, as the toolbar's are.
  init?(_ path: SitePath, query: [String: String], pairs: @autoclosure () -> QueryPairs) {
    guard path.parts.first == Self.folder, path.parts.count >= 3, path.isFolder else { return nil }
    let rest = path.parts.dropFirst(3)
    guard rest.isEmpty || rest == [Self.darkFolder] || rest == [Self.overlayFolder] else { return nil }
    story = StoryID(component: ComponentID(path.parts[1]), anchor: path.parts[2])
    isInDarkFolder = rest.first == Self.darkFolder
    isOverlay = rest.first == Self.overlayFolder
    mayBeGone = query["from"] == "page"
    for (name, value) in query { try? options.set(name, to: value) }
    listsViews = query["views"] == "all"
    options.events = query.isEmpty ? [] : (try? Sketch.Event.all(in: pairs())) ?? []
    if isInDarkFolder { options.isDark = true }
  }

  /// The light drawing of each story that may have a sketch, and of each component that has no story, by component.
  static func staticRoutes(in edition: Edition) -> [[SketchRoute]] {
    guard edition.sketch != nil else { return [] }
    return edition.catalog.components.values.map { shared in
      let component = shared.value
      let picture = component.needsPicture ? [SketchRoute(pictureOf: component.id)] : []
      return component.stories.compactMap(component.sketchAddress) + picture
    }
  }

  var isOfComponent: Bool { story.anchor == Self.pictureAnchor }

  /// Where a static site has the dark drawing of the same story.
  var inDark: SketchRoute {
    var dark = SketchRoute(story)
    dark.options.isDark = true
    dark.isInDarkFolder = true
    return dark
  }

  var overSnapshot: SketchRoute {
    var overlay = SketchRoute(story)
    overlay.isOverlay = true
    return overlay
  }

  package var path: String {
    let inner = isOverlay ? Self.overlayFolder + "/" : isInDarkFolder ? Self.darkFolder + "/" : ""
    return "\(Self.folder)/\(story.component.string)/\(story.anchor)/" + inner
  }

  var isOneOff: Bool { !options.inputs.isEmpty || !options.events.isEmpty }
}

extension Component {
  func sketchAddress(of story: Story) -> SketchRoute? { mayHaveSketch(of: story) ? SketchRoute(story.id) : nil }

  func sketchURL(of story: Story) -> String? { sketchAddress(of: story)?.url }

  /// Whether its page shows a picture that comes from no story of its own.
  var needsPicture: Bool { stories.isEmpty && ownXib == nil && canBeSampled }
}

extension Edition {
  /// Returns nil if there is nothing at the address that could be drawn.
  func drawing(at address: SketchRoute, _ options: Sketch.Options) -> (source: Sketch.Source, sketch: Sketch)? {
    guard let component = catalog[address.story.component] else { return nil }
    guard !address.isOfComponent else { return picture(of: component, options) }
    guard let story = catalog[address.story], component.mayHaveSketch(of: story), let sketch else { return nil }
    let source = Sketch.Source.story(story, of: component.name)
    return (source, sketch(source, options))
  }
}

extension Sketch.Source {
  /// The name that the API has for it.
  var kind: String {
    switch self {
    case .story: "story"
    case .part: "part"
    case .call: "call"
    case .sample: "sample"
    }
  }

  var story: Story? {
    switch self {
    case .story(let story, _), .part(_, let story): story
    case .call, .sample: nil
    }
  }
}

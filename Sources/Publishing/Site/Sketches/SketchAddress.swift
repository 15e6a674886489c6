import Catalog
import PlainText

/// The address of one story's sketch, such as `sketches/card/default/?width=320&in.title=Hello`.
package struct SketchAddress: Hashable, Sendable {
  static let folder = "sketches"
  /// A static site has no query, so there the dark drawing lies in this folder below the light one.
  private static let darkFolder = "dark"

  let story: StoryID
  var options = Sketch.Options()
  /// An open page may ask for a story that a save has just removed, and that is no error.
  private(set) var mayBeGone = false
  private var isInDarkFolder = false

  init(_ story: StoryID, isDark: Bool = false) {
    self.story = story
    options.isDark = isDark
  }

  /// A setting that means nothing is left at its default, as the toolbar's are.
  init?(folders: [String], query: [String: String]) {
    guard folders.count == 2 || folders.dropFirst(2) == [Self.darkFolder] else { return nil }
    self.init(
      StoryID(component: ComponentID(folders[0]), anchor: folders[1]),
      isDark: folders.count > 2 || query["appearance"] == "dark")
    options.isRightToLeft = query["direction"] == "rtl"
    options.textSize = Variant.textSizes.first { $0 == query["textSize"] } ?? options.textSize
    options.language = query["locale"]?.nonEmpty
    options.width =
      query["width"].flatMap { Int($0) }.flatMap { Sketch.Options.widths.contains($0) ? $0 : nil } ?? options.width
    for (name, value) in query { if let input = name.removingPrefix("in.") { options.inputs[input] = value } }
    isInDarkFolder = folders.count > 2
    mayBeGone = query["from"] == "page"
  }

  var inDark: SketchAddress {
    var dark = SketchAddress(story, isDark: true)
    dark.isInDarkFolder = true
    return dark
  }

  var path: String {
    "\(Self.folder)/\(story.component.string)/\(story.anchor)/" + (isInDarkFolder ? Self.darkFolder + "/" : "")
  }
}

extension Component {
  /// Nil for a story that is surely no SwiftUI view. Whether any other can be drawn is known only once that is tried.
  func sketchAddress(of story: Story) -> SketchAddress? {
    [.swiftui, .other].contains(kind) && [.preview, .provider, .story].contains(story.kind)
      ? SketchAddress(story.id) : nil
  }

  func sketchURL(of story: Story) -> String? { sketchAddress(of: story).map { Route.sketch($0).url } }
}

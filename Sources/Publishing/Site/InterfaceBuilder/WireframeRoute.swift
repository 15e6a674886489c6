import Catalog
import Edition
import InterfaceBuilder
import PlainText
import Wireframes

/// The address of one scene's wireframe, such as `wireframes/main-storyboard/login/dark.de.svg`.
package struct WireframeRoute: Hashable, Sendable, SiteAddress {
  static let folder = "wireframes"

  let story: StoryID
  let setting: Wireframe.Setting

  init(_ story: StoryID, _ setting: Wireframe.Setting = .init()) {
    self.story = story
    self.setting = setting
  }

  init?(_ path: SitePath) {
    guard path.parts.first == Self.folder, path.parts.count == 4, !path.isFolder, let name = path.parts.last else {
      return nil
    }
    let story = StoryID(component: ComponentID(path.parts[1]), anchor: path.parts[2])
    // The name is the appearance, perhaps a language, and `svg`.
    let words = name.pieces(separatedBy: ".")
    self.init(story, .init(isDark: words.first == "dark", language: words.count > 2 ? words[1] : nil))
    guard fileName == name else { return nil }
  }

  static func staticRoutes(in catalog: Catalog) -> [WireframeRoute] {
    catalog.components.values.map(\.value).filter(\.isInterfaceBuilderFile).flatMap(\.stories).flatMap(\.wireframes)
  }

  package var path: String { "\(Self.folder)/\(story.component.string)/\(story.anchor)/\(fileName)" }

  /// The address with the scene's version in it, so that it changes whenever the drawing does.
  func url(version: String) -> String { url + "?v=" + version }

  var axes: [Variant.Axis: String] {
    var axes: [Variant.Axis: String] = [.appearance: setting.isDark ? "dark" : "light"]
    axes[.locale] = setting.language
    return axes
  }

  private var fileName: String {
    (setting.isDark ? "dark" : "light") + (setting.language.map { "." + $0 } ?? "") + ".svg"
  }
}

extension Story {
  /// The scene's wireframes in each appearance and language, the plainest first. A story that is no scene has none.
  var wireframes: [WireframeRoute] {
    guard let languages: [String?] = scene?.value.sceneResources.value.languages else { return [] }
    return ([nil] + languages).flatMap { language in
      [false, true].map { WireframeRoute(id, .init(isDark: $0, language: language)) }
    }
  }
}

extension Scene {
  /// The scene's size in whole points.
  var size: (width: Int, height: Int) {
    let bounds = bounds
    return (max(1, Int(bounds.width.rounded())), max(1, Int(bounds.height.rounded())))
  }
}

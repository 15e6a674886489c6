import Catalog
import Edition
import InterfaceBuilder
import PlainText
import Wireframes

/// The address of one scene's wireframe, such as `wireframes/main-storyboard/login/dark.de.svg`.
package struct WireframeFile: Hashable, Sendable {
  static let folder = "wireframes"

  let story: StoryID
  let setting: Wireframe.Setting

  init(_ story: StoryID, _ setting: Wireframe.Setting = .init()) {
    self.story = story
    self.setting = setting
  }

  init?(component: String, anchor: String, name: String) {
    let parts = name.pieces(separatedBy: ".")
    self.init(
      StoryID(component: ComponentID(component), anchor: anchor),
      .init(isDark: parts.first == "dark", language: parts.count > 2 ? parts[1] : nil))
    guard fileName == name else { return nil }
  }

  var path: String { "\(Self.folder)/\(story.component.string)/\(story.anchor)/\(fileName)" }
  var url: String { path.percentEncodedPath }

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
  /// In each appearance and language, the plainest first. Empty unless this is a scene.
  var wireframes: [WireframeFile] {
    guard let languages: [String?] = scene?.value.materials.value.languages else { return [] }
    return ([nil] + languages).flatMap { language in
      [false, true].map { WireframeFile(id, .init(isDark: $0, language: language)) }
    }
  }
}

extension Scene {
  /// In whole points.
  var size: (width: Int, height: Int) {
    let bounds = bounds
    return (max(1, Int(bounds.width.rounded())), max(1, Int(bounds.height.rounded())))
  }
}

import Catalog
import InterfaceBuilder
import PlainText
import XML

/// A wireframe is a scene of a storyboard or xib as shapes, drawn from the frames that Xcode stored. No constraint is
/// solved and no code is run.
///
/// `Layout` finds where each view lies. `UIKitPicture` draws the views of iOS, and `Painter` those of AppKit and the
/// marks that a wireframe adds to either.
package struct Wireframe {
  /// Gives the content of an image's file, which it may have made smaller.
  package typealias ImageReader = (SceneResources.Image.File) -> [UInt8]?

  /// The appearance and language that a wireframe is drawn in.
  package struct Setting: Hashable, Sendable {
    package let isDark: Bool
    /// The language is nil for the one that the file is written in.
    package let language: String?

    package init(isDark: Bool = false, language: String? = nil) {
      self.isDark = isDark
      self.language = language
    }
  }

  /// What one view draws.
  package struct Layer {
    package var shapes: [Shape]
    /// The area that the shapes are cut to, or nil when the whole picture may be drawn on.
    package var clip: Frame?
    package var opacity = 1.0
  }

  private static let ringColour: RGBA = 0xFF00_C8FF

  package let bounds: Frame
  /// The layers, from the back to the front.
  package private(set) var layers: [Layer] = []

  /// Draws a scene, with a ring around each object whose id is in `marked`.
  package init(_ scene: Scene, in setting: Setting, marking marked: Set<String> = [], images: @escaping ImageReader) {
    let layout = Layout(scene)
    // A HUD panel is dark in either appearance.
    let isHUD = layout.outline.heading?.child(key: "styleMask")?.isOn("HUD") == true
    let setting = Setting(isDark: setting.isDark || isHUD, language: setting.language)
    let resources = scene.sceneResources.value
    var painter = Painter(resources: resources, setting: setting, root: scene.object.tree.root)
    let picture =
      scene.object.platform == .iOS ? UIKitPicture(layout, resources: resources, setting: setting, bytes: images) : nil
    painter.hasPicture = picture != nil
    bounds = layout.outline.bounds
    layers = [Layer(shapes: (picture?.shapes ?? [painter.backdrop(bounds)]) + painter.shapes(of: layout.outline))]
    for box in layout.boxes {
      guard let shapes = painter.shapes(of: box).nonEmpty else { continue }
      layers.append(Layer(shapes: shapes, clip: box.clip == bounds ? nil : box.clip, opacity: box.opacity))
    }
    let ringed = layout.boxes.filter { !$0.isNested && $0.view.element.id.map(marked.contains) == true }
    layers.append(
      Layer(shapes: ringed.map { .box($0.frame.intersection(bounds), radius: 2, stroke: Self.ringColour, width: 2) }))
  }
}

/// One thing that a wireframe draws.
package enum Shape {
  case box(Frame, radius: Double = 0, fill: RGBA? = nil, stroke: RGBA? = nil, width: Double = 1, isDashed: Bool = false)
  case line([(x: Double, y: Double)], stroke: RGBA, width: Double = 1)
  case text(TextLine, font: StoredFont, fill: RGBA)
  /// An image with a tint is drawn as a silhouette in that colour.
  case image(SceneResources.Image.File, Frame, tint: RGBA?)
  case drawing(svg: String, Frame)
}

extension Scene {
  /// The bounds of the scene's wireframe.
  package var bounds: Frame { SceneOutline(object).bounds }

  package var hasViews: Bool {
    if case .views(let root) = SceneOutline(object).form { !root.isEmptyBox } else { false }
  }

  /// Where the scene's objects lie on its wireframe, by their index in the file.
  package var frames: [Int: Frame] {
    let boxes = Layout(self).boxes.filter { !$0.isNested }
    return Dictionary(boxes.map { ($0.view.element.index, $0.frame.intersection($0.clip)) }) { first, _ in first }
  }

  /// A hash that changes whenever the scene's wireframe may, and is the same in every run.
  package var version: String {
    var hash = object.digest
    let root = object.tree.root
    hash.add(sceneResources.value.fingerprint.value)
    for setting in [root.child(named: "device"), root.child(key: "tintColor")] { hash.add(setting?.digest.value ?? 0) }
    hash.add(bounds.inWords)
    return hash.hex
  }
}

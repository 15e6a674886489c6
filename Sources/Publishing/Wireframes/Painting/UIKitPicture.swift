import Catalog
import DisplayList
import Images
import InterfaceBuilder
import Localising
import Rasterising
import Sketching
import SwiftProgram
import SwiftUIBindings
import Typesetting
import UIKitBindings
import XML

/// The views of an iOS scene at their stored frames, drawn by the same library as sketches.
struct UIKitPicture {
  private static let memory = SketchMemory()

  private let sketch: Sketch

  /// Fails if the scene has no views, or if they cannot be drawn, as when no font is installed.
  init?(_ layout: Layout, resources: SceneResources, setting: Wireframe.Setting, bytes: @escaping Wireframe.ImageReader)
  {
    let views = Self.views(of: layout)
    guard !views.isEmpty else { return nil }
    let host = StoredResources(resources: resources, language: setting.language, bytes: bytes)
    let sketcher = Sketcher(sources: FileList([]), resources: host, memory: Self.memory)
    sketch = sketcher.sketch(
      stored: views, size: Rect(layout.outline.bounds).size,
      on: SizeClasses(storedWith: layout.outline.object), isDark: setting.isDark, language: setting.language)
    guard sketch.refusal == nil else { return nil }
  }

  /// The picture has its letters as outlines. Clear texts lie over them, which can be found, selected and read aloud.
  var shapes: [Shape] {
    let texts = sketch.allViews.compactMap { view -> Shape? in
      guard let text = view.text, !text.isEmpty else { return nil }
      let frame = Frame(x: view.frame.x, y: view.frame.y, width: view.frame.width, height: view.frame.height)
      let font = StoredFont(size: min(17, max(1, frame.height / 1.2)))
      return .text(TextLine(whole: text, font: font, in: frame), font: font, fill: 0)
    }
    return [.drawing(svg: sketch.svg, Frame(width: sketch.width, height: sketch.height))] + texts
  }

  private static func views(of layout: Layout) -> [StoredView] {
    let outline = layout.outline
    let bounds = outline.bounds
    func bar(_ element: IBElement?, from top: Double, to bottom: Double) -> StoredView? {
      element.map {
        StoredView(
          $0, at: Rect(Frame(y: top, width: bounds.width, height: bottom - top)), clip: Rect(bounds), opacity: 1,
          tint: $0.tree.root.child(key: "tintColor"))
      }
    }
    let bars = [
      bar(outline.heading, from: 0, to: outline.content.y),
      bar(outline.toolbarItems.first?.parent, from: outline.content.maxY, to: bounds.height),
    ]
    let shown = layout.boxes.filter { $0.view.frame != nil && !$0.isHidden && !$0.frame.isEmpty }
    return shown.map {
      StoredView($0.view.element, at: Rect($0.frame), clip: Rect($0.clip), opacity: $0.opacity, tint: $0.tint)
    } + bars.compactMap(\.self)
  }
}

/// What the library asks for, answered from what was gathered for the scene. So a scene of another commit can be drawn.
private struct StoredResources: SketchResources, TranslationSource {
  let resources: SceneResources
  let language: String?
  let bytes: Wireframe.ImageReader
  let fontFamilies: [String: [String]] = [:]
  let stringTables = StringTables([]) { _ in nil }

  func translation(for key: String) -> String? {
    let tables = language.flatMap { resources.strings[$0] } ?? []
    return tables.lazy.compactMap { $0.value[key] }.first
  }

  func colourSet(_ name: String, isSymbol: Bool, for asker: ResourceAsker) -> (name: String, value: AdaptiveColour?)? {
    resources.colour(named: name, in: language).map { (name, $0) }
  }

  func image(_ name: String, isSymbol: Bool, isDark: Bool, for asker: ResourceAsker) throws -> ImageAsset? {
    guard let image = resources.image(named: name, in: language), let file = (isDark ? image.dark : nil) ?? image.light,
      let content = bytes(file), let stored = file.info.size,
      let given = ImageInfo(bytes: content, fileExtension: file.path.fileExtension).size
    else { return nil }
    // A large image comes made smaller.
    let scale = Double(file.scale) * Double(given.width) / Double(max(1, stored.width))
    return ImageAsset(try picture(from: content, scale: scale), isTemplate: image.isTemplate == true)
  }

  func picture(from bytes: [UInt8], scale: Double) throws -> Picture {
    try PictureLoader.shared.picture(from: bytes, scale: scale)
  }

  func font(named name: String) -> FontData? { nil }
}

extension Rect {
  fileprivate init(_ frame: Frame) { self.init(x: frame.x, y: frame.y, width: frame.width, height: frame.height) }
}

import Catalog
import Containers
import InterfaceBuilder
import PlainText
import XML

extension Painter {
  func backdrop(_ bounds: Frame) -> Shape {
    .box(bounds, fill: system(isMac ? "windowBackground" : "systemBackground"))
  }

  /// Draws what stands around a scene's views, or in their place.
  func shapes(of outline: SceneOutline) -> [Shape] {
    let bounds = outline.bounds
    let content = outline.content
    let window = isMac ? outline.heading : nil
    let shapes = window.map { titleBar(of: $0, in: Frame(width: bounds.width, height: content.y)) } ?? []
    switch outline.form {
    case .card: return shapes + card(for: outline.object, in: content)
    case .views: return shapes
    case .tree:
      let rest = outline.object.hierarchy.count - SceneOutline.mostTreeRows
      let margin = SceneOutline.treeMargin
      let last = Frame(
        x: margin, y: bounds.height - margin - SceneOutline.treeRowHeight, width: bounds.width,
        height: SceneOutline.treeRowHeight)
      return shapes + text(rest > 0 ? "and \(rest.grouped) more" : nil, StoredFont(size: 12), Self.note, in: last)
    }
  }

  private func titleBar(of window: IBElement, in frame: Frame) -> [Shape] {
    let lights: [Shape] = (0..<3).map {
      .box(Frame(x: 8 + Double($0) * 20, y: frame.midY - 6, width: 12, height: 12), radius: 6, fill: Self.faint)
    }
    return [.box(frame, fill: Self.wash)] + lights
      + text(
        translated(window.shownText), StoredFont(size: 13, weight: 600), system("secondaryLabel"),
        in: frame.inset(x: 70, y: 0), anchor: .middle)
  }

  private func card(for object: IBElement, in frame: Frame) -> [Shape] {
    let size = min(32, max(15, frame.width / 20))
    let name = object.isStoryboardReference ? object.sceneName.removingPrefix("Reference to ") : object.sceneName
    let kind = object.isNamed("placeholder") || object.isNamed("customObject") ? "No views" : object.kindInWords
    let rows = [kind, name].compactMap(\.self).distinct(by: \.self)
    var shapes: [Shape] = [.box(frame, fill: Self.wash)]
    for (row, words) in rows.enumerated() {
      let isKind = row == 0
      let top = frame.midY + (Double(row) - Double(rows.count) / 2) * size * 1.5
      let place = Frame(x: frame.x + 10, y: top, width: frame.width - 20, height: size * 1.5)
      let font = StoredFont(size: size, weight: isKind ? 400 : 600)
      shapes += text(words, font, system(isKind ? "secondaryLabel" : "label"), in: place, anchor: .middle)
    }
    return shapes
  }
}

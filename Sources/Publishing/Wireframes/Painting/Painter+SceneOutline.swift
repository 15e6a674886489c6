import Catalog
import Containers
import InterfaceBuilder
import PlainText
import XML

extension Painter {
  /// Draws what stands around a scene's views: the backdrop and the bars.
  func shapes(of outline: SceneOutline) -> [Shape] {
    let bounds = outline.bounds
    let content = outline.content
    var shapes: [Shape] = [.box(bounds, fill: system(isMac ? "windowBackground" : "systemBackground"))]
    if let heading = outline.heading {
      let bar = Frame(width: bounds.width, height: content.y)
      shapes += isMac ? titleBar(of: heading, in: bar) : navigationBar(heading, in: bar)
    }
    if !outline.toolbarItems.isEmpty {
      shapes += toolbar(
        outline.toolbarItems, in: Frame(y: content.maxY, width: bounds.width, height: bounds.height - content.maxY))
    }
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

  func navigationBar(_ item: IBElement?, in frame: Frame) -> [Shape] {
    let third = frame.width / 3
    let left =
      item.map { [$0.child(key: "leftBarButtonItem")].compactMap(\.self) + $0.items(of: "leftBarButtonItems") } ?? []
    let right =
      item.map { [$0.child(key: "rightBarButtonItem")].compactMap(\.self) + $0.items(of: "rightBarButtonItems") } ?? []
    var shapes = bar(in: frame)
    for (items, anchor) in [(left, TextLine.Anchor.start), (right, .end)] {
      let width = min(80, (third - 16) / Double(max(1, items.count)))
      for (position, button) in items.enumerated() {
        let offset = 16 + Double(position) * width
        let place = Frame(
          x: anchor == .start ? frame.x + offset : frame.maxX - offset - width, y: frame.y, width: width,
          height: frame.height)
        shapes += barItem(button, in: place, anchor: anchor)
      }
    }
    let room = frame.inset(x: left.isEmpty && right.isEmpty ? 16 : third * 0.8, y: 0)
    return shapes
      + text(translated(item?.shownText), StoredFont(size: 17, weight: 600), system("label"), in: room, anchor: .middle)
  }

  func toolbar(_ items: [IBElement], in frame: Frame) -> [Shape] {
    let seen = items.filter { $0["systemItem"]?.ends(with: "Space") != true }
    let width = frame.width / Double(max(1, seen.count))
    let buttons = seen.enumerated().flatMap { position, item in
      let place = Frame(x: frame.x + Double(position) * width, y: frame.y, width: width, height: frame.height)
      return barItem(item, in: place, anchor: .middle)
    }
    return bar(in: frame) + buttons
  }

  private func bar(in frame: Frame) -> [Shape] {
    [.box(frame, fill: system("secondarySystemBackground"), stroke: Self.wash)]
  }

  private func barItem(_ item: IBElement, in frame: Frame, anchor: TextLine.Anchor) -> [Shape] {
    let tint = colour(item.child(key: "tintColor") ?? root.child(key: "tintColor")) ?? system("tint")
    guard let name = item.imageName else {
      let builtIn = item["systemItem"].map { $0 == "add" ? "+" : $0.uppercasingFirst }
      return text(translated(item.shownText) ?? builtIn, usualFont, tint, in: frame, anchor: anchor)
    }
    let side = 24.0
    let place = Frame(
      x: anchor.x(in: frame) - anchor.offset(slack: side), y: frame.midY - side / 2, width: side, height: side)
    return image(name, of: item, in: place, fit: .shrink, tint: tint, tintsAll: true)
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

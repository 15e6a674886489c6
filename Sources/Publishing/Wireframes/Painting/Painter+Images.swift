import Catalog
import InterfaceBuilder
import PlainText
import XML

extension Painter {
  enum Fit {
    case fill, inside, cover, ownSize
    /// At its own size, or smaller.
    case shrink
  }

  /// In points. Xcode keeps the size of each image, also of one that cannot be shown.
  func size(ofImage name: String, in element: IBElement) -> Frame {
    let kept = element.tree.root.items(of: "resources").first { $0["name"] == name }
    if let file = materials.image(named: name, in: setting.language)?.light, let (width, height) = file.info.size {
      return Frame(width: Double(width) / Double(file.scale), height: Double(height) / Double(file.scale))
    }
    return Frame(kept?["catalog"] == nil ? kept : nil).flatMap { $0.isEmpty ? nil : $0 } ?? Frame(width: 20, height: 20)
  }

  /// - Parameter tintsAll: Whether the view takes any image for a template, as a system button does.
  func image(_ name: String?, of element: IBElement, in frame: Frame, fit: Fit, tint: RGBA, tintsAll: Bool = false)
    -> [Shape]
  {
    guard let name else { return [] }
    let size = size(ofImage: name, in: element)
    let across = frame.width / max(1, size.width)
    let down = frame.height / max(1, size.height)
    let factor =
      switch fit {
      case .fill, .ownSize: 1.0
      case .inside: min(across, down)
      case .cover: max(across, down)
      case .shrink: min(1, across, down)
      }
    let drawn = fit == .fill ? frame : frame.centring(width: size.width * factor, height: size.height * factor)
    guard let image = materials.image(named: name, in: setting.language),
      let file = (setting.isDark ? image.dark : nil) ?? image.light
    else {
      return standIn(for: name, in: drawn.intersection(frame), tint: tint)
    }
    let isTemplate = image.isTemplate ?? (tintsAll || isMac && name.ends(with: "Template"))
    return [.image(file, drawn, tint: isTemplate ? tint : nil)]
  }

  /// For an SF Symbol, a PDF, or an image that is not in the repository: a glyph, or with room its name.
  private func standIn(for name: String, in frame: Frame, tint: RGBA) -> [Shape] {
    guard frame.width >= 60, frame.height >= 20 else {
      let side = min(frame.width, frame.height) * 0.8
      let glyph = frame.centring(width: side, height: side)
      return [
        .box(glyph, radius: side / 4, stroke: tint, width: 1.25),
        .box(glyph.inset(x: side / 3, y: side / 3), radius: side, fill: tint),
      ]
    }
    return [.box(frame, radius: 4, fill: Self.wash)]
      + text(name, StoredFont(size: 10), Self.note, in: frame.inset(x: 3, y: 0), anchor: .middle, lines: 2)
  }

  /// An image and a title side by side, as a button has them.
  func labelled(
    _ title: String?, image name: String?, of box: Box, font: StoredFont, colour: RGBA, anchor: TextLine.Anchor,
    in frame: Frame, tintsAll: Bool
  ) -> [Shape] {
    guard let name else { return text(title, font, colour, in: frame, anchor: anchor) }
    let element = box.view.element
    let tint = isMac ? colour : tint(of: box)
    let imageWidth = min(frame.width, size(ofImage: name, in: element).width)
    let textWidth = min(frame.width - imageWidth, title.map { font.width(of: $0.unicodeScalars) * 1.1 + 4 } ?? 0)
    let slack = frame.width - imageWidth - textWidth
    let left = frame.x + (anchor == .start ? 0 : anchor == .middle ? slack / 2 : slack)
    return image(
      name, of: element, in: Frame(x: left, y: frame.y, width: imageWidth, height: frame.height), fit: .shrink,
      tint: tint, tintsAll: tintsAll)
      + (textWidth > 16
        ? text(
          title, font, colour,
          in: Frame(x: left + imageWidth + 4, y: frame.y, width: textWidth - 4, height: frame.height)) : [])
  }
}

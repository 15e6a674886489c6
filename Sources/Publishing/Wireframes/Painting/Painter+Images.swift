import Catalog
import InterfaceBuilder
import PlainText
import XML

extension Painter {
  /// How an image is scaled to its view, much like `NSImageScaling`.
  enum Fit {
    case inside
    /// The image is drawn at its own size, or smaller if that does not fit.
    case shrink
  }

  /// Gives an image's size in points. The file's `<resources>` has the size even of an image that cannot be shown.
  func size(ofImage name: String, in element: IBElement) -> Frame {
    if let file = resources.image(named: name, in: setting.language)?.light, let (width, height) = file.info.size {
      return Frame(width: Double(width) / Double(file.scale), height: Double(height) / Double(file.scale))
    }
    let stored = element.resource(named: name)
    if stored?["catalog"] == nil, let size = Frame(stored), !size.isEmpty { return size }
    return Frame(width: 20, height: 20)
  }

  func image(_ name: String?, of element: IBElement, in frame: Frame, fit: Fit, tint: RGBA)
    -> [Shape]
  {
    guard let name else { return [] }
    let size = size(ofImage: name, in: element)
    let across = frame.width / max(1, size.width)
    let down = frame.height / max(1, size.height)
    let factor =
      switch fit {
      case .inside: min(across, down)
      case .shrink: min(1, across, down)
      }
    let drawn = frame.centring(width: size.width * factor, height: size.height * factor)
    guard let image = resources.image(named: name, in: setting.language),
      let file = (setting.isDark ? image.dark : nil) ?? image.light
    else {
      return standIn(for: name, in: drawn.intersection(frame), tint: tint)
    }
    // AppKit takes an image for a template if its name ends in that word.
    let isTemplate = image.isTemplate ?? name.ends(with: "Template")
    return [.image(file, drawn, tint: isTemplate ? tint : nil)]
  }

  /// Draws a placeholder for an SF Symbol, a PDF, or an image that is not in the repository. It shows the image's name
  /// where there is room, and otherwise a glyph.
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

  /// Draws an image and a title side by side, as a button has them.
  func labelled(
    _ title: String?, image name: String?, of box: Box, font: StoredFont, colour: RGBA, anchor: TextLine.Anchor,
    in frame: Frame
  ) -> [Shape] {
    guard let name else { return text(title, font, colour, in: frame, anchor: anchor) }
    let element = box.view.element
    let imageWidth = min(frame.width, size(ofImage: name, in: element).width)
    let textWidth = min(frame.width - imageWidth, title.map { font.width(of: $0.unicodeScalars) * 1.1 + 4 } ?? 0)
    let slack = frame.width - imageWidth - textWidth
    let left = frame.x + anchor.offset(slack: slack)
    let imageFrame = Frame(x: left, y: frame.y, width: imageWidth, height: frame.height)
    let picture = image(name, of: element, in: imageFrame, fit: .shrink, tint: colour)
    guard textWidth > 16 else { return picture }
    let titleFrame = Frame(x: left + imageWidth + 4, y: frame.y, width: textWidth - 4, height: frame.height)
    return picture + text(title, font, colour, in: titleFrame)
  }
}

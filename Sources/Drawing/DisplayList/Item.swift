/// One thing to paint. A display list is an array of items, painted in order.
package indirect enum Item: Sendable {
  case fill(Path, Paint, isEvenOdd: Bool = false)
  case stroke(Path, Paint, Stroke)
  case glyphs([PlacedGlyph], Paint)
  /// Stretches an image over the rectangle.
  case image(Picture, Rect)
  case group([Item], Effect)
  /// Blurs what is already painted under the outline, as a material does.
  case backdrop(Path, blurRadius: Double)
}

/// What is done to a group of items as a whole.
package enum Effect: Sendable {
  case transform(Transform)
  case clip(Path, isEvenOdd: Bool = false)
  /// Keeps the group where these items are opaque.
  case mask([Item])
  case opacity(Double)
  /// The radii of shadows and blurs are SwiftUI's.
  case shadow(SolidColour, radius: Double, offset: Point)
  case blur(radius: Double)
  /// Four rows of five numbers, which give red, green, blue and alpha from those four and 1.
  case colourMatrix([Double])
  /// The name is that of a case of SwiftUI's `BlendMode`.
  case blend(String)
  /// Paints the group apart, so that blend modes inside it reach nothing outside.
  case isolate
}

/// The shape of one character in one font, in ems, with its origin on the baseline.
package final class Glyph: Sendable {
  package enum Form: Sendable {
    case outline(Path)
    /// A coloured glyph, such as an emoji, and the rectangle that it covers.
    case picture(Picture, Rect)
  }

  /// Glyphs with the same key look the same, and are written once.
  package let key: String
  package let form: Form
  package let bounds: Rect

  package init(key: String, form: Form) {
    self.key = key
    self.form = form
    switch form {
    case .outline(let path): bounds = path.bounds
    case .picture(_, let rect): bounds = rect
    }
  }
}

/// A glyph, and the transform from its ems to points.
package struct PlacedGlyph: Sendable {
  package let glyph: Glyph
  package let transform: Transform

  package init(_ glyph: Glyph, transform: Transform) {
    self.glyph = glyph
    self.transform = transform
  }
}

/// The bytes of an image file.
package final class Picture: Sendable {
  package enum Format: String, Sendable { case png, jpeg, gif, svg }

  /// Pictures with the same key have the same bytes, and are written once.
  package let key: String
  package let format: Format
  package let bytes: [UInt8]
  /// The natural size, in points.
  package let size: Size

  package init(key: String, format: Format, bytes: [UInt8], size: Size) {
    self.key = key
    self.format = format
    self.bytes = bytes
    self.size = size
  }
}

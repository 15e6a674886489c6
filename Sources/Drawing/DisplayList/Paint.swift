/// A colour in sRGB, with each channel from 0 to 1.
package struct SolidColour: Hashable, Sendable {
  package static let clear = SolidColour(red: 0, green: 0, blue: 0, alpha: 0)
  package static let black = SolidColour(red: 0, green: 0, blue: 0)
  package static let white = SolidColour(red: 1, green: 1, blue: 1)

  package var red: Double
  package var green: Double
  package var blue: Double
  package var alpha: Double

  package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
    self.red = red
    self.green = green
    self.blue = blue
    self.alpha = alpha
  }

  /// Makes a colour from six hexadecimal digits, such as `0xC6C6C8`.
  package init(hex: Int, alpha: Double = 1) {
    let channels = [16, 8, 0].map { Double(hex >> $0 & 0xFF) / 255 }
    self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
  }

  package func opacity(_ share: Double) -> SolidColour {
    SolidColour(red: red, green: green, blue: blue, alpha: alpha * share)
  }
}

/// What fills or strokes an outline. Its points are in the coordinates of that outline.
package enum Paint: Hashable, Sendable {
  package struct Stop: Hashable, Sendable {
    package var colour: SolidColour
    /// The place along the gradient, from 0 to 1.
    package var location: Double

    package init(_ colour: SolidColour, at location: Double) {
      self.colour = colour
      self.location = location
    }
  }

  case colour(SolidColour)
  case linear([Stop], start: Point, end: Point)
  /// The `aspect` is the height of the rings over their width.
  case radial([Stop], centre: Point, startRadius: Double, endRadius: Double, aspect: Double)
  /// Angles are in radians, clockwise from the x axis.
  case angular([Stop], centre: Point, startAngle: Double, endAngle: Double)
}

/// How a line is drawn along an outline.
package struct Stroke: Hashable, Sendable {
  package enum Cap: String, Sendable { case butt, round, square }
  package enum Join: String, Sendable { case miter, round, bevel }

  package var width: Double
  package var cap = Cap.butt
  package var join = Join.miter
  package var miterLimit = 10.0
  package var dash: [Double] = []
  package var dashPhase = 0.0

  package init(width: Double, cap: Cap = .butt, join: Join = .miter) {
    self.width = width
    self.cap = cap
    self.join = join
  }
}

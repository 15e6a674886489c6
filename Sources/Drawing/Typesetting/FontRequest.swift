import Styles

/// A font as code asks for it. Its lengths are in points.
package struct FontRequest: Hashable, Sendable {
  package enum Design: String, Sendable { case `default`, rounded, serif, monospaced }
  package enum Width: String, Sendable { case standard, condensed, compressed, expanded }

  package var size: Double
  /// The weight as in CSS, from 100 to 900.
  package var weight: Int
  package var isItalic = false
  package var design = Design.default
  package var width = Width.standard
  /// The PostScript, full or family name of a custom font. It is nil for the system font.
  package var name: String?
  /// A text style's distance from one baseline to the next. Other fonts use their own.
  package var pitch: Double?
  package var hasMonospacedDigits = false
  package var smallCaps = false

  package init(size: Double, weight: Int = 400) {
    self.size = size
    self.weight = weight
  }

  package init(_ style: TextStyle, at textSize: TextSize) {
    self.init(size: style.size(at: textSize), weight: style.weight)
    pitch = style.pitch(at: textSize)
  }

  /// The same font with numbers that are safe to work with.
  var bounded: FontRequest {
    var font = self
    font.size = size.bounded(to: 0.01...Double.longestLength)
    font.weight = min(900, max(100, weight))
    font.pitch = pitch?.bounded(to: 0.01...Double.longestLength)
    return font
  }
}

/// The heights of a font, in points. All are positive, including the descender.
package struct FontMetrics: Hashable, Sendable {
  package var ascender: Double
  package var descender: Double
  package var capHeight: Double
  package var xHeight: Double
  /// The distance from one baseline to the next.
  package var pitch: Double

  package init(ascender: Double, descender: Double, capHeight: Double, xHeight: Double, pitch: Double) {
    self.ascender = ascender
    self.descender = descender
    self.capHeight = capHeight
    self.xHeight = xHeight
    self.pitch = pitch
  }

  /// The height of one line, before it is rounded up to a pixel.
  package var lineHeight: Double { ascender + descender }

  func scaled(by factor: Double) -> FontMetrics {
    FontMetrics(
      ascender: ascender * factor, descender: descender * factor, capHeight: capHeight * factor,
      xHeight: xHeight * factor, pitch: pitch * factor)
  }
}

extension Double {
  /// No size or spacing of text is taken to be longer than this, which is several screens.
  static let longestLength = 10_000.0

  /// The nearest number in the range. NaN counts as zero.
  func bounded(to range: ClosedRange<Double> = -Double.longestLength...Double.longestLength) -> Double {
    Swift.min(range.upperBound, Swift.max(range.lowerBound, isNaN ? 0 : self))
  }
}

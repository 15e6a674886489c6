import Foundation

/// A colour as it was written: in its own space, and neither clipped nor rounded.
package struct ExactColour: Hashable, Sendable {
  package enum Space: Sendable {
    /// Both kinds of sRGB are extended, so a component may lie outside 0 to 1.
    case sRGB, linearSRGB
    case displayP3
  }

  /// Rounding to three decimals in one space causes about this much error in another, so less is taken for rounding.
  private static let gamutTolerance = 0.01

  package let space: Space
  package let red: Double
  package let green: Double
  package let blue: Double
  package let alpha: Double

  /// A component that is NaN counts as 0, so that a colour always equals itself.
  package init(_ space: Space, red: Double, green: Double, blue: Double, alpha: Double) {
    self.space = space
    self.red = red.isNaN ? 0 : red
    self.green = green.isNaN ? 0 : green
    self.blue = blue.isNaN ? 0 : blue
    self.alpha = alpha.isNaN ? 0 : alpha
  }

  package init(_ colour: RGBA) {
    func channel(at shift: UInt32) -> Double { Double(colour.value >> shift & 0xFF) / 255 }
    self.init(.sRGB, red: channel(at: 24), green: channel(at: 16), blue: channel(at: 8), alpha: colour.alpha)
  }

  package var components: [Double] { [red, green, blue] }

  /// The nearest colour that sRGB has in eight bits.
  package var rgba: RGBA {
    let converted = converted(to: .sRGB)
    return RGBA(red: converted.red, green: converted.green, blue: converted.blue, alpha: alpha)
  }

  /// Whether an iPhone can show it and sRGB cannot.
  package var isWide: Bool {
    !converted(to: .sRGB).isInRange && (space == .displayP3 || converted(to: .displayP3).isInRange)
  }

  /// Whether each component lies from 0 to 1, apart from rounding.
  package var isInRange: Bool { components.allSatisfy((-Self.gamutTolerance...1 + Self.gamutTolerance).contains) }

  /// A number that is the same for two spellings of one colour, such as `0x80` and `0.502`, and differs where a screen
  /// would show a difference.
  package var fingerprint: UInt64 {
    guard isWide else { return UInt64(rgba.value) }
    let wide = converted(to: .displayP3)
    let displayP3Flag: UInt64 = 1 << 32
    return displayP3Flag | UInt64(RGBA(red: wide.red, green: wide.green, blue: wide.blue, alpha: alpha).value)
  }

  package func converted(to target: Space) -> ExactColour {
    guard target != space else { return self }
    var light = space == .linearSRGB ? components : components.map(Self.decoded)
    if space == .displayP3 { light = Self.product(Self.displayP3ToSRGB, light) }
    if target == .displayP3 { light = Self.product(Self.sRGBToDisplayP3, light) }
    let result = target == .linearSRGB ? light : light.map(Self.encoded)
    return ExactColour(target, red: result[0], green: result[1], blue: result[2], alpha: alpha)
  }

  private static let displayP3ToSRGB = [
    [1.22494, -0.22494, 0], [-0.04206, 1.04206, 0], [-0.01964, -0.07864, 1.09828],
  ]
  private static let sRGBToDisplayP3 = [[0.82246, 0.17754, 0], [0.03319, 0.96681, 0], [0.01708, 0.07240, 0.91052]]

  private static func product(_ matrix: [[Double]], _ vector: [Double]) -> [Double] {
    matrix.map { row in zip(row, vector).map(*).reduce(0, +) }
  }

  /// Turns a component into linear light by the sRGB curve. Display P3 has the same curve, and extended spaces mirror
  /// it below 0.
  private static func decoded(_ component: Double) -> Double {
    let size = abs(component)
    return copysign(size <= 0.04045 ? size / 12.92 : pow((size + 0.055) / 1.055, 2.4), component)
  }

  /// Turns linear light into a component, as the inverse of `decoded`.
  private static func encoded(_ light: Double) -> Double {
    let size = abs(light)
    return copysign(size <= 0.003_130_8 ? size * 12.92 : 1.055 * pow(size, 1 / 2.4) - 0.055, light)
  }
}

extension Double {
  /// Reads a component with a fraction, as Xcode saves it in any region: `0.500`, `0,500` or `٠٫٥٠٠`.
  package init?(colourComponent written: String) {
    let plain = Double(written) ?? Double(String(written.map(\.inPlainNumber)))
    guard let plain, plain.isFinite else { return nil }
    self = plain
  }
}

extension Character {
  /// The ASCII for another region's digit, decimal separator or minus sign.
  fileprivate var inPlainNumber: Character {
    switch self {
    case ",", "\u{66B}": return "."
    case "\u{2212}": return "-"
    default:
      guard unicodeScalars.first?.properties.numericType == .decimal, let digit = wholeNumberValue else { return self }
      return String(digit).first ?? self
    }
  }
}

import Foundation

/// A colour in sRGB, eight bits to a channel.
package struct RGBA: Hashable, Sendable, ExpressibleByIntegerLiteral {
  /// As `0xRRGGBBAA`.
  package let value: UInt32

  package init(integerLiteral value: UInt32) { self.value = value }

  /// Each from 0 to 1. What lies outside is clipped.
  package init(red: Double, green: Double, blue: Double, alpha: Double) {
    value = [red, green, blue, alpha].reduce(0) {
      $0 << 8 | UInt32(($1.isNaN ? 0 : min(1, max(0, $1)) * 255).rounded())
    }
  }

  package init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double) {
    let (r, g, b) = (Self.linear(red), Self.linear(green), Self.linear(blue))
    self.init(
      linearRed: 1.22494 * r - 0.22494 * g, green: -0.04206 * r + 1.04206 * g,
      blue: -0.01964 * r - 0.07864 * g + 1.09828 * b, alpha: alpha)
  }

  package init(linearRed red: Double, green: Double, blue: Double, alpha: Double) {
    func encoded(_ light: Double) -> Double {
      light <= 0.003_130_8 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055
    }
    self.init(red: encoded(red), green: encoded(green), blue: encoded(blue), alpha: alpha)
  }

  package var alpha: Double { Double(value & 0xFF) / 255 }

  /// Such as `#0A84FFFF`.
  package var hex: String {
    let digits = String(value, radix: 16, uppercase: true)
    return "#" + String(repeating: "0", count: 8 - digits.utf8.count) + digits
  }

  /// Such as `#0A84FF`.
  package var opaqueHex: String { String(hex.dropLast(2)) }

  private static func linear(_ channel: Double) -> Double {
    channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
  }
}

/// A colour in each appearance.
package struct AdaptiveColour: Hashable, Sendable {
  package let light: RGBA
  package let dark: RGBA

  package init(_ light: RGBA, _ dark: RGBA? = nil) { (self.light, self.dark) = (light, dark ?? light) }
}

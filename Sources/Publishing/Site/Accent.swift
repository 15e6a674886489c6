import Foundation
import JSON

/// A brand colour, moved towards black or white just as far as each theme needs for it to be read as text.
struct Accent {
  /// WCAG's level AA asks for 4.5. The rest is a margin for a browser's rounding when it blends.
  private static let leastContrast = 4.6
  /// The surfaces in `base.css` that are nearest in lightness to text: `--hover`, in each theme.
  private static let hardestSurface = (light: Colour(0xEEEEF2), dark: Colour(0x26272E))
  /// Selected rows lay a wash of the accent under accent text. This is more of it than any stylesheet uses.
  private static let strongestWash = 0.16

  let light: Colour
  let dark: Colour

  init(_ value: Int) {
    light = Self.readable(Colour(value), on: Self.hardestSurface.light, towards: Colour(0x000000))
    dark = Self.readable(Colour(value), on: Self.hardestSurface.dark, towards: Colour(0xFFFFFF))
  }

  /// The data for the `accent` template.
  var model: JSON { ["light": light.hex, "dark": dark.hex] }

  private static func readable(_ colour: Colour, on surface: Colour, towards end: Colour) -> Colour {
    (0...100).lazy.map { colour.mixed(with: end, share: Double($0) / 100) }
      .first { $0.contrast(with: surface.mixed(with: $0, share: strongestWash)) >= leastContrast } ?? end
  }
}

/// Red, green and blue in sRGB, each from 0 to 255.
struct Colour {
  private let channels: [Int]

  init(_ value: Int) { channels = [16, 8, 0].map { value >> $0 & 0xFF } }

  private init(channels: [Int]) { self.channels = channels }

  var hex: String { "#" + channels.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined() }

  func mixed(with other: Colour, share: Double) -> Colour {
    Colour(channels: zip(channels, other.channels).map { $0 + Int((Double($1 - $0) * share).rounded()) })
  }

  /// As WCAG defines it, from 1 to 21.
  func contrast(with other: Colour) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  private var luminance: Double {
    let linear = channels.map { Double($0) / 255 }.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
  }
}

import JSON

/// A brand colour, moved towards black or white just as far as each theme needs for it to be read as text.
struct Accent {
  /// WCAG's level AA asks for 4.5. The rest is a margin for a browser's rounding when it blends.
  private static let leastContrast = 4.6
  /// The backgrounds in `base.css` that are nearest in lightness to text: `--hover`, in each theme.
  private static let hardestSurface = (light: ContrastColour(0xEEEEF2), dark: ContrastColour(0x26272E))
  /// Selected rows lay a wash of the accent under accent text. This is more of it than any stylesheet uses.
  private static let strongestWash = 0.16

  let light: ContrastColour
  let dark: ContrastColour

  init(_ value: Int) {
    light = Self.readable(ContrastColour(value), on: Self.hardestSurface.light, towards: ContrastColour(0x000000))
    dark = Self.readable(ContrastColour(value), on: Self.hardestSurface.dark, towards: ContrastColour(0xFFFFFF))
  }

  /// The data for the `accent` template.
  var model: JSON { ["light": light.hex, "dark": dark.hex] }

  private static func readable(_ colour: ContrastColour, on surface: ContrastColour, towards end: ContrastColour)
    -> ContrastColour
  {
    for percent in 0...100 {
      let candidate = colour.mixed(with: end, share: Double(percent) / 100)
      let background = surface.mixed(with: candidate, share: strongestWash)
      if candidate.contrast(with: background) >= leastContrast { return candidate }
    }
    return end
  }
}

import Styles

/// The appearance of the drawing in hand. Code that reads a colour's channels there gets those that would be painted.
package final class DrawnAppearance {
  package var isDark: Bool

  package init(isDark: Bool) { self.isDark = isDark }

  func resolving(_ colour: Colour) -> Colour {
    var side = colour.light
    side.channels = (isDark ? colour.dark : colour.light).inSRGB
    side.isExact = true
    return colour.changing { $0 = side }
  }
}

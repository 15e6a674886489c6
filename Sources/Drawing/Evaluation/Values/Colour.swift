import Catalog

/// A colour in each appearance, with the names that it came through.
package struct Colour {
  package struct Side {
    /// Red, green, blue and alpha, from 0 to 1.
    var channels: [Double]
    var space = ExactColour.Space.sRGB
    /// False where code that reads the channels back might get others, as for any space but sRGB.
    var isExact = true
    /// The nearest first.
    package var chain: [String] = []

    var value: ExactColour {
      ExactColour(space, red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
    }
  }

  package var light: Side
  package var dark: Side

  package var value: AdaptiveColour { AdaptiveColour(exactly: light.value, dark.value) }

  init(light: Side, dark: Side) { (self.light, self.dark) = (light, dark) }

  init(red: Double, green: Double, blue: Double, alpha: Double) {
    light = Side(channels: [red, green, blue, alpha])
    dark = light
  }

  init(_ value: AdaptiveColour) {
    let sides = [value.exactLight, value.exactDark].map { side in
      Side(channels: side.components + [side.alpha], space: side.space, isExact: false)
    }
    (light, dark) = (sides[0], sides[1])
  }

  /// Nil when they depend on the appearance, or are only near.
  var channels: [Double]? { light.channels == dark.channels && light.isExact ? light.channels : nil }

  /// Hue, saturation, brightness and alpha.
  var hueChannels: [Double]? {
    guard let channels, channels.allSatisfy((0...1).contains) else { return nil }
    let (red, green, blue) = (channels[0], channels[1], channels[2])
    let most = max(red, green, blue)
    let spread = most - min(red, green, blue)
    guard spread > 0 else { return [0, 0, most, channels[3]] }
    let sixths =
      most == red ? (green - blue) / spread : most == green ? (blue - red) / spread + 2 : (red - green) / spread + 4
    return [(sixths < 0 ? sixths + 6 : sixths) / 6, spread / most, most, channels[3]]
  }

  func through(_ name: String) -> Colour { changing { $0.chain.insert(name, at: 0) } }

  func changing(_ change: (inout Side) -> Void) -> Colour {
    var copy = self
    change(&copy.light)
    change(&copy.dark)
    return copy
  }
}

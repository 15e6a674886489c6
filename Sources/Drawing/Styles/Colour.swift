import Catalog
import PlainText

/// A colour in each appearance, with the names that it came through.
package struct Colour: Sendable {
  package struct Side: Sendable {
    /// Red, green, blue and alpha, from 0 to 1.
    package var channels: [Double]
    var space = ExactColour.Space.sRGB
    /// False where code that reads the channels back might get others, as for any space but sRGB.
    package var isExact = true
    /// The nearest name comes first.
    package var chain: [String] = []

    /// Red, green, blue and alpha in sRGB, each from 0 to 1.
    package var inSRGB: [Double] { (value.converted(to: .sRGB).components + [channels[3]]).map { min(max($0, 0), 1) } }

    var value: ExactColour {
      ExactColour(space, red: channels[0], green: channels[1], blue: channels[2], alpha: channels[3])
    }
  }

  /// SwiftUI's names for UIKit's colours.
  package static let swiftUINames = [
    "red": "systemRed", "orange": "systemOrange", "yellow": "systemYellow", "green": "systemGreen",
    "mint": "systemMint", "teal": "systemTeal", "cyan": "systemCyan", "blue": "systemBlue", "indigo": "systemIndigo",
    "purple": "systemPurple", "pink": "systemPink", "brown": "systemBrown", "gray": "systemGray", "black": "black",
    "white": "white", "clear": "clear", "primary": "label", "secondary": "secondaryLabel",
  ]

  package var light: Side
  package var dark: Side

  package var value: AdaptiveColour { AdaptiveColour(exactly: light.value, dark.value) }

  package init(light: Side, dark: Side) {
    self.light = light
    self.dark = dark
  }

  package init(red: Double, green: Double, blue: Double, alpha: Double) {
    light = Side(channels: [red, green, blue, alpha])
    dark = light
  }

  /// Fails unless hue, saturation and brightness lie between 0 and 1.
  package init?(hue: Double, saturation: Double, brightness: Double, alpha: Double) {
    guard [hue, saturation, brightness].allSatisfy((0...1).contains) else { return nil }
    let channels = [5.0, 3, 1].map { offset in
      let sector = (offset + hue * 6).truncatingRemainder(dividingBy: 6)
      return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
    }
    self.init(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
  }

  package init(_ value: AdaptiveColour) {
    let sides = [value.exactLight, value.exactDark].map { side in
      Side(channels: side.components + [side.alpha], space: side.space, isExact: false)
    }
    self.init(light: sides[0], dark: sides[1])
  }

  /// Finds one of the system's colours, as `Color`, `UIColor` or `NSColor` names it. The tint is the app's own choice, so
  /// it is not among them.
  package init?(system name: String, of type: String) {
    guard !name.begins(with: "tint"), type != "UIColor" || !AdaptiveColour.isOnlyInAppKit(name),
      let value = (type == "Color" ? Self.swiftUINames[name] : name).flatMap(AdaptiveColour.init(system:))
    else { return nil }
    let isPlain = ["black", "white", "clear"].contains(name)
    self = Colour(value).changing { $0.isExact = isPlain }.through("\(type).\(name)")
  }

  /// This is nil when they depend on the appearance, or are only near.
  package var channels: [Double]? { light.channels == dark.channels && light.isExact ? light.channels : nil }

  /// Hue, saturation, brightness and alpha.
  package var hueChannels: [Double]? {
    guard let channels, channels.allSatisfy((0...1).contains) else { return nil }
    let red = channels[0]
    let green = channels[1]
    let blue = channels[2]
    let most = max(red, green, blue)
    let spread = most - min(red, green, blue)
    guard spread > 0 else { return [0, 0, most, channels[3]] }
    let sixths =
      most == red ? (green - blue) / spread : most == green ? (blue - red) / spread + 2 : (red - green) / spread + 4
    return [(sixths < 0 ? sixths + 6 : sixths) / 6, spread / most, most, channels[3]]
  }

  package func through(_ name: String) -> Colour { changing { $0.chain.insert(name, at: 0) } }

  package func changing(_ change: (inout Side) -> Void) -> Colour {
    var copy = self
    change(&copy.light)
    change(&copy.dark)
    return copy
  }
}

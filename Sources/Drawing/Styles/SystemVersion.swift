/// A look of the system. iOS 17 looks like iOS 18.
package enum SystemVersion: String, CaseIterable, Sendable {
  case iOS18, iOS26

  /// Gives a system colour as this version shows it, with the alpha that it has. Other colours stay as they are.
  package func colour(_ colour: Colour) -> Colour {
    guard self == .iOS26 else { return colour }
    return Colour(light: Self.changed(colour.light), dark: Self.changed(colour.dark))
  }

  /// The light and dark values of the colours that iOS 26 changed.
  private static let changes: [String: (light: Int, dark: Int)] = [
    "systemRed": (0xFF383C, 0xFF4245), "systemOrange": (0xFF8D28, 0xFF9230), "systemYellow": (0xFFCC00, 0xFFD600),
    "systemMint": (0x00C8B3, 0x00DAC3), "systemTeal": (0x00C3D0, 0x00D2E0), "systemCyan": (0x00C0E8, 0x3CD3FE),
    "systemBlue": (0x0088FF, 0x0091FF), "systemIndigo": (0x6155F5, 0x6D7CFF), "systemPurple": (0xCB30E0, 0xDB34F2),
    "systemBrown": (0xAC7F5E, 0xB78A66),
  ]

  private static func changed(_ side: Colour.Side) -> Colour.Side {
    guard let origin = side.chain.last?.split(separator: ".").map(String.init), origin.count == 2,
      let name = origin[0] == "Color" ? Colour.swiftUINames[origin[1]] : origin[1],
      let change = changes[name], let old = Colour(system: name, of: "UIColor")
    else { return side }
    // The channels tell which appearance the side was resolved for, and whether code has since altered them.
    let channels = side.channels.prefix(3)
    let isLight = channels == old.light.channels.prefix(3)
    guard isLight || channels == old.dark.channels.prefix(3) else { return side }
    let hex = isLight ? change.light : change.dark
    var changed = side
    changed.channels = [16, 8, 0].map { Double(hex >> $0 & 0xFF) / 255 } + [side.channels[3]]
    return changed
  }
}

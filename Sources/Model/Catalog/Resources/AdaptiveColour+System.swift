import PlainText

extension AdaptiveColour {
  /// One of Apple's own colours, named with or without `Color` at the end. Those that UIKit and AppKit share have
  /// UIKit's values, as of iOS 13 to 18. Apple adjusts them between releases.
  package init?(system name: String) {
    guard let (light, dark) = Self.system[name.removingSuffix("Color") ?? name] else { return nil }
    self.init(light, dark)
  }

  package static var systemNames: [String] { system.keys.sorted() }

  /// Whether only AppKit has this colour. An iOS app may then have given the name to a colour of its own.
  package static func isOnlyInAppKit(_ name: String) -> Bool { appKit[name.removingSuffix("Color") ?? name] != nil }

  /// A colour with no dark value is the same in both appearances.
  private typealias Values = (light: RGBA, dark: RGBA?)

  private static let system: [String: Values] = uiKit.merging(appKit) { first, _ in first }

  private static let uiKit: [String: Values] = [
    "label": (0x0000_00FF, 0xFFFF_FFFF), "secondaryLabel": (0x3C3C_4399, 0xEBEB_F599),
    "tertiaryLabel": (0x3C3C_434C, 0xEBEB_F54C), "quaternaryLabel": (0x3C3C_432E, 0xEBEB_F529),
    "placeholderText": (0x3C3C_434C, 0xEBEB_F54C), "link": (0x007A_FFFF, 0x0984_FFFF),
    "separator": (0x3C3C_434A, 0x5454_5899), "opaqueSeparator": (0xC6C6_C8FF, 0x3838_3AFF),
    "systemBackground": (0xFFFF_FFFF, 0x0000_00FF), "secondarySystemBackground": (0xF2F2_F7FF, 0x1C1C_1EFF),
    "tertiarySystemBackground": (0xFFFF_FFFF, 0x2C2C_2EFF), "systemGroupedBackground": (0xF2F2_F7FF, 0x0000_00FF),
    "secondarySystemGroupedBackground": (0xFFFF_FFFF, 0x1C1C_1EFF),
    "tertiarySystemGroupedBackground": (0xF2F2_F7FF, 0x2C2C_2EFF),
    "groupTableViewBackground": (0xF2F2_F7FF, 0x0000_00FF), "tableCellGroupedBackground": (0xFFFF_FFFF, 0x1C1C_1EFF),
    "systemFill": (0x7878_8033, 0x7878_805C), "secondarySystemFill": (0x7878_8029, 0x7878_8052),
    "tertiarySystemFill": (0x7676_801F, 0x7676_803D), "quaternarySystemFill": (0x7474_8014, 0x7676_802E),
    "systemRed": (0xFF3B_30FF, 0xFF45_3AFF), "systemOrange": (0xFF95_00FF, 0xFF9F_0AFF),
    "systemYellow": (0xFFCC_00FF, 0xFFD6_0AFF), "systemGreen": (0x34C7_59FF, 0x30D1_58FF),
    "systemMint": (0x00C7_BEFF, 0x63E6_E2FF), "systemTeal": (0x30B0_C7FF, 0x40C8_E0FF),
    "systemCyan": (0x32AD_E6FF, 0x64D2_FFFF), "systemBlue": (0x007A_FFFF, 0x0A84_FFFF),
    "systemIndigo": (0x5856_D6FF, 0x5E5C_E6FF), "systemPurple": (0xAF52_DEFF, 0xBF5A_F2FF),
    "systemPink": (0xFF2D_55FF, 0xFF37_5FFF), "systemBrown": (0xA284_5EFF, 0xAC8E_68FF),
    "systemGray": (0x8E8E_93FF, nil), "systemGray2": (0xAEAE_B2FF, 0x6363_66FF),
    "systemGray3": (0xC7C7_CCFF, 0x4848_4AFF), "systemGray4": (0xD1D1_D6FF, 0x3A3A_3CFF),
    "systemGray5": (0xE5E5_EAFF, 0x2C2C_2EFF), "systemGray6": (0xF2F2_F7FF, 0x1C1C_1EFF),
    "tint": (0x007A_FFFF, 0x0A84_FFFF), "darkText": (0x0000_00FF, nil), "lightText": (0xFFFF_FF99, nil),
    "black": (0x0000_00FF, nil), "white": (0xFFFF_FFFF, nil), "clear": (0x0000_0000, nil),
    "darkGray": (0x5555_55FF, nil), "gray": (0x8080_80FF, nil), "lightGray": (0xAAAA_AAFF, nil),
    "red": (0xFF00_00FF, nil), "green": (0x00FF_00FF, nil), "blue": (0x0000_FFFF, nil), "cyan": (0x00FF_FFFF, nil),
    "yellow": (0xFFFF_00FF, nil), "magenta": (0xFF00_FFFF, nil), "orange": (0xFF80_00FF, nil),
    "purple": (0x8000_80FF, nil), "brown": (0x9966_33FF, nil),
  ]

  private static let appKit: [String: Values] = [
    "text": (0x0000_00FF, 0xFFFF_FFFF), "controlText": (0x0000_00D9, 0xFFFF_FFD9),
    "headerText": (0x0000_00D9, 0xFFFF_FFFF), "disabledControlText": (0x0000_0040, 0xFFFF_FF40),
    "textBackground": (0xFFFF_FFFF, 0x1E1E_1EFF), "controlBackground": (0xFFFF_FFFF, 0x1E1E_1EFF),
    "windowBackground": (0xECEC_ECFF, 0x3232_32FF), "control": (0xFFFF_FFFF, 0xFFFF_FF40),
    "grid": (0xE6E6_E6FF, 0x1A1A_1AFF), "controlAccent": (0x007A_FFFF, nil),
  ]
}

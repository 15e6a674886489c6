import Interpreter

/// What the provider of a dynamic colour is asked about. Only the appearance varies.
enum Traits {
  static let tables: [LibraryTable] = [
    LibraryTable("enum UIUserInterfaceStyle: Int", module: "UIKit", [.source("case unspecified, light, dark")]),
    LibraryTable(
      "enum UIAccessibilityContrast: Int", module: "UIKit", [.source("case unspecified = -1, normal, high")]),
    LibraryTable("enum UIUserInterfaceLevel: Int", module: "UIKit", [.source("case unspecified = -1, base, elevated")]),
    LibraryTable("enum ColorScheme: CaseIterable", module: "SwiftUI", [.source("case light, dark")]),
    LibraryTable(
      "struct UITraitCollection", module: "UIKit",
      [
        .source(
          """
          var userInterfaceStyle: UIUserInterfaceStyle
          /// The other traits that have been set, by their names.
          var _others: [String: Any] = [:]
          init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }
          var accessibilityContrast: UIAccessibilityContrast {
            get { _others["accessibilityContrast"] as? UIAccessibilityContrast ?? .normal }
            set { _others["accessibilityContrast"] = newValue }
          }
          var userInterfaceLevel: UIUserInterfaceLevel { .base }
          """)
      ]),
    LibraryTable(
      "struct NSAppearance", module: "AppKit",
      [
        .source(
          """
          enum Name {
            case aqua, darkAqua, vibrantLight, vibrantDark
            case accessibilityHighContrastAqua, accessibilityHighContrastDarkAqua
            case accessibilityHighContrastVibrantLight, accessibilityHighContrastVibrantDark
          }
          let name: Name
          init?(named name: Name) { self.name = name }
          func bestMatch(from names: [Name]) -> Name? { names.contains(name) ? name : _nearestMatch }
          """),
        .native("var _nearestMatch: Name?") { _ in throw Abandon("which appearance is the best match is not known") },
      ]),
  ]
}

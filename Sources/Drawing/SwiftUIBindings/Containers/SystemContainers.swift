import Catalog
import DisplayList
import Interpreter
import Styles
import SystemViews

/// The views that the system puts around an app's own: bars, lists, tabs and presentations.
enum SystemContainers {
  static let tables: [LibraryTable] = [
    NavigationStacks.tables, NavigationLinks.tables, NavigationTitles.tables, Toolbars.tables,
    Lists.tables, ListRows.tables, DisclosureGroups.tables, TabViews.tables, Sheets.tables, Alerts.tables,
  ].flatMap(\.self)
}

/// Marks the content of a sheet, whose dark backgrounds are a step lighter.
struct Elevation {
  fileprivate static let darkColours = [
    "systemBackground": 0x1C1C1E, "systemGroupedBackground": 0x1C1C1E, "secondarySystemGroupedBackground": 0x2C2C2E,
  ]
}

extension Use {
  var containerLook: ContainerLook {
    ContainerLook(
      system: environment.system, isDark: environment.isDark, textSize: environment.textSize,
      showsGlass: builder.conditions.showsGlass
    ) { [environment] name in
      guard environment.isDark, environment[Elevation.self] != nil, let hex = Elevation.darkColours[name] else {
        return environment.colour(system: name)
      }
      return SolidColour(hex: hex)
    }
  }

  /// Whether a `Visibility` says to show something. It is nil where that is left to the system.
  func visibility(_ name: String = "visibility") throws -> Bool? {
    try caseName(name).flatMap { $0 == "automatic" ? nil : $0 == "visible" }
  }
}

extension Environment {
  /// Gives text the system's own look, whatever the app has set around it.
  mutating func setSystemText(_ font: DesignToken.Font, colour: String = "label", lineLimit: Int? = 1) {
    text = TextSettings()
    text.defaultFont = font
    text.lineLimit = lineLimit
    foregrounds = colour == "label" ? [] : [Fill(system: colour)]
  }
}

extension DesignToken.Font {
  /// The system font at a size that Dynamic Type does not change.
  static func fixed(_ size: Double, weight: Int = 400) -> DesignToken.Font {
    var font = DesignToken.Font(size: size)
    font.weight = weight
    return font
  }
}

import Catalog
import DisplayList
import Styles

/// All that a picture depends on, apart from the repository.
package struct Conditions: Sendable {
  /// How large the picture is.
  package enum Sizing: Sendable {
    /// The picture is the device's screen, with its safe area.
    case screen
    /// The picture has this size and no safe area.
    case fixed(Size)
    /// The view is offered the device's width, and the picture is as large as the view then wants to be.
    case fitting
    /// The view is offered no room, and the picture is as large as the view then is.
    case smallest
    /// The picture is a screen for a view that takes all the height that it is offered, and fits any other.
    case automatic
  }

  package var device: Device
  package var sizing = Sizing.automatic
  package var system = SystemVersion.iOS26
  /// Whether the old look is that of an app which asks for it on the newest system.
  package var isInCompatibilityMode = false
  package var isDark = false
  package var isRightToLeft = false
  package var textSize = TextSize.large
  /// The language is nil for the one that the repository is developed in.
  package var language: String?
  /// Whether to draw what a snapshot library records and not what a screen shows. It records no sheet.
  package var isSnapshot = false
  /// A library records glass only if it draws the key window's hierarchy.
  package var showsGlass = true
  /// The tests of a package run outside any app, so their main bundle has no texts and no accent colour.
  package var isInsideApp = true
  /// Which of a provider's unnamed previews a snapshot shows.
  package var previewPosition: Int?
  /// How many seconds tasks get, on the virtual clock, once the view has appeared. With nil they do not start.
  package var timeOnScreen: Double?
  /// What the reader does once the view has come to rest.
  package var events: [Sketch.Event] = []
  /// With the name of a type, the picture is cut down to the first view of that type which is in sight.
  package var part: String?
  /// Whether views are to say what they are to a reader, which a picture has no use for.
  package var isInspected = false

  package init(device: Device) { self.device = device }
}

extension Conditions {
  static let newestVersion = 26

  var majorVersion: Int { system == .iOS18 && !isInCompatibilityMode ? 18 : Self.newestVersion }
}

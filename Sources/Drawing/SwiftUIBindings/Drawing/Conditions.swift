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
    /// The picture is a screen for a view that takes all the height that it is offered, and fits any other.
    case automatic
  }

  package var device: Device
  package var sizing = Sizing.automatic
  package var system = SystemVersion.iOS26
  package var isDark = false
  package var isRightToLeft = false
  package var textSize = TextSize.large
  /// The language is nil for the one that the repository is developed in.
  package var language: String?
  /// Whether to draw what a snapshot library records and not what a screen shows. It records no sheet and no glass.
  package var isSnapshot = false

  package init(device: Device) { self.device = device }
}

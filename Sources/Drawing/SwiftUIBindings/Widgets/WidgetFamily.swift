import DisplayList
import ViewLayout

/// The shapes that a widget can have, in the order of the interpreted enum's cases.
package enum WidgetFamily: String, CaseIterable, Sendable {
  case systemSmall, systemMedium, systemLarge, systemExtraLarge
  case accessoryCircular, accessoryRectangular, accessoryInline, accessoryCorner

  var position: Int { Self.allCases.firstIndex(of: self) ?? 0 }

  /// Accessories stand on the Lock Screen, without a background and without colours.
  package var isAccessory: Bool { position >= Self.accessoryCircular.position }

  /// The size on a screen of some width. Only an iPad has the extra large family.
  package func size(onScreenOf width: Double) -> Size {
    let isWide = width >= 414
    return switch self {
    case .systemSmall: isWide ? Size(width: 170, height: 170) : Size(width: 158, height: 158)
    case .systemMedium: isWide ? Size(width: 364, height: 170) : Size(width: 338, height: 158)
    case .systemLarge: isWide ? Size(width: 364, height: 382) : Size(width: 338, height: 354)
    case .systemExtraLarge: Size(width: 715, height: 342)
    case .accessoryCircular, .accessoryCorner: isWide ? Size(width: 76, height: 76) : Size(width: 72, height: 72)
    case .accessoryRectangular: isWide ? Size(width: 172, height: 76) : Size(width: 160, height: 72)
    case .accessoryInline: Size(width: isWide ? 257 : 234, height: 26)
    }
  }

  var margins: Insets { Insets(isAccessory ? 0 : 16) }

  func outline(in frame: Rect) -> Path {
    switch self {
    case .accessoryCircular, .accessoryCorner: Path(ellipseIn: frame)
    case .accessoryRectangular, .accessoryInline: Path(frame)
    default: Path(roundedRect: frame, radius: 22, isContinuous: true)
    }
  }
}

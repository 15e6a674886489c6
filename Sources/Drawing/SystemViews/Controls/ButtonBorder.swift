import DisplayList
import ViewLayout

/// The plate behind the label of a bordered button.
package enum ButtonBorder: Equatable {
  case automatic, capsule, circle
  case roundedRectangle(radius: Double?)

  /// Pads a label, and puts the view that `plate` makes for the outline behind it.
  package func around(_ label: View, look: ControlLook, plate: (@escaping (Rect) -> Path) -> View) -> View {
    let (across, down, usualRadius) = Self.metrics(of: look.size)
    let isSmall = look.size == .mini || look.size == .small
    let background = plate { frame in
      switch self {
      case .circle:
        let side = max(frame.width, frame.height)
        return Path(ellipseIn: Rect(x: frame.midX - side / 2, y: frame.midY - side / 2, width: side, height: side))
      case .roundedRectangle(let radius):
        return Path(roundedRect: frame, radius: radius ?? usualRadius, isContinuous: true)
      case .automatic where !look.isRound && !isSmall:
        return Path(roundedRect: frame, radius: usualRadius, isContinuous: true)
      case .automatic, .capsule: return Path(capsuleIn: frame, isContinuous: true)
      }
    }
    return label.padding(.horizontal, self == .circle ? down : across).padding(.vertical, down).background(background)
  }

  private static func metrics(of size: ControlLook.Size) -> (across: Double, down: Double, radius: Double) {
    switch size {
    case .mini, .small: (10, 5, 6)
    case .regular: (12, 7, 7)
    case .large, .extraLarge: (20, 15, 12)
    }
  }
}

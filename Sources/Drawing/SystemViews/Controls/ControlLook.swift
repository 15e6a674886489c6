import DisplayList
import Styles
import ViewLayout

/// What the look of every control depends on.
package struct ControlLook {
  package enum Size: Int {
    case mini, small, regular, large, extraLarge
  }

  package var system: SystemVersion
  package var isDark: Bool
  package var isEnabled: Bool
  package var size: Size
  package var tint: SolidColour

  package init(system: SystemVersion, isDark: Bool, isEnabled: Bool, size: Size, tint: SolidColour) {
    self.system = system
    self.isDark = isDark
    self.isEnabled = isEnabled
    self.size = size
    self.tint = tint
  }

  /// Whether controls are capsules, as they are from iOS 26 on.
  var isRound: Bool { system == .iOS26 }

  /// The colour of a track where it is not filled.
  var track: SolidColour { SolidColour(hex: 0x787880, alpha: isDark ? 0.36 : 0.2) }

  /// The system's secondary fill.
  var fill: SolidColour { SolidColour(hex: 0x787880, alpha: isDark ? 0.32 : 0.16) }

  /// The system's tertiary fill.
  var faintFill: SolidColour { SolidColour(hex: 0x767680, alpha: isDark ? 0.24 : 0.12) }

  var ink: SolidColour { isDark ? .white : .black }

  var faintInk: SolidColour { SolidColour(hex: isDark ? 0xEBEBF5 : 0x3C3C43, alpha: 0.3) }

  func dimmingIfDisabled(_ control: View) -> View { isEnabled ? control : control.opacity(0.5) }
}

extension View {
  /// A capsule, or a rectangle with continuous corners of a radius.
  static func plate(_ colour: SolidColour, radius: Double? = nil) -> View {
    shape { [.plate($0, colour, radius: radius)] }
  }

  /// A view of a fixed size.
  static func piece(of size: Size, paint: @escaping (Rect) -> [Item]) -> View {
    shape(sizing: { _ in size }, paint: paint)
  }

  /// A view of a fixed height that takes the width that it is offered.
  static func strip(height: Double, paint: @escaping (Rect) -> [Item]) -> View {
    shape(sizing: { Size(width: $0.width ?? 100, height: height) }, paint: paint).flipsForRightToLeft()
  }
}

extension Item {
  static func plate(_ frame: Rect, _ colour: SolidColour, radius: Double? = nil) -> Item {
    let path = radius.map { Path(roundedRect: frame, radius: $0, isContinuous: true) } ?? Path(capsuleIn: frame)
    return .fill(path, .colour(colour))
  }

  /// The white part of a switch or a slider, which a finger moves.
  static func knob(_ frame: Rect) -> Item {
    let edge = Item.plate(frame.inset(by: -0.5), SolidColour.black.opacity(0.04))
    let shadow = Effect.shadow(SolidColour.black.opacity(0.14), radius: 4, offset: Point(x: 0, y: 3))
    return .group([edge, .plate(frame, .white)], shadow)
  }
}

extension Double {
  /// The nearest number from 0 to 1.
  var asShare: Double { isNaN ? 0 : Swift.min(Swift.max(self, 0), 1) }
}

import DisplayList
import ViewLayout

extension View {
  /// The minus and the plus of a stepper.
  package static func stepper(canDecrease: Bool, canIncrease: Bool, look: ControlLook) -> View {
    let control = piece(of: Size(width: 94, height: 32)) { frame in
      func bar(at offset: Double, width: Double, height: Double, isActive: Bool) -> Item {
        let rect = Rect(x: frame.midX + offset - width / 2, y: frame.midY - height / 2, width: width, height: height)
        return .plate(rect, isActive && look.isEnabled ? look.ink : look.faintInk)
      }
      return [
        .plate(frame, look.faintFill, radius: look.isRound ? nil : 8),
        bar(at: -23.5, width: 15, height: 1.67, isActive: canDecrease),
        bar(at: 0, width: 1, height: 18, isActive: false),
        bar(at: 23.5, width: 15, height: 1.67, isActive: canIncrease),
        bar(at: 23.5, width: 1.67, height: 15, isActive: canIncrease),
      ]
    }
    return control.flipsForRightToLeft()
  }
}

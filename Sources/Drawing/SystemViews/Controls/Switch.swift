import DisplayList
import ViewLayout

extension View {
  /// The switch of a toggle. It has the look's tint while it is on.
  package static func toggleSwitch(isOn: Bool, look: ControlLook) -> View {
    let size = look.isRound ? Size(width: 63, height: 28) : Size(width: 51, height: 31)
    let knobWidth = look.isRound ? 37.0 : 27
    let off = look.isRound ? look.faintInk : look.fill
    let control = piece(of: size) { frame in
      let room = frame.inset(by: 2)
      let knob = Rect(x: isOn ? room.maxX - knobWidth : room.minX, y: room.minY, width: knobWidth, height: room.height)
      return [.plate(frame, isOn ? look.tint : off), look.isRound ? .plate(knob, .white) : .knob(knob)]
    }
    // A switch is painted two points wider than it is laid out.
    return look.dimmingIfDisabled(control.flipsForRightToLeft().padding([.trailing], -2))
  }
}

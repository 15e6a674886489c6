import DisplayList
import ViewLayout

extension View {
  /// A slider whose knob stands at a share of its way.
  package static func slider(at share: Double, look: ControlLook) -> View {
    let knob = look.isRound ? Size(width: 37, height: 24) : Size(width: 27, height: 27)
    let thickness = look.isRound ? 6.0 : 4
    let control = strip(height: 31) { frame in
      let travelled = max(frame.width - knob.width, 0) * share.asShare
      let track = Rect(x: frame.minX, y: frame.midY - thickness / 2, width: frame.width, height: thickness)
      let filled = Rect(origin: track.origin, size: Size(width: travelled + knob.width / 2, height: thickness))
      let corner = Point(x: frame.minX + travelled, y: frame.midY - knob.height / 2)
      return [.plate(track, look.track), .plate(filled, look.tint), .knob(Rect(origin: corner, size: knob))]
    }
    return look.dimmingIfDisabled(control)
  }
}

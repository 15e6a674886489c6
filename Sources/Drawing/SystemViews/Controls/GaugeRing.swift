import DisplayList
import ViewLayout

extension View {
  /// A round gauge. A closed ring is filled for a share of its way, and an open one has a dot there.
  package static func gaugeRing(at share: Double, isClosed: Bool, colour: SolidColour) -> View {
    let stroke = Stroke(width: 5.5, cap: .round)
    let start = isClosed ? -Double.pi / 2 : Double.pi * 5 / 6
    let sweep = isClosed ? Double.pi * 2 : Double.pi * 4 / 3
    return piece(of: Size(width: 58, height: 58)) { frame in
      let radius = (frame.width - stroke.width) / 2
      func arc(to share: Double, _ colour: SolidColour) -> Item {
        var path = Path()
        path.addArc(
          centre: frame.centre, radius: radius, startAngle: start, endAngle: start + sweep * share, clockwise: false)
        return .stroke(path, .colour(colour), stroke)
      }
      let track = arc(to: 1, colour.opacity(0.3))
      if isClosed { return share > 0 ? [track, arc(to: share.asShare, colour)] : [track] }
      let dot = Rect(origin: frame.centre.moved(by: radius, atAngle: start + sweep * share.asShare), size: .zero)
      return [track, .plate(dot.inset(by: -4), colour)]
    }
  }
}

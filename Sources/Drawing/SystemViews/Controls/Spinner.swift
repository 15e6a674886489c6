import DisplayList
import ViewLayout

extension View {
  /// The spokes of an activity indicator, standing still. Without a colour, they are grey.
  package static func spinner(colour: SolidColour?, look: ControlLook) -> View {
    let sides: [ControlLook.Size: Double] = [.mini: 10, .small: 14, .large: 37, .extraLarge: 37]
    let side = sides[look.size] ?? 20
    let colour = colour ?? look.faintInk.opacity(2)
    let strengths = [0.27, 0.27, 0.27, 0.27, 0.85, 0.7, 0.56, 0.41]
    let stroke = Stroke(width: side * 0.133, cap: .round)
    return shape(sizing: { _ in Size(width: side, height: side) }) { frame in
      strengths.enumerated().map { position, strength in
        let angle = -Double(position) * .pi / 4
        let inner = frame.centre.moved(by: side * 0.233, atAngle: -angle)
        let outer = frame.centre.moved(by: side * 0.433, atAngle: -angle)
        return .stroke(Path([.move(inner), .line(outer)]), .colour(colour.opacity(strength)), stroke)
      }
    }
  }
}

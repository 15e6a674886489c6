import DisplayList
import ViewLayout

extension View {
  /// The spokes of an activity indicator, standing still. Without a colour, they are grey.
  ///
  /// - Parameter textScale: The size of body text over its usual size. The indicator grows with it.
  package static func spinner(colour: SolidColour?, textScale: Double, look: ControlLook) -> View {
    let sides: [ControlLook.Size: Double] = [.mini: 10, .small: 14, .large: 37, .extraLarge: 37]
    let side = ((sides[look.size] ?? 20) * min(textScale, 2)).rounded()
    let colour = colour ?? look.faintInk.opacity(2)
    // The spokes run clockwise from the one that points right.
    let strengths = [0.27, 0.41, 0.56, 0.7, 0.85, 0.27, 0.27, 0.27]
    let stroke = Stroke(width: side * 0.11, cap: .round)
    return piece(of: Size(width: side, height: side)) { frame in
      strengths.enumerated().map { position, strength in
        let angle = Double(position) * .pi / 4
        let inner = frame.centre.moved(by: side * 0.24, atAngle: angle)
        let outer = frame.centre.moved(by: side * 0.445, atAngle: angle)
        return .stroke(Path([.move(inner), .line(outer)]), .colour(colour.opacity(strength)), stroke)
      }
    }
  }
}

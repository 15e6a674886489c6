import DisplayList
import ViewLayout

extension View {
  /// The button of a colour picker: the colour, in a ring of all hues.
  package static func colourWell(_ colour: SolidColour) -> View {
    let hues = [0xE5484D, 0xD548E5, 0x4870E5, 0x48CFE5, 0x6FE548, 0xE5DD48, 0xE5484D]
    let stops = hues.enumerated().map { Paint.Stop(SolidColour(hex: $1), at: Double($0) / 6) }
    return piece(of: Size(width: 28, height: 28)) { frame in
      let rainbow = Paint.angular(stops, centre: frame.centre, startAngle: 0, endAngle: .pi * 2)
      return [
        .stroke(Path(ellipseIn: frame.inset(by: 1.5)), rainbow, Stroke(width: 3)), .plate(frame.inset(by: 5), colour),
      ]
    }
  }
}

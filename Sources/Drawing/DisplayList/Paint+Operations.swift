extension Paint {
  /// The same paint, moved by an offset.
  package func applying(_ offset: Point) -> Paint {
    let moved = Transform(tx: offset.x, ty: offset.y).apply(to:)
    return switch self {
    case .colour: self
    case .linear(let stops, let start, let end): .linear(stops, start: moved(start), end: moved(end))
    case .radial(let stops, let centre, let start, let end, let aspect):
      .radial(stops, centre: moved(centre), startRadius: start, endRadius: end, aspect: aspect)
    case .angular(let stops, let centre, let start, let end):
      .angular(stops, centre: moved(centre), startAngle: start, endAngle: end)
    }
  }

  package func opacity(_ share: Double) -> Paint {
    func faded(_ stops: [Stop]) -> [Stop] { stops.map { Stop($0.colour.opacity(share), at: $0.location) } }
    return switch self {
    case .colour(let colour): .colour(colour.opacity(share))
    case .linear(let stops, let start, let end): .linear(faded(stops), start: start, end: end)
    case .radial(let stops, let centre, let start, let end, let aspect):
      .radial(faded(stops), centre: centre, startRadius: start, endRadius: end, aspect: aspect)
    case .angular(let stops, let centre, let start, let end):
      .angular(faded(stops), centre: centre, startAngle: start, endAngle: end)
    }
  }
}

extension Effect {
  /// Gives everything one colour, and keeps its shape.
  package static func tint(_ colour: SolidColour) -> Effect { .colourMatrix(colour.tintMatrix) }
}

extension SolidColour {
  var tintMatrix: [Double] {
    let colours: [Double] = [red, green, blue].flatMap { [0, 0, 0, 0, $0] }
    return colours + [0, 0, 0, alpha, 0]
  }
}

extension Item {
  /// Paints the shape of an image, as iOS draws a template.
  package static func template(_ picture: Picture, in rect: Rect, paint: Paint) -> Item {
    .group([.fill(Path(rect), paint)], .mask([.image(picture, rect)]))
  }
}

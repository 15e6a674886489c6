import DisplayList

/// The shape of a point, in the order in which Charts hands them out to series.
package enum MarkSymbol: String, CaseIterable, Sendable {
  case circle, square, triangle, diamond, pentagon, plus, cross, asterisk

  package func path(in frame: Rect) -> Path {
    let radius = frame.width / 2
    return switch self {
    case .circle: Path(ellipseIn: frame)
    case .square: Path(frame.inset(by: radius * 0.1))
    case .triangle: Self.polygon(corners: 3, radii: [radius * 1.3], around: frame.centre)
    case .diamond: Self.polygon(corners: 4, radii: [radius * 1.2], around: frame.centre)
    case .pentagon: Self.polygon(corners: 5, radii: [radius * 1.1], around: frame.centre)
    case .plus: Self.polygon(corners: 8, radii: [radius * 1.3, radius * 0.5], around: frame.centre)
    case .cross: Self.plus.path(in: frame).applying(Transform(rotation: .pi / 4).about(frame.centre))
    case .asterisk: Self.polygon(corners: 12, radii: [radius * 1.3, radius * 0.5], around: frame.centre)
    }
  }

  /// The corners take the radii in turn, starting at the top.
  private static func polygon(corners: Int, radii: [Double], around centre: Point) -> Path {
    var path = Path()
    for corner in 0..<corners {
      let angle = 2 * Double.pi * (Double(corner) / Double(corners) - 0.25)
      path.addLine(to: centre.moved(by: radii[corner % radii.count], atAngle: angle))
    }
    path.elements.append(.close)
    return path
  }
}

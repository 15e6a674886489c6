import Foundation

extension Path {
  /// Where the next line or curve would start.
  package var currentPoint: Point? {
    guard elements.last == .close else { return elements.last?.end }
    for case .move(let start) in elements.reversed() { return start }
    return nil
  }

  package mutating func move(to point: Point) { elements.append(.move(point)) }

  /// Adds a line. An empty path only moves there.
  package mutating func addLine(to point: Point) { elements.append(elements.isEmpty ? .move(point) : .line(point)) }

  package mutating func append(_ other: Path) { elements += other.elements }

  /// Adds an arc, and a line to its start, as Core Graphics does.
  ///
  /// Angles are in radians. `clockwise` means towards smaller angles, which looks anticlockwise when y points down.
  package mutating func addArc(centre: Point, radius: Double, startAngle: Double, endAngle: Double, clockwise: Bool) {
    let turn = 2 * Double.pi
    var sweep = clockwise ? startAngle - endAngle : endAngle - startAngle
    guard sweep.isFinite else { return }
    if sweep < 0 {
      // A whole turn against the direction is a whole circle too.
      let rest = sweep.truncatingRemainder(dividingBy: turn)
      sweep = rest > -1e-9 && sweep < -1 ? turn : rest + turn
    } else if sweep > 2 * turn {
      sweep = turn + sweep.truncatingRemainder(dividingBy: turn)
    }
    addLine(to: centre.moved(by: radius, atAngle: startAngle))
    let placement = Transform(a: radius, d: radius, tx: centre.x, ty: centre.y)
    addUnitArc(from: startAngle, sweep: clockwise ? -sweep : sweep, placement: placement)
  }

  /// Rounds the corner that the current point makes with the two others, as Core Graphics does.
  package mutating func addArc(tangent1 corner: Point, tangent2 next: Point, radius: Double) {
    guard let start = currentPoint, start != corner, corner != next, radius > 0 else { return addLine(to: corner) }
    let heading = start.angle(to: corner)
    let bend = (corner.angle(to: next) - heading).remainder(dividingBy: 2 * .pi)
    guard abs(sin(bend)) > 1e-9 else { return addLine(to: corner) }
    let touch = corner.moved(by: -radius * tan(abs(bend) / 2), atAngle: heading)
    let inwards = heading + (bend > 0 ? Double.pi : -Double.pi) / 2
    let centre = touch.moved(by: radius, atAngle: inwards)
    addLine(to: touch)
    addUnitArc(from: inwards + .pi, sweep: bend, placement: Transform(a: radius, d: radius, tx: centre.x, ty: centre.y))
  }

  /// Adds the curves of an arc of the unit circle, transformed. The path must already be at the arc's start.
  mutating func addUnitArc(from start: Double, sweep: Double, placement: Transform) {
    guard abs(sweep) > 1e-12, abs(sweep) < 16 else { return }
    let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
    let step = sweep / Double(count)
    let handle = 4 * tan(step / 4) / 3
    for index in 0..<count {
      let from = start + step * Double(index)
      let end = Point.zero.moved(by: 1, atAngle: from + step)
      let first = Point.zero.moved(by: 1, atAngle: from).moved(by: handle, atAngle: from + .pi / 2)
      let second = end.moved(by: -handle, atAngle: from + step + .pi / 2)
      elements.append(
        .curve(placement.apply(to: end), control1: placement.apply(to: first), control2: placement.apply(to: second)))
    }
  }
}

extension Path.Element {
  var end: Point? {
    switch self {
    case .move(let end), .line(let end), .quadCurve(let end, _), .curve(let end, _, _): end
    case .close: nil
    }
  }

  var isFinite: Bool {
    switch self {
    case .move(let end), .line(let end): end.isFinite
    case .quadCurve(let end, let control): end.isFinite && control.isFinite
    case .curve(let end, let first, let second): end.isFinite && first.isFinite && second.isFinite
    case .close: true
    }
  }
}

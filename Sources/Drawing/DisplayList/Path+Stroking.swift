import Foundation

extension Path {
  /// The outline of what the stroke would paint. It overlaps itself, so it must be filled by the non-zero rule.
  package func stroked(_ stroke: Stroke) -> Path {
    guard stroke.width > 0, stroke.width.isFinite else { return Path() }
    var outliner = Outliner(stroke: stroke)
    let contours = contours
    let pattern = stroke.dashPattern(along: self)
    for contour in contours {
      if pattern.isEmpty {
        outliner.add(contour.polyline, isClosed: contour.isClosed)
      } else {
        for dash in dashes(of: contour.polyline, pattern: pattern, phase: stroke.dashPhase) {
          outliner.add(dash, isClosed: false)
        }
      }
    }
    return outliner.outline
  }

  private func dashes(of points: [Point], pattern: [Double], phase: Double) -> [[Point]] {
    let period = pattern.reduce(0, +)
    let offset = phase.isFinite ? phase.truncatingRemainder(dividingBy: period) : 0
    var index = 0
    var left = pattern[0] - (offset < 0 ? offset + period : offset)
    while left < 0 {
      index += 1
      left += pattern[index % pattern.count]
    }
    var found: [[Point]] = []
    var run = Array(points.prefix(1))
    for (start, end) in zip(points, points.dropFirst()) {
      let length = start.distance(to: end)
      while left < length {
        let cut = start.towards(end, by: left / length)
        if index.isMultiple(of: 2) { found.append(run.last == cut ? run : run + [cut]) }
        run = [cut]
        index += 1
        left += pattern[index % pattern.count]
      }
      left -= length
      run.append(end)
    }
    return index.isMultiple(of: 2) ? found + [run] : found
  }
}

extension Stroke {
  /// More dashes than this on one path are too fine to see, and are drawn as a solid line.
  private static let mostDashes = 5000.0

  /// An even number of lengths, painted and skipped in turn, or none for a solid line.
  func dashPattern(along path: Path) -> [Double] {
    let period = dash.reduce(0, +)
    guard period >= 0.01, period < 1e9, dash.count <= 64, dash.allSatisfy({ $0 >= 0 }) else { return [] }
    let length = path.contours.flatMap(\.segments).reduce(0) { $0 + $1.length }
    guard length / period * Double(dash.count) < 2 * Stroke.mostDashes else { return [] }
    return dash.count.isMultiple(of: 2) ? dash : dash + dash
  }
}

/// Walks up one side of each line, and back down the other.
private struct Outliner {
  let stroke: Stroke
  var outline = Path()

  private var radius: Double { stroke.width / 2 }

  mutating func add(_ points: [Point], isClosed: Bool) {
    guard let first = points.first else { return }
    if points.count == 1 {
      let dot = Rect(origin: first, size: .zero).inset(by: -radius)
      if stroke.cap != .butt { outline.append(stroke.cap == .round ? Path(ellipseIn: dot) : Path(dot)) }
      return
    }
    for (index, side) in [points, points.reversed()].enumerated() {
      let headings = zip(side, side.dropFirst()).map { $0.angle(to: $1) }
      let last = headings[headings.count - 1]
      if isClosed || index == 0 { outline.move(to: beside(side[0], heading: headings[0])) }
      for corner in 1..<headings.count { join(at: side[corner], from: headings[corner - 1], to: headings[corner]) }
      if isClosed {
        join(at: side[0], from: last, to: headings[0])
      } else {
        cap(at: side[side.count - 1], heading: last)
      }
      if isClosed || index == 1 { outline.elements.append(.close) }
    }
  }

  private func beside(_ point: Point, heading: Double) -> Point { point.moved(by: radius, atAngle: heading - .pi / 2) }

  private mutating func join(at corner: Point, from before: Double, to after: Double) {
    let bend = (after - before).remainder(dividingBy: 2 * .pi)
    let stretch = 1 / cos(bend / 2)
    let tip = corner.moved(by: radius * stretch, atAngle: before + bend / 2 - .pi / 2)
    // The slight bends between the chords of a curve need no join.
    if abs(bend) < 0.3 { return outline.addLine(to: tip) }
    outline.addLine(to: beside(corner, heading: before))
    if bend < 0 {
      outline.addLine(to: corner)
    } else if stroke.join == .round {
      return turn(about: corner, heading: before, by: bend)
    } else if stroke.join == .miter, stretch <= stroke.miterLimit {
      outline.addLine(to: tip)
    }
    outline.addLine(to: beside(corner, heading: after))
  }

  private mutating func cap(at point: Point, heading: Double) {
    let end = stroke.cap == .square ? point.moved(by: radius, atAngle: heading) : point
    outline.addLine(to: beside(end, heading: heading))
    if stroke.cap == .round { return turn(about: end, heading: heading, by: .pi) }
    outline.addLine(to: beside(end, heading: heading + .pi))
  }

  private mutating func turn(about centre: Point, heading: Double, by sweep: Double) {
    let placement = Transform(a: radius, d: radius, tx: centre.x, ty: centre.y)
    outline.addUnitArc(from: heading - .pi / 2, sweep: sweep, placement: placement)
  }
}

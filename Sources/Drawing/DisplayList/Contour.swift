/// One connected run of a path.
struct Contour {
  var segments: [Segment] = []
  var isClosed = false

  /// The corners of a line that follows the contour closely, with no point twice in a row.
  var polyline: [Point] {
    guard let first = segments.first else { return [] }
    var points = [first.start]
    for point in segments.flatMap(\.samples) where point.distance(to: points[points.count - 1]) > 1e-9 {
      points.append(point)
    }
    return points
  }
}

/// A line or a cubic curve.
struct Segment {
  let start: Point
  let controls: (first: Point, second: Point)?
  let end: Point

  var element: Path.Element { controls.map { .curve(end, control1: $0.first, control2: $0.second) } ?? .line(end) }

  func point(at time: Double) -> Point { split(at: time).before.end }

  func split(at time: Double) -> (before: Segment, after: Segment) {
    guard let controls else {
      let cut = start.towards(end, by: time)
      return (Segment(start: start, controls: nil, end: cut), Segment(start: cut, controls: nil, end: end))
    }
    let first = start.towards(controls.first, by: time)
    let middle = controls.first.towards(controls.second, by: time)
    let last = controls.second.towards(end, by: time)
    let arriving = first.towards(middle, by: time)
    let leaving = middle.towards(last, by: time)
    let cut = arriving.towards(leaving, by: time)
    return (
      Segment(start: start, controls: (first, arriving), end: cut),
      Segment(start: cut, controls: (leaving, last), end: end)
    )
  }

  /// Points at even times after the start, close enough that their chords stray by less than a tenth of a point.
  var samples: [Point] {
    guard let controls else { return [end] }
    let span = start.distance(to: controls.first) + controls.first.distance(to: controls.second)
    let wanted = 2 * (span + controls.second.distance(to: end)).squareRoot()
    let count = wanted < 48 ? max(6, Int(wanted)) : 48
    return (1...count).map { point(at: Double($0) / Double(count)) }
  }

  /// The length of the chord that leads to each sample.
  private var chords: [Double] {
    let points = samples
    return zip([start] + points, points).map { $0.distance(to: $1) }
  }

  var length: Double { chords.reduce(0, +) }

  /// The piece between two distances from the start.
  func piece(from lower: Double, to upper: Double) -> Segment {
    let last = time(atDistance: upper)
    return split(at: last).before.split(at: last > 0 ? time(atDistance: lower) / last : 0).after
  }

  private func time(atDistance distance: Double) -> Double {
    let chords = chords
    var left = max(0, distance)
    for (index, chord) in chords.enumerated() {
      if left < chord { return (Double(index) + left / chord) / Double(chords.count) }
      left -= chord
    }
    return 1
  }

  /// The ends, and the points at which the curve turns back along an axis.
  var extremes: [Point] {
    guard let controls else { return [start, end] }
    let across = Segment.turningTimes(start.x, controls.first.x, controls.second.x, end.x)
    let down = Segment.turningTimes(start.y, controls.first.y, controls.second.y, end.y)
    return [start, end] + (across + down).filter { $0 > 0 && $0 < 1 }.map(point(at:))
  }

  private static func turningTimes(_ start: Double, _ first: Double, _ second: Double, _ end: Double) -> [Double] {
    let square: Double = end - start + 3 * (first - second)
    let linear: Double = 2 * (start - 2 * first + second)
    let constant = first - start
    guard abs(square) > 1e-9 else { return [-constant / linear] }
    let root = (linear * linear - 4 * square * constant).squareRoot()
    return [(root - linear) / (2 * square), (-root - linear) / (2 * square)]
  }
}

extension Path {
  /// The runs of the path. Elements that are not finite are left out.
  var contours: [Contour] {
    var found: [Contour] = []
    var open = Contour()
    var current: Point?
    for element in elements where element.isFinite {
      guard let start = current ?? element.end else { continue }
      current = element.end ?? open.segments.first?.start ?? start
      switch element {
      case .move:
        found.append(open)
        open = Contour()
      case .line(let end):
        open.segments.append(Segment(start: start, controls: nil, end: end))
      case .quadCurve(let end, let control):
        let controls = (start.towards(control, by: 2 / 3), end.towards(control, by: 2 / 3))
        open.segments.append(Segment(start: start, controls: controls, end: end))
      case .curve(let end, let first, let second):
        open.segments.append(Segment(start: start, controls: (first, second), end: end))
      case .close:
        if let end = current, end != start { open.segments.append(Segment(start: start, controls: nil, end: end)) }
        open.isClosed = true
        found.append(open)
        open = Contour()
      }
    }
    return (found + [open]).filter { !$0.segments.isEmpty }
  }
}

extension Path {
  /// The smallest rectangle that holds the outline, without its control points. It is zero for an empty path.
  package var bounds: Rect { Rect(around: contours.flatMap(\.segments).flatMap(\.extremes)) ?? .zero }

  /// Whether filling the path would paint the point.
  package func contains(_ point: Point, isEvenOdd: Bool = false) -> Bool {
    var winding = 0
    for points in contours.map(\.polyline) {
      for (start, end) in zip(points, points.dropFirst() + points.prefix(1))
      where (start.y <= point.y) != (end.y <= point.y) {
        let crossing = start.towards(end, by: (point.y - start.y) / (end.y - start.y))
        if crossing.x > point.x { winding += end.y > start.y ? 1 : -1 }
      }
    }
    return isEvenOdd ? !winding.isMultiple(of: 2) : winding != 0
  }

  /// The part between two shares of the path's length.
  package func trimmed(from: Double, to: Double) -> Path {
    guard from < to else { return Path() }
    if from <= 0, to >= 1 { return self }
    let contours = contours
    let total = contours.flatMap(\.segments).reduce(0) { $0 + $1.length }
    var lower = max(0, from) * total
    var upper = min(1, to) * total
    var result = Path()
    for contour in contours {
      var hasStarted = false
      let isStartKept = lower <= 0
      for segment in contour.segments {
        let length = segment.length
        if lower < length - 1e-9, upper > 1e-9 {
          let piece = segment.piece(from: lower, to: upper)
          if !hasStarted { result.move(to: piece.start) }
          hasStarted = true
          result.elements.append(piece.element)
        }
        lower -= length
        upper -= length
      }
      if contour.isClosed, hasStarted, isStartKept, upper >= 0 { result.elements.append(.close) }
    }
    return result
  }
}

import Foundation

extension Point {
  package var isFinite: Bool { x.isFinite && y.isFinite }

  package func distance(to other: Point) -> Double { hypot(other.x - x, other.y - y) }

  /// The point that lies a share of the way to the other.
  package func towards(_ other: Point, by share: Double) -> Point {
    Point(x: x + (other.x - x) * share, y: y + (other.y - y) * share)
  }

  /// The point at a distance from this one. Angles are in radians, clockwise from the x axis.
  package func moved(by distance: Double, atAngle angle: Double) -> Point {
    Point(x: x + distance * cos(angle), y: y + distance * sin(angle))
  }

  package func angle(to other: Point) -> Double { atan2(other.y - y, other.x - x) }
}

extension Rect {
  /// The smallest rectangle that holds the finite ones among the points, if there are any.
  package init?(around points: [Point]) {
    guard var low = points.first(where: \.isFinite) else { return nil }
    var high = low
    for point in points where point.isFinite {
      low = Point(x: min(low.x, point.x), y: min(low.y, point.y))
      high = Point(x: max(high.x, point.x), y: max(high.y, point.y))
    }
    self.init(x: low.x, y: low.y, width: high.x - low.x, height: high.y - low.y)
  }

  /// The corners, clockwise from the origin.
  package var corners: [Point] { [origin, Point(x: maxX, y: minY), Point(x: maxX, y: maxY), Point(x: minX, y: maxY)] }

  /// The area that both rectangles cover, if there is any.
  package func intersection(_ other: Rect) -> Rect? {
    let left = max(minX, other.minX)
    let top = max(minY, other.minY)
    let right = min(maxX, other.maxX)
    let bottom = min(maxY, other.maxY)
    guard right > left, bottom > top else { return nil }
    return Rect(x: left, y: top, width: right - left, height: bottom - top)
  }

  /// The smallest upright rectangle that holds this one after the transform.
  package func applying(_ transform: Transform) -> Rect {
    Rect(around: corners.map(transform.apply(to:))) ?? .zero
  }
}

extension Transform {
  /// Turns clockwise by an angle in radians.
  package init(rotation angle: Double) { self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle)) }

  package init(scaleX: Double, y: Double) { self.init(a: scaleX, d: y) }

  /// Stretches one rectangle over another. An axis without length is only moved.
  package init(from source: Rect, to target: Rect) {
    let across = source.width == 0 ? 1 : target.width / source.width
    let down = source.height == 0 ? 1 : target.height / source.height
    self.init(a: across, d: down, tx: target.minX - source.minX * across, ty: target.minY - source.minY * down)
  }

  /// The same transform, with the anchor in the place of the origin.
  package func about(_ anchor: Point) -> Transform {
    Transform(tx: -anchor.x, ty: -anchor.y).then(self).then(Transform(tx: anchor.x, ty: anchor.y))
  }

  /// The transform that undoes this one, unless this one flattens the plane or is not finite.
  package var inverted: Transform? {
    let determinant = a * d - b * c
    guard determinant.isNormal, tx.isFinite, ty.isFinite else { return nil }
    let linear = Transform(a: d / determinant, b: -b / determinant, c: -c / determinant, d: a / determinant)
    return Transform(tx: -tx, ty: -ty).then(linear)
  }
}

/// A place in points. The y axis points down.
package struct Point: Hashable, Sendable {
  package static let zero = Point(x: 0, y: 0)

  package var x: Double
  package var y: Double

  package init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }
}

/// A width and a height in points.
package struct Size: Hashable, Sendable {
  package static let zero = Size(width: 0, height: 0)

  package var width: Double
  package var height: Double

  package init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }
}

/// An upright rectangle, whose origin is its top left corner.
package struct Rect: Hashable, Sendable {
  package static let zero = Rect(origin: .zero, size: .zero)

  package var origin: Point
  package var size: Size

  package init(origin: Point, size: Size) {
    self.origin = origin
    self.size = size
  }

  package init(x: Double, y: Double, width: Double, height: Double) {
    self.init(origin: Point(x: x, y: y), size: Size(width: width, height: height))
  }

  package var width: Double { size.width }
  package var height: Double { size.height }
  package var minX: Double { origin.x }
  package var minY: Double { origin.y }
  package var midX: Double { origin.x + size.width / 2 }
  package var midY: Double { origin.y + size.height / 2 }
  package var maxX: Double { origin.x + size.width }
  package var maxY: Double { origin.y + size.height }
  package var centre: Point { Point(x: midX, y: midY) }

  package func offset(x: Double, y: Double) -> Rect { Rect(x: minX + x, y: minY + y, width: width, height: height) }

  /// Moves each edge inwards. The size stops at zero.
  package func inset(by amount: Double) -> Rect {
    Rect(x: minX + amount, y: minY + amount, width: max(0, width - 2 * amount), height: max(0, height - 2 * amount))
  }

  package func union(_ other: Rect) -> Rect {
    let left = min(minX, other.minX)
    let top = min(minY, other.minY)
    return Rect(x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }
}

/// An affine transform, with the fields of `CGAffineTransform`.
package struct Transform: Hashable, Sendable {
  package static let identity = Transform()

  package var a: Double
  package var b: Double
  package var c: Double
  package var d: Double
  package var tx: Double
  package var ty: Double

  package init(a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 1, tx: Double = 0, ty: Double = 0) {
    self.a = a
    self.b = b
    self.c = c
    self.d = d
    self.tx = tx
    self.ty = ty
  }

  package func apply(to point: Point) -> Point {
    Point(x: a * point.x + c * point.y + tx, y: b * point.x + d * point.y + ty)
  }

  /// The transform that applies this one first, and then the other.
  package func then(_ other: Transform) -> Transform {
    let origin = other.apply(to: Point(x: tx, y: ty))
    return Transform(
      a: a * other.a + b * other.c, b: a * other.b + b * other.d,
      c: c * other.a + d * other.c, d: c * other.b + d * other.d,
      tx: origin.x, ty: origin.y)
  }
}

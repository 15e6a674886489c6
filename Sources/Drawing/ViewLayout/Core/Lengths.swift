import DisplayList

extension Double {
  /// No placed view is larger, or further from the origin. It is far beyond any picture, and keeps pixels exact.
  static let farthest = 1e7

  /// Sums of fractions that should be equal differ by far less than this, and nobody can see it.
  static let tolerance = 0.001

  /// The number as a length, which may be infinite but is neither negative nor NaN.
  var asLength: Double { self > 0 ? self : 0 }

  /// The number as a finite coordinate. NaN becomes zero.
  var asCoordinate: Double { isNaN ? 0 : clamped(from: -.farthest, to: .farthest) }

  /// The nearest number within the limits. The lower limit wins if they contradict each other.
  func clamped(from lower: Double, to upper: Double) -> Double { Swift.max(lower, Swift.min(self, upper)) }
}

extension Size {
  var asLengths: Size { Size(width: width.asLength, height: height.asLength) }
}

extension Rect {
  /// The rectangle with finite coordinates and no negative length.
  package var bounded: Rect {
    Rect(
      x: minX.asCoordinate, y: minY.asCoordinate,
      width: width.asLength.asCoordinate, height: height.asLength.asCoordinate)
  }

  /// Whether the rectangles overlap or touch.
  func meets(_ other: Rect) -> Bool {
    minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY
  }

  /// The point at these shares of the width and the height, as with SwiftUI's `UnitPoint`.
  package func point(atUnit unit: Point) -> Point { Point(x: minX + unit.x * width, y: minY + unit.y * height) }
}

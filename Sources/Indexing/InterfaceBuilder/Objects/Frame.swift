import XML

/// A rectangle, in points.
package struct Frame: Hashable, Sendable {
  package var x, y, width, height: Double

  package init(x: Double = 0, y: Double = 0, width: Double, height: Double) {
    self.x = x
    self.y = y
    self.width = max(0, width)
    self.height = max(0, height)
  }

  /// Reads a `<rect>` or a `<size>`.
  package init?(_ element: IBElement?) {
    guard let element, let width = element.number("width"), let height = element.number("height") else { return nil }
    self.init(x: element.number("x") ?? 0, y: element.number("y") ?? 0, width: width, height: height)
  }

  package var maxX: Double { x + width }
  package var maxY: Double { y + height }
  package var midX: Double { x + width / 2 }
  package var midY: Double { y + height / 2 }
  package var isEmpty: Bool { width <= 0 || height <= 0 }
  package var inWords: String { "x \(x.brief), y \(y.brief), \(width.brief) × \(height.brief)" }

  package func inset(x across: Double, y down: Double) -> Frame {
    Frame(x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down)
  }

  package func intersection(_ other: Frame) -> Frame {
    let left = max(x, other.x)
    let top = max(y, other.y)
    return Frame(x: left, y: top, width: min(maxX, other.maxX) - left, height: min(maxY, other.maxY) - top)
  }

  package func union(_ other: Frame) -> Frame {
    let left = min(x, other.x)
    let top = min(y, other.y)
    return Frame(x: left, y: top, width: max(maxX, other.maxX) - left, height: max(maxY, other.maxY) - top)
  }

  /// A rectangle of this size around the same centre.
  package func centring(width: Double, height: Double) -> Frame {
    Frame(x: midX - width / 2, y: midY - height / 2, width: width, height: height)
  }
}

extension IBElement {
  /// The view's frame in its parent, as Xcode last solved it.
  package var frame: Frame? { Frame(child(key: "frame")) }
}

import DisplayList
import LinearSolving
import ViewLayout

/// How a frame follows the size of its parent.
package struct Autoresizing {
  typealias Span = (start: LinearExpression, length: LinearExpression)

  package static let fixed = Autoresizing(mask: 0, parentSize: .zero)

  private let mask: Int
  private let parentSize: Size

  /// - Parameter mask: UIKit's bits: the left margin, the width and the right margin, and then the same downwards.
  /// - Parameter parentSize: The size in which the frame has its present value.
  package init(mask: Int, parentSize: Size) {
    self.mask = mask
    self.parentSize = parentSize
  }

  package func frame(_ frame: Rect, in size: Size) -> Rect {
    let across = span(of: frame, along: .horizontal, in: LinearExpression(size.width))
    let down = span(of: frame, along: .vertical, in: LinearExpression(size.height))
    return Rect(
      x: across.start.constant, y: down.start.constant, width: max(0, across.length.constant),
      height: max(0, down.length.constant))
  }

  /// The flexible parts share a change in proportion to their lengths, or equally if they have none.
  func span(of frame: Rect, along axis: Axis, in parentLength: LinearExpression) -> Span {
    let start = frame.origin[axis]
    let length = frame.size[axis]
    let parts = [start, length, parentSize[axis] - start - length]
    let isFlexible = parts.indices.map { mask >> ($0 + (axis == .horizontal ? 0 : 3)) & 1 == 1 }
    let lengths = zip(parts, isFlexible).map { $1 ? abs($0) : 0 }
    let shares = lengths.contains { $0 > 0 } ? lengths : isFlexible.map { $0 ? 1 : 0 }
    let total = shares.reduce(0, +)
    guard total > 0 else { return (LinearExpression(start), LinearExpression(length)) }
    let change = parentLength + -parentSize[axis]
    return (change * (shares[0] / total) + start, change * (shares[1] / total) + length)
  }
}

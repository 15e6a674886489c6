import DisplayList
import Foundation

/// Hands out the sectors of a circle, clockwise from the top.
struct Pie {
  private let frame: Rect
  private let total: Double
  private var angle = -Double.pi / 2

  init(in frame: Rect, total: Double) {
    self.frame = frame
    self.total = total
  }

  mutating func nextSector(for mark: Mark) -> (path: Path, middle: Point) {
    let start = angle
    let sweep = total > 0 ? 2 * Double.pi * mark.angle / total : 0
    angle += sweep
    let outer = Self.radius(mark.outerRadius, within: min(frame.width, frame.height) / 2, usualShare: 1)
    let inner = min(outer, Self.radius(mark.innerRadius, within: outer, usualShare: 0))
    let middle = frame.centre.moved(by: (inner + outer) / 2, atAngle: start + sweep / 2)
    // The gap is as wide at every radius, so it takes a larger angle near the centre.
    let inset = sweep > 2 * .pi - 1e-6 ? 0 : max(0, mark.angularInset)
    let tip = min(outer, max(inner, inset > 0 ? inset / sin(min(sweep, .pi) / 2) : 0))
    var path = Path()
    guard sweep > 0 else { return (path, middle) }
    for (radius, isInner) in [(outer, false), (tip, true)] {
      let gap = radius > 0 ? min(sweep / 2, asin(min(1, inset / radius))) : 0
      let ends = Interval(start + gap, angle - gap)
      path.addArc(
        centre: frame.centre, radius: radius, startAngle: isInner ? ends.upper : ends.lower,
        endAngle: isInner ? ends.lower : ends.upper, clockwise: isInner)
    }
    path.elements.append(.close)
    return (path, middle)
  }

  private static func radius(_ dimension: Mark.Dimension, within room: Double, usualShare: Double) -> Double {
    if case .inset(let inset) = dimension { return max(0, room - inset) }
    return dimension.length(in: room, usual: room * usualShare)
  }
}

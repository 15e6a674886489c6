import DisplayList
import ViewLayout

/// The area that a chart's marks are drawn in, with its two scales.
package struct Plot {
  /// The frame is measured from the chart's own corner.
  let frame: Rect
  package let frameInPicture: Rect
  let scales: [Axis: Scale]
  /// The part of the frame that the domains are spread over.
  let range: Rect

  /// The distance of a value from the plot's left or top edge.
  package func position(of value: ChartValue, along axis: Axis) -> Double? {
    span(of: value, along: axis).map { $0.middle - frame.origin[axis] }
  }

  /// The points that a value covers, which have a length only for a category or a date with a unit.
  func span(of value: ChartValue, along axis: Axis) -> Interval? {
    guard value.isPlottable, let scale = scales[axis], let interval = scale.interval(of: value) else { return nil }
    func place(_ number: Double) -> Double { range.origin[axis] + scale.share(of: number) * range.size[axis] }
    return Interval(place(interval.lower), place(interval.upper))
  }

  func span(of extent: Mark.Extent, along axis: Axis) -> Interval? {
    switch extent {
    case .whole: return Interval(frame.origin[axis], frame.origin[axis] + frame.size[axis])
    case .value(let value): return span(of: value, along: axis)
    case .range(let start, let end):
      guard let start = span(of: start, along: axis), let end = span(of: end, along: axis) else { return nil }
      return Interval(start.middle, end.middle)
    }
  }

  func centre(of mark: Mark) -> Point? {
    guard let x = span(of: mark.x, along: .horizontal), let y = span(of: mark.y, along: .vertical) else { return nil }
    return Point(x: x.middle, y: y.middle)
  }
}

extension Rect {
  init(x: Interval, y: Interval) { self.init(x: x.lower, y: y.lower, width: x.length, height: y.length) }
}

extension Placement {
  init(_ view: View, over frame: Rect) { self.init(view, at: frame.origin, proposal: Proposal(frame.size)) }
}

import DisplayList
import ViewLayout

/// The grid lines, ticks and labels of one `AxisMarks`.
struct AxisLayout {
  /// This lies between a label and the plot, and between a label and the tick at which it starts.
  private static let gap = 4.0

  private let marks: AxisMarks
  private let axis: Axis
  private let ticks: [(tick: Tick, parts: [View])]
  /// How much room the labels take beside the plot.
  let thickness: Double
  /// How much room the labels take inside the plot, where the name of each category stands over its horizontal bar.
  let headingHeight: Double

  init(_ marks: AxisMarks, on scale: Scale, along axis: Axis, context: LayoutContext) throws {
    self.marks = marks
    self.axis = axis
    ticks = try Ticks.ticks(marks.values, on: scale, along: axis).map { ($0, try marks.content($0)) }
    let isHeading = axis == .vertical && scale.kind == .categories && marks.side == .automatic
    var widest = 0.0
    for view in ticks.flatMap(\.parts) {
      guard case .label = view.carried(AxisPart.self) else { continue }
      widest = max(widest, try view.size(for: .unspecified, in: context)[isHeading ? axis : axis.other] + Self.gap)
    }
    thickness = isHeading ? 0 : widest
    headingHeight = isHeading ? widest : 0
  }

  var edge: Edge { axis == .horizontal ? (marks.isAtStart ? .top : .bottom) : marks.isAtStart ? .leading : .trailing }

  /// - Parameter bounds: The chart's own size. A label that would start too near its end is left out.
  func placements(around plot: Plot, in bounds: Size, context: LayoutContext) throws -> [Placement] {
    let near = plot.frame.origin[axis.other]
    let far = near + plot.frame.size[axis.other]
    let border = marks.isAtStart ? near : far
    let outwards: Double = marks.isAtStart ? -1 : 1
    var placements: [Placement] = []
    var lastLabel: Rect?
    for (index, (tick, parts)) in ticks.enumerated() {
      guard let span = plot.span(of: tick.value, along: axis) else { continue }
      let next = ticks.dropFirst(index + 1).first.flatMap { plot.span(of: $0.tick.value, along: axis) }
      for view in parts {
        switch view.carried(AxisPart.self) {
        case .gridLine: placements.append(Placement(view, over: line(at: span.lower, across: Interval(near, far))))
        case .tick(let length):
          let reach = length ?? (axis == .horizontal && !marks.isAligned ? thickness : Self.gap)
          let across = Interval(border, border + outwards * reach)
          placements.append(Placement(view, over: line(at: span.lower, across: across)))
        case .label where headingHeight > 0:
          placements.append(Placement(view, at: Point(x: near, y: span.lower + Self.gap), proposal: .unspecified))
        case .label(let isCentred):
          let room = span.length > 0 && axis == .horizontal ? Proposal(width: span.length, height: nil) : .unspecified
          let size = try view.size(for: room, in: context)
          let end = next?.lower ?? span.lower + step(before: index, in: plot)
          let start = labelStart(
            length: size[axis], at: isCentred && span.length == 0 ? Interval(span.lower, end) : span)
          let across = marks.isAtStart ? border - Self.gap - size[axis.other] : border + Self.gap
          let frame = Rect(origin: Point(start, along: axis, across: across), size: size)
          // Only the last label of numbers may reach past the plot.
          let limit = tick.value.number == nil ? plot.frame.maxX : bounds.width
          let isOutside = isCentred ? frame.midX > plot.frame.maxX : !marks.isAligned && frame.maxX > limit + 1
          let isCutOff = axis == .horizontal && isOutside
          guard !isCutOff, lastLabel?.intersection(frame.inset(by: 0.5)) == nil else { continue }
          lastLabel = frame
          placements.append(Placement(view, at: frame.origin, proposal: room))
        case nil: break
        }
      }
    }
    return placements
  }

  private func labelStart(length: Double, at span: Interval) -> Double {
    let startsAtTick = axis == .horizontal && !marks.isAligned && span.length == 0
    return startsAtTick ? span.lower + Self.gap : span.middle - length / 2
  }

  /// The distance from the tick before, which the last tick takes for its own.
  private func step(before index: Int, in plot: Plot) -> Double {
    let places = ticks[max(0, index - 1)...index].compactMap { plot.position(of: $0.tick.value, along: axis) }
    return (places.last ?? 0) - (places.first ?? 0)
  }

  private func line(at place: Double, across: Interval) -> Rect {
    axis == .horizontal ? Rect(x: Interval(at: place), y: across) : Rect(x: across, y: Interval(at: place))
  }
}

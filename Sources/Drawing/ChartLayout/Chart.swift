import DisplayList
import ViewLayout

/// A chart of Swift Charts. It takes all that it is offered, and gives the plot what its labels and its legend leave.
///
/// It is always laid out from left to right.
package struct Chart: ViewKind {
  private static let idealSize = Size(width: 100, height: 100)
  private static let titleGap = 4.0

  /// The views that carry the marks. Any others are left out.
  private let content: [View]
  package var x = ChartAxis()
  package var y = ChartAxis()
  package var legend: View?
  package var legendEdge = Edge.bottom
  package var legendAlignment = Alignment.topLeading
  package var legendGap = 8.0
  /// This lies behind the marks, and is offered the plot's size.
  package var plotArea: View?
  /// These are offered the size of the whole chart.
  package var background: (Plot) throws -> View? = { _ in nil }
  package var overlay: (Plot) throws -> View? = { _ in nil }

  package init(_ content: [View]) {
    self.content = content.filter { view in
      view.carried(Mark.self).map { ($0.x.values + $0.y.values).allSatisfy(\.isPlottable) } ?? false
    }
  }

  package func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    proposal.size(ideal: Self.idealSize)
  }

  package func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let bounds = Rect(origin: .zero, size: slot.size)
    let given = content.compactMap { $0.carried(Mark.self) }
    let marks = given.stacked
    var scales: [Axis: Scale] = [:]
    var axes: [AxisLayout] = []
    for (axis, settings) in [(Axis.horizontal, x), (.vertical, y)] {
      let values = marks.flatMap { $0[axis].values }
      let scale = Scale(settings, along: axis, values: values, isGrownAlong: given.contains { $0.growth == axis })
      scales[axis] = scale
      guard !values.isEmpty || !settings.domain.isEmpty else { continue }
      axes += try settings.marks.map { try AxisLayout($0, on: scale, along: axis, context: context) }
    }

    var room = bounds
    var captions: [Placement] = []
    if let legend {
      captions.append(try take(legend, legendEdge, legendAlignment, gap: legendGap, from: &room, context))
    }
    if let title = x.title {
      captions.append(try take(title, .bottom, .leading, gap: Self.titleGap, from: &room, context))
    }
    if let title = y.title {
      let alignment: Alignment = y.marks.first?.isAtStart == true ? .leading : .trailing
      captions.append(try take(title, .top, alignment, gap: Self.titleGap, from: &room, context))
    }
    for edge in Edge.allCases {
      room = room.inset(by: Insets(axes.filter { $0.edge == edge }.map(\.thickness).max() ?? 0, on: [edge]))
    }
    let padding = Insets(top: y.padding.end, leading: x.padding.start, bottom: y.padding.start, trailing: x.padding.end)
    let plot = Plot(
      frame: room, frameInPicture: room.offset(x: slot.frame.minX, y: slot.frame.minY), scales: scales,
      range: room.inset(by: padding))

    func covering(_ view: View?, _ frame: Rect) throws -> [Placement] {
      try view.map {
        [try Placement($0, aligned: .centre, in: frame, proposal: Proposal(frame.size), context: context)]
      } ?? []
    }
    var all = try covering(background(plot), bounds) + covering(plotArea, room)
    all += try axes.flatMap { try $0.placements(around: plot, in: bounds.size, context: context) }
    let headingHeight = axes.map(\.headingHeight).max() ?? 0
    all += try MarkLayout(plot: plot, marks: marks, headingHeight: headingHeight, context: context).placements(
      of: content)
    all += try captions + covering(overlay(plot), bounds)
    var upright = slot
    upright.isRightToLeft = false
    return try upright.place(all, context: context)
  }

  /// Puts a view along one edge of the room, and leaves the rest.
  private func take(
    _ view: View, _ edge: Edge, _ alignment: Alignment, gap: Double, from room: inout Rect, _ context: LayoutContext
  ) throws -> Placement {
    let axis = edge.axis
    let proposal = Proposal(nil, along: axis, across: room.size[axis.other])
    let length = try view.size(for: proposal, in: context)[axis]
    let start = room.origin[axis] + (edge == .top || edge == .leading ? 0 : room.size[axis] - length)
    let strip = Rect(
      origin: Point(start, along: axis, across: room.origin[axis.other]),
      size: Size(length, along: axis, across: room.size[axis.other]))
    room = room.inset(by: Insets(length + gap, on: [edge]))
    return try Placement(view, aligned: alignment, in: strip, proposal: proposal, context: context)
  }
}

import DisplayList
import ViewLayout

/// Finds the frame of each mark in a plot, and tells its view what to paint there.
struct MarkLayout {
  /// A bar takes this share of its category or its unit of time.
  private static let barShare = 0.7
  /// A bar at a plain number or date has no room of its own, and is this thick.
  private static let barThickness = 8.0
  private static let barRadius = 2.0
  private static let lineWidth = 2.0
  private static let symbolArea = 50.0

  private struct Series: Hashable {
    let kind: Mark.Kind
    let keys: [ChartValue?]

    init(_ mark: Mark) {
      kind = mark.kind
      keys = [mark.series, mark.styleKey, mark.symbolKey]
    }
  }

  let plot: Plot
  let marks: [Mark]
  /// The top of each category on the vertical axis is kept free for its name.
  let headingHeight: Double
  let context: LayoutContext

  /// - Parameter views: The view of each mark.
  func placements(of views: [View]) throws -> [Placement] {
    var series = Dictionary(grouping: marks.filter { $0.kind == .line || $0.kind == .area }, by: Series.init)
    let groups = marks.compactMap(\.positionKey).distinct
    let groupPositions = Dictionary(uniqueKeysWithValues: zip(groups, groups.indices))
    var pie = Pie(in: plot.frame, total: marks.reduce(0) { $0 + $1.angle })
    var shapes: [Placement] = []
    var above: [Placement] = []
    for (mark, view) in zip(marks, views) {
      let group = mark.positionKey.flatMap { groupPositions[$0] }.map { (position: $0, count: groups.count) }
      guard var frame = frame(of: mark, group: group) else { continue }
      switch mark.kind {
      case .line, .area:
        if let members = series.removeValue(forKey: Series(mark)) {
          shapes.append(placement(of: view, painting: path(through: members), as: mark))
        }
        if mark.symbol != nil { above.append(Placement(symbol(of: mark), over: frame)) }
      case .sector:
        let sector = pie.nextSector(for: mark)
        shapes.append(placement(of: view, painting: sector.path, as: mark))
        frame = Rect(origin: sector.middle, size: .zero)
      case .bar, .rectangle, .rule, .point:
        mark.surface.paint = Self.painter(of: mark)
        if mark.symbolView == nil { shapes.append(Placement(view, over: frame)) }
      }
      let symbols = mark.symbolView.map { [Mark.Annotation($0, position: .middle, alignment: .centre, spacing: 0)] }
      above += try ((symbols ?? []) + mark.annotations).map { try placement(of: $0, at: frame) }
    }
    return shapes + above
  }

  private func frame(of mark: Mark, group: (position: Int, count: Int)?) -> Rect? {
    let sides = Axis.allCases.compactMap { axis -> Interval? in
      guard var span = plot.span(of: mark[axis], along: axis) else { return nil }
      if case .range = mark[axis], mark.kind != .area { return span }
      if axis == .vertical, mark.kind == .bar, mark.y.value != nil, span.length > headingHeight {
        span = Interval(span.lower + headingHeight, span.upper)
      }
      if let group, span.length > 0, mark[axis].value != nil {
        // A group takes the room of one bar, and its members leave less between them.
        let whole = Interval(at: span.middle, length: span.length * 0.8)
        let length = whole.length / Double(group.count)
        span = Interval(at: whole.lower + (Double(group.position) + 0.5) * length, length: length)
      }
      return Interval(
        at: span.middle, length: thickness(of: mark, along: axis, in: span.length, isGrouped: group != nil))
    }
    return sides.count == 2 ? Rect(x: sides[0], y: sides[1]) : nil
  }

  private func thickness(of mark: Mark, along axis: Axis, in room: Double, isGrouped: Bool) -> Double {
    switch mark.kind {
    case .bar, .rectangle:
      let fills = mark.kind == .rectangle && mark[axis] == .whole
      let share = fills ? 1 : isGrouped ? 0.9 : Self.barShare
      let usual = room > 0 ? room * share : Self.barThickness
      return (axis == .horizontal ? mark.width : mark.height).length(in: room, usual: usual)
    case .rule: return mark[axis] == .whole ? room : 0
    case .point, .line: return 2 * (max(0, mark.symbolArea ?? Self.symbolArea) / .pi).squareRoot()
    case .area, .sector: return 0
    }
  }

  private static func painter(of mark: Mark) -> (Rect) -> [Item] {
    // The closure is kept by the mark's surface, so it must not hold the mark.
    let paint = mark.paint
    switch mark.kind {
    case .rule:
      let stroke = mark.stroke ?? Stroke(width: lineWidth)
      return { [.stroke(Path([.move($0.origin), .line(Point(x: $0.maxX, y: $0.maxY))]), paint($0), stroke)] }
    case .bar, .rectangle:
      let radii = mark.roundedEnd.map(radii(rounding:)) ?? CornerRadii()
      return { [.fill(Path(roundedRect: $0, radii: radii), paint($0))] }
    default:
      let symbol = mark.symbol ?? .circle
      return { [.fill(symbol.path(in: $0), paint($0))] }
    }
  }

  private static func radii(rounding edge: Edge) -> CornerRadii {
    func radius(_ sides: Edge...) -> Double { sides.contains(edge) ? barRadius : 0 }
    return CornerRadii(
      topLeft: radius(.top, .leading), topRight: radius(.top, .trailing),
      bottomRight: radius(.bottom, .trailing), bottomLeft: radius(.bottom, .leading))
  }

  private func symbol(of mark: Mark) -> View { .shape(paint: Self.painter(of: mark)) }

  /// A line through the marks, or the outline of an area between their two ends.
  private func path(through members: [Mark]) -> Path {
    var path = Path()
    guard let first = members.first else { return path }
    guard first.kind == .area else {
      first.interpolation.add(members.compactMap(plot.centre), to: &path)
      return path
    }
    let axis: Axis = first.x.values.count == 2 ? .horizontal : .vertical
    func edge(_ pick: ([ChartValue]) -> ChartValue?) -> [Point] {
      members.compactMap { member in
        var end = member
        end[axis] = pick(member[axis].values).map(Mark.Extent.value) ?? .whole
        return plot.centre(of: end)
      }
    }
    first.interpolation.add(edge(\.last), to: &path)
    first.interpolation.reversed.add(edge(\.first).reversed(), to: &path)
    if !path.elements.isEmpty { path.elements.append(.close) }
    return path
  }

  /// Places a view over the whole plot, to paint a path that is in the chart's coordinates.
  private func placement(of view: View, painting path: Path, as mark: Mark) -> Placement {
    let stroke = mark.kind == .line ? mark.stroke ?? Stroke(width: Self.lineWidth, cap: .round, join: .round) : nil
    mark.surface.paint = { [paint = mark.paint, corner = plot.frame.origin] frame in
      let moved = path.applying(Transform(tx: frame.minX - corner.x, ty: frame.minY - corner.y))
      return [stroke.map { .stroke(moved, paint(moved.bounds), $0) } ?? .fill(moved, paint(moved.bounds))]
    }
    return Placement(view, over: plot.frame)
  }

  private func placement(of annotation: Mark.Annotation, at frame: Rect) throws -> Placement {
    let view = annotation.view
    let size = try view.size(for: .unspecified, in: context)
    var placement = try Placement(
      view, aligned: annotation.alignment, in: frame, proposal: .unspecified, context: context)
    func outside(_ axis: Axis) -> Double {
      switch annotation.position[axis] {
      case 0: frame.origin[axis] - annotation.spacing - size[axis]
      case 1: frame.origin[axis] + frame.size[axis] + annotation.spacing
      default: placement.origin[axis]
      }
    }
    placement.origin = Point(x: outside(.horizontal), y: outside(.vertical))
    return placement
  }
}

extension Point {
  fileprivate static let middle = Point(x: 0.5, y: 0.5)
}

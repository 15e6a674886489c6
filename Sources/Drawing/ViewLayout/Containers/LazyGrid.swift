import DisplayList

/// Cells of a lazy grid that start on a new line. The header and the footer span all tracks.
package struct GridSection {
  package var header: View?
  package var cells: [View]
  package var footer: View?

  package init(header: View? = nil, cells: [View], footer: View? = nil) {
    self.header = header
    self.cells = cells
    self.footer = footer
  }
}

/// `LazyVGrid` and `LazyHGrid`, whose tracks are sized without looking at the cells.
struct LazyGrid: ViewKind {
  /// The views that lie side by side across the axis, each with its track.
  private typealias Line = [(view: View, track: LazyTrack)]

  /// The axis along which the grid grows.
  let axis: Axis
  let items: [GridItem]
  let alignment: AlignmentKey
  let gap: Double?
  let sections: [GridSection]

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    let breadth = breadth(for: proposal)
    return Size(try lineUp(breadth: breadth, for: proposal, in: context).length, along: axis, across: breadth)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    try lineUp(breadth: size[axis.other], for: proposal, in: context).placements
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    try slot.placeLazily(arrange(in: slot.size, for: slot.proposal, in: context), context: context)
  }

  private func tracks(for proposal: Proposal) -> [LazyTrack] {
    LazyTrack.tracks(for: items.isEmpty ? [GridItem()] : items, in: proposal[axis.other])
  }

  private func extent(of tracks: [LazyTrack]) -> Double { tracks.last.map { $0.start + $0.length } ?? 0 }

  private func breadth(for proposal: Proposal) -> Double {
    max(proposal[axis.other] ?? 0, extent(of: tracks(for: proposal)))
  }

  private func lineUp(breadth: Double, for proposal: Proposal, in context: LayoutContext) throws
    -> (length: Double, placements: [Placement])
  {
    var placements: [Placement] = []
    var end = 0.0
    var previous: Spacing?
    for line in try lines(breadth: breadth, for: proposal, in: context) {
      let spacing = Spacing(unionOf: try line.map { try $0.view.spacing(in: context) })
      if let previous { end += gap?.asCoordinate ?? previous.distance(to: spacing, along: axis) }
      previous = spacing
      let lengths = try line.map { view, track in
        try view.size(for: Proposal(nil, along: axis, across: track.length), in: context)[axis]
      }
      let length = lengths.max() ?? 0
      for (view, track) in line {
        let size = Size(length, along: axis, across: track.length)
        let box = Rect(origin: Point(end, along: axis, across: track.start), size: size)
        let alignment = track.alignment ?? .centre
        placements.append(try Placement(view, aligned: alignment, in: box, proposal: Proposal(size), context: context))
      }
      end += length
    }
    return (end, placements)
  }

  private func lines(breadth: Double, for proposal: Proposal, in context: LayoutContext) throws -> [Line] {
    func guide(_ length: Double) throws -> Double {
      try Dimensions.box(Size(width: length, height: length), in: context).guide(alignment)
    }
    let unaligned = tracks(for: proposal)
    let shift = try guide(breadth) - guide(extent(of: unaligned))
    let tracks = unaligned.map { LazyTrack(start: $0.start + shift, length: $0.length, alignment: $0.alignment) }
    let across = axis == .vertical ? Alignment(horizontal: alignment) : Alignment(vertical: alignment)
    let whole = LazyTrack(start: 0, length: breadth, alignment: across)
    var lines: [Line] = []
    for section in sections {
      if let header = section.header { lines.append([(header, whole)]) }
      for start in stride(from: 0, to: section.cells.count, by: tracks.count) {
        lines.append(zip(section.cells[start...], tracks).map { (view: $0, track: $1) })
      }
      if let footer = section.footer { lines.append([(footer, whole)]) }
    }
    return lines
  }
}

extension View {
  /// The axis is the one along which the grid grows, which is vertical for `LazyVGrid`.
  package static func lazyGrid(
    _ axis: Axis, items: [GridItem], alignment: AlignmentKey? = nil, spacing: Double? = nil, _ sections: [GridSection]
  ) -> View {
    let alignment = alignment ?? Alignment.centre[axis.other]
    return View(LazyGrid(axis: axis, items: items, alignment: alignment, gap: spacing, sections: sections))
  }
}

import DisplayList

package enum GridRow {
  /// The cells of a `GridRow`, and its vertical alignment if it has one.
  case cells([View], alignment: AlignmentKey? = nil)
  /// A view outside any row, which spans all columns.
  case fullWidth(View)
}

/// A table whose columns and rows take their sizes from their cells.
struct Grid: ViewKind {
  struct Cell {
    let view: View
    let row: Int
    let columns: Range<Int>
    let rowAlignment: AlignmentKey?

    func tracks(on axis: Axis) -> Range<Int> { axis == .horizontal ? columns : row..<row + 1 }
  }

  /// A span is any number that the source gives, and every column costs time. Only a cell that starts within this
  /// many columns spans several.
  private static let longestSpan = 100

  private let cells: [Cell]
  private let columnCount: Int
  private let rowCount: Int
  private let alignment: Alignment
  private let horizontalGap: Double?
  private let verticalGap: Double?

  init(rows: [GridRow], alignment: Alignment, horizontalGap: Double?, verticalGap: Double?) {
    func span(_ view: View, from start: Int) -> Int { max(min(view.traits.gridColumns, Self.longestSpan - start), 1) }
    var columnCount = 1
    for case .cells(let views, _) in rows {
      columnCount = max(columnCount, views.reduce(0) { $0 + span($1, from: $0) })
    }
    var cells: [Cell] = []
    for row in rows {
      let index = cells.last.map { $0.row + 1 } ?? 0
      switch row {
      case .fullWidth(let view):
        cells.append(Cell(view: view, row: index, columns: 0..<columnCount, rowAlignment: nil))
      case .cells(let views, let alignment):
        var start = 0
        for view in views {
          let end = start + span(view, from: start)
          cells.append(Cell(view: view, row: index, columns: start..<end, rowAlignment: alignment))
          start = end
        }
      }
    }
    self.cells = cells
    self.columnCount = columnCount
    self.rowCount = cells.last.map { $0.row + 1 } ?? 0
    self.alignment = alignment
    self.horizontalGap = horizontalGap
    self.verticalGap = verticalGap
  }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    let (columns, rows) = try tracks(for: proposal, in: context)
    return Size(width: columns.total, height: rows.total)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    let (columns, rows) = try tracks(for: proposal, in: context)
    var placements = cells.map { cell in
      let offer = Proposal(width: columns.length(of: cell.columns), height: rows.lengths[cell.row])
      return Placement(cell.view, at: .zero, proposal: offer)
    }
    let dimensions = try placements.map { try $0.view.dimensions(for: $0.proposal, in: context) }
    for (axis, tracks) in [(Axis.horizontal, columns), (.vertical, rows)] {
      let starts = tracks.starts
      for (range, members) in groups(on: axis) {
        let room = tracks.length(of: range)
        let offsets = try offsets(of: members, dimensions: dimensions, on: axis, in: room, context: context)
        for (index, offset) in zip(members, offsets) {
          placements[index].origin[axis] = starts[range.lowerBound] + offset
        }
      }
    }
    return placements
  }

  /// The indices of the cells that cover the same tracks, in the order of the first of each group.
  private func groups(on axis: Axis) -> [(tracks: Range<Int>, members: [Int])] {
    let groups = Dictionary(grouping: cells.indices) { cells[$0].tracks(on: axis) }
    return groups.map { (tracks: $0.key, members: $0.value) }.sorted { $0.members[0] < $1.members[0] }
  }

  /// The cells of one column or row meet at their guides, and together are aligned in its room.
  private func offsets(
    of members: [Int], dimensions: [Dimensions], on axis: Axis, in room: Double, context: LayoutContext
  )
    throws -> [Double]
  {
    let key = key(of: members, on: axis)
    let guides = try members.map { try dimensions[$0].guide(key) }
    let before = guides.max() ?? 0
    let after = zip(members, guides).map { dimensions[$0].size[axis] - $1 }.max() ?? 0
    let wanted = try Dimensions.box(Size(width: room, height: room), in: context).guide(key)
    let line = key.isInherited ? before : wanted.clamped(from: min(before, room - after), to: max(before, room - after))
    return zip(members, guides).map { index, guide in
      guard let anchor = cells[index].view.traits.gridAnchor else { return line - guide }
      return (room - dimensions[index].size[axis]) * anchor[axis]
    }
  }

  private func key(of members: [Int], on axis: Axis) -> AlignmentKey {
    let own = members.lazy.compactMap { index in
      axis == .horizontal ? cells[index].view.traits.gridColumnAlignment : cells[index].rowAlignment
    }
    return own.first ?? alignment[axis]
  }

  private func tracks(for proposal: Proposal, in context: LayoutContext) throws -> (GridTracks, GridTracks) {
    var columns = GridTracks(gaps: try gaps(on: .horizontal, in: context))
    try columns.fit(cells, on: .horizontal, in: proposal.width) { cell, offer in
      try cell.view.size(for: Proposal(width: offer, height: proposal.height), in: context).width
    }
    var rows = GridTracks(gaps: try gaps(on: .vertical, in: context))
    try rows.fit(cells, on: .vertical, in: proposal.height) { cell, offer in
      try cell.view.size(for: Proposal(width: columns.length(of: cell.columns), height: offer), in: context).height
    }
    for (range, members) in groups(on: .vertical) where key(of: members, on: .vertical).isInherited {
      let row = range.lowerBound
      let dimensions = try members.map { index in
        let offer = Proposal(width: columns.length(of: cells[index].columns), height: rows.lengths[row])
        return try cells[index].view.dimensions(for: offer, in: context)
      }
      let key = key(of: members, on: .vertical)
      let above = try dimensions.map { try $0.guide(key) }.max() ?? 0
      let below = try dimensions.map { try $0.size.height - $0.guide(key) }.max() ?? 0
      rows.lengths[row] = max(rows.lengths[row], above + below)
    }
    return (columns, rows)
  }

  /// The gap before each column or row.
  private func gaps(on axis: Axis, in context: LayoutContext) throws -> [Double] {
    let count = axis == .horizontal ? columnCount : rowCount
    if let gap = axis == .horizontal ? horizontalGap ?? Spacing.standardGap : verticalGap {
      return (0..<count).map { $0 == 0 ? 0 : gap.asCoordinate }
    }
    let rows = try groups(on: axis).map { row in
      Spacing(unionOf: try row.members.map { try cells[$0].view.spacing(in: context) })
    }
    return rows.indices.map { $0 == 0 ? 0 : rows[$0 - 1].distance(to: rows[$0], along: axis) }
  }
}

extension View {
  package static func grid(
    alignment: Alignment = .centre, horizontalSpacing: Double? = nil, verticalSpacing: Double? = nil, _ rows: [GridRow]
  ) -> View {
    View(Grid(rows: rows, alignment: alignment, horizontalGap: horizontalSpacing, verticalGap: verticalSpacing))
  }
}

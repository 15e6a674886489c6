import DisplayList
import ViewLayout

/// Sets a legend's entries in rows, as words are set in lines.
struct Legend: ViewKind {
  private static let gap = Size(width: 10, height: 4)

  let entries: [View]

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    try frames(width: proposal.width, context).reduce(Rect.zero) { $0.union($1) }.size
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    try zip(entries, frames(width: proposal.width, context)).map {
      Placement($0, at: $1.origin, proposal: .unspecified)
    }
  }

  private func frames(width: Double?, _ context: LayoutContext) throws -> [Rect] {
    var corner = Point.zero
    var bottom = 0.0
    return try entries.map { entry in
      let size = try entry.size(for: .unspecified, in: context)
      if corner.x > 0, corner.x + size.width > width ?? .infinity { corner = Point(x: 0, y: bottom + Self.gap.height) }
      let frame = Rect(origin: corner, size: size)
      corner.x = frame.maxX + Self.gap.width
      bottom = max(bottom, frame.maxY)
      return frame
    }
  }
}

extension View {
  /// - Parameter isColumn: Whether the legend stands beside the plot, with one entry to a row.
  package static func legend(_ entries: [View], isColumn: Bool) -> View {
    isColumn ? .vStack(alignment: .leading, spacing: 4, entries) : View(Legend(entries: entries))
  }

  package static func legendEntry(_ label: View, symbol: MarkSymbol, paint: @escaping (Rect) -> Paint) -> View {
    let swatch = View.shape { [.fill(symbol.path(in: $0), paint($0))] }
    return .hStack(spacing: 4, [swatch.frame(width: 8, height: 8), label])
  }
}

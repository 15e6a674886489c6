import DisplayList
import ViewLayout

extension View {
  /// A segmented control, whose segments share its width equally.
  package static func segments(_ labels: [View], selected: Int?, look: ControlLook) -> View {
    let chosen = View.plate(look.isDark ? SolidColour(hex: 0x636366) : .white, radius: look.isRound ? nil : 7)
      .shadow(SolidColour.black.opacity(look.isRound ? 0.04 : 0.1), radius: 2, y: 1)
    let segments = labels.enumerated().map { position, label in
      let segment = label.padding(.horizontal, 6).frame(minWidth: 0, maxWidth: .infinity).frame(height: 31)
        .touching(.area)
      if position == selected { return segment.background(chosen.padding(2).padding([.bottom], -1)) }
      guard !look.isRound, position > 0, position - 1 != selected else { return segment }
      let divider = View.colour(look.fill).frame(width: 1, height: 18)
      return segment.background(divider, alignment: .leading)
    }
    // The control is painted a point higher than it is laid out.
    let track = View.plate(look.faintFill, radius: look.isRound ? nil : 9).padding([.bottom], -1)
    return look.dimmingIfDisabled(View(EqualColumns(columns: segments)).background(track))
  }
}

/// Views side by side, each of the same width.
private struct EqualColumns: ViewKind {
  let columns: [View]

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    let ideals = try columns.map { try $0.size(for: .unspecified, in: context) }
    let widest = ideals.map(\.width).max() ?? 0
    return Size(width: proposal.width ?? (widest + 8) * Double(columns.count), height: ideals.first?.height ?? 31)
  }

  func arrange(in size: Size, for proposal: Proposal, in context: LayoutContext) throws -> [Placement] {
    let offer = Size(width: size.width / Double(max(columns.count, 1)), height: size.height)
    return columns.enumerated().map { position, column in
      Placement(column, at: Point(x: Double(position) * offer.width, y: 0), proposal: Proposal(offer))
    }
  }
}

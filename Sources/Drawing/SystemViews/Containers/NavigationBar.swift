import DisplayList
import Styles
import ViewLayout

/// The bar at the top of a navigation stack, as it is before anything has been scrolled.
package struct NavigationBar: ViewKind {
  package enum TitleMode {
    case inline, large
    /// A large title stands in the row of the buttons.
    case inlineLarge
  }

  package var mode = TitleMode.large
  package var title: View?
  package var subtitle: View?
  /// This stands in the middle, in place of an inline title.
  package var principal: View?
  package var leading: [BarItem] = []
  package var trailing: [BarItem] = []
  package var searchField: View?
  let look: ContainerLook

  package init(_ look: ContainerLook) { self.look = look }

  package var isEmpty: Bool {
    title == nil && principal == nil && leading.isEmpty && trailing.isEmpty && searchField == nil
  }

  var height: Double { rowHeight + largeTitleHeight + searchHeight }

  private var rowHeight: Double { look.isRounded ? 54 : 44 }

  private var searchHeight: Double { searchField == nil ? 0 : look.isRounded ? 60 : 52 }

  private var subtitleHeight: Double { subtitle == nil ? 0 : 16 }

  /// The room grows with the title's font, but does not shrink with it.
  private var largeTitleHeight: Double {
    mode == .large ? max(52, TextStyle.largeTitle.pitch(at: look.textSize) + 11) + subtitleHeight : 0
  }

  package func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    Size(width: proposal.size().width, height: height)
  }

  package func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let margin = look.margin(atWidth: slot.size.width)
    let row = Rect(x: 0, y: 0, width: slot.size.width, height: BarButtons.height).inset(
      by: Insets(margin, on: .horizontal))
    var parts = try rowParts(in: row, slot: slot, context: context)
    if mode == .large { parts += try largeTitleParts(in: row, context: context) }
    if let searchField {
      let corner = Point(x: margin, y: height - searchHeight + 1)
      parts.append(Placement(searchField, at: corner, proposal: Proposal(width: row.width, height: nil)))
    }
    return try slot.place(parts, context: context)
  }

  /// The title is centred on the bar, unless the buttons push it aside.
  private func rowParts(in row: Rect, slot: Slot, context: LayoutContext) throws -> [Placement] {
    let buttons = BarButtons(look: look, slot: slot, context: context)
    let offer = Proposal(width: nil, height: row.height)
    let first = try Placement(buttons.row(of: leading), aligned: .leading, in: row, proposal: offer, context: context)
    let last = try Placement(buttons.row(of: trailing), aligned: .trailing, in: row, proposal: offer, context: context)
    let titles = mode == .large ? [] : [title, subtitle].compactMap(\.self)
    guard principal != nil || !titles.isEmpty else { return [first, last] }
    let middle = principal ?? .vStack(alignment: mode == .inline ? .horizontalCentre : .leading, spacing: 0, titles)
    let start = try row.minX + first.view.size(for: offer, in: context).width + (leading.isEmpty ? 0 : 8)
    let end = last.origin.x - (trailing.isEmpty ? 0 : 8)
    let room = Proposal(width: max(0, end - start), height: row.height)
    let size = try middle.size(for: room, in: context)
    let centred = max(start, min(row.midX - size.width / 2, end - size.width))
    let corner = Point(x: mode == .inlineLarge ? start : centred, y: row.midY - size.height / 2)
    return [first, Placement(middle, at: corner, proposal: room), last]
  }

  private func largeTitleParts(in row: Rect, context: LayoutContext) throws -> [Placement] {
    let offer = Proposal(width: row.width, height: nil)
    let baseline = rowHeight + largeTitleHeight - subtitleHeight - (look.isRounded ? 16 : 15.67)
    return try [(title, baseline), (subtitle, baseline + 22)].compactMap { view, baseline in
      guard let view else { return nil }
      let ascent = try view.dimensions(for: offer, in: context).guide(.firstTextBaseline)
      return Placement(view, at: Point(x: row.minX, y: baseline - ascent), proposal: offer)
    }
  }
}

import DisplayList
import ViewLayout

/// An open menu. It hangs below the view that opened it, or stands above it where there is no room.
struct MenuPanel: ViewKind {
  static let rowHeight = 44.0
  private static let width = 250.0
  private static let gap = 8.0

  let panel: View
  let rowCount: Int
  /// The frame of the view that opened it, which has been placed by the time that the menu is.
  let source: () -> Rect

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size { proposal.size() }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let room = slot.frame.inset(by: Self.gap)
    let size = Size(width: min(Self.width, room.width), height: min(Double(rowCount) * Self.rowHeight, room.height))
    let source = source()
    let fitsBelow = source.maxY + Self.gap + size.height <= room.maxY
    let top = fitsBelow ? source.maxY + Self.gap : source.minY - Self.gap - size.height
    var inside = slot
    inside.frame = Rect(
      origin: Point(
        x: max(room.minX, min(source.maxX - size.width, room.maxX - size.width)),
        y: max(room.minY, min(top, room.maxY - size.height))), size: size)
    inside.proposal = Proposal(size)
    inside.safeArea = SafeArea(inside.frame)
    return Placed(frame: slot.frame, children: [try panel.place(in: inside, context: context)])
  }
}

extension View {
  /// The whole screen, with a menu in front of it.
  ///
  /// - Parameter beside: What a tap beside the menu does.
  package func showingMenu(
    _ rows: [View], at position: ScrollPosition, from source: @escaping () -> Rect, beside: Touch?, look: ContainerLook
  ) -> View {
    let cells = rows.enumerated().map { index, row in
      let cell = row.frame(minWidth: 0, maxWidth: .infinity, alignment: .leading).padding(.horizontal, 16)
        .frame(height: MenuPanel.rowHeight).touching(.area)
      let isParted = index > 0 && !look.isRounded
      return isParted ? cell.overlay(.divider(colour: look.colour("separator")), alignment: .top) : cell
    }
    let radius = look.isRounded ? 26.0 : 13
    let pane = look.choose(light: SolidColour(hex: 0xF9F9F9), dark: SolidColour(hex: 0x2C2C2E))
    let panel = View.scrollView([.vertical], positions: [position], .vStack(spacing: 0, cells))
      .clip { Path(roundedRect: $0, radius: radius, isContinuous: true) }
      .background(View.panel(pane, radius: radius).shadow(.black.opacity(0.2), radius: 16, y: 4))
    let backdrop = View.empty.fillingOffer().touching(beside).ignoresSafeArea().touching(.covering)
    let menu = MenuPanel(panel: panel.from(Origin(type: "Menu")), rowCount: rows.count, source: source)
    return fillingOffer().overlay(backdrop).overlay(View(menu))
  }
}

import DisplayList
import ViewLayout

/// One tab's button.
package struct TabBarItem {
  let icon: View?
  let title: View?
  let badge: View?
  let isSelected: Bool
  let touch: Touch?

  package init(icon: View?, title: View?, badge: View?, isSelected: Bool, touch: Touch?) {
    self.icon = icon
    self.title = title
    self.badge = badge
    self.isSelected = isSelected
    self.touch = touch
  }
}

/// The selected tab's content, with the tab bar in its safe area.
struct TabScreen: ViewKind {
  let content: View
  let items: [TabBarItem]
  let background: View?
  let look: ContainerLook

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size { proposal.size() }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    // The floating bar ends 21 points above the screen's edge, and so reaches into the home indicator's room.
    let height = look.isRounded ? max(49, 83 - slot.safeAreaInsets.bottom) : 49
    let padded = content.fillingOffer().safeAreaPadding(Insets(bottom: height))
    let screen = try slot.place(Placement(padded, at: .zero, proposal: Proposal(slot.size)), context: context)
    let coversText = screen.firstText { $0.maxY > slot.frame.maxY - height + 1 } != nil
    let bar = look.isRounded ? floatingBar(width: slot.size.width) : dockedBar(coversText: coversText)
    let placement = Placement(
      bar.frame(width: slot.size.width).from(Origin(type: "TabBar")), at: Point(x: 0, y: slot.size.height - height),
      proposal: Proposal(slot.size))
    return Placed(frame: slot.frame, children: [screen, try slot.place(placement, context: context)])
  }

  private func dockedBar(coversText: Bool) -> View {
    let row = View.hStack(spacing: 0, items.map { button($0, height: 49, iconCentre: 18, titleBottom: 1.67) })
    return row.background(style: background ?? (coversText ? look.barMaterial(lineAt: .top) : .empty))
  }

  private func floatingBar(width: Double) -> View {
    let buttons = items.map { item in
      let button = button(item, height: 54, iconCentre: 20, titleBottom: 7)
      return item.isSelected ? button.background(.pill(look.colour("tertiarySystemFill"))) : button
    }
    let rowWidth = min(width - 50, Double(items.count) * 90)
    return View.hStack(spacing: 0, buttons).frame(width: rowWidth).padding(4).background(look.glass())
  }

  private func button(_ item: TabBarItem, height: Double, iconCentre: Double, titleBottom: Double) -> View {
    var icon = (item.icon ?? .empty).fixedSize().frame(width: 28, height: 2 * iconCentre)
    if let badge = item.badge {
      let pill = badge.fixedSize().padding(.horizontal, 5).frame(minWidth: 18).frame(height: 18)
        .background(.pill(look.colour("systemRed")))
      icon = icon.overlay(pill.offset(x: 20, y: 2), alignment: .topLeading)
    }
    let title = (item.title ?? .empty).padding([.bottom], titleBottom)
    return icon.frame(maxWidth: .infinity).frame(height: height, alignment: .top).overlay(title, alignment: .bottom)
      .touching(item.touch)
  }
}

extension View {
  package static func tabScreen(_ content: View, items: [TabBarItem], background: View?, look: ContainerLook) -> View {
    View(TabScreen(content: content, items: items, background: background, look: look))
      .background(look.colour("systemBackground"))
  }
}

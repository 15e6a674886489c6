import DisplayList
import Styles
import ViewLayout

/// The bars around one screen of a navigation stack.
package struct ScreenBars {
  package var top: NavigationBar?
  package var topBackground: View?
  package var bottomItems: [BarItem] = []
  /// On iOS 26 a search field floats at the bottom.
  package var bottomSearchField: View?

  package init() {}

  var hasBottomBar: Bool { !bottomItems.isEmpty || bottomSearchField != nil }
}

/// One screen of a navigation stack. Its bars take their room out of the content's safe area.
struct NavigationScreen: ViewKind {
  /// The name of the coordinate space of a bar with a large title, under which a list starts without a gap.
  static let largeTitleSpace = "NavigationScreen.largeTitle"

  let content: View
  let look: ContainerLook
  let bars: () throws -> ScreenBars

  private var bottomHeight: Double { look.isRounded ? 52 : 49 }

  func size(for proposal: Proposal, in context: LayoutContext) throws -> Size {
    guard proposal.width == nil || proposal.height == nil else { return proposal.size() }
    var ideal = try content.size(for: proposal, in: context)
    ideal.height += try insets(of: bars()).vertical
    return proposal.size(ideal: ideal)
  }

  func place(in slot: Slot, context: LayoutContext) throws -> Placed {
    let expected = try bars()
    var screen = try placeContent(between: expected, in: slot, context: context)
    // A view inside a `GeometryReader` asks for its title only while it is being placed.
    let bars = try bars()
    if insets(of: bars) != insets(of: expected) { screen = try placeContent(between: bars, in: slot, context: context) }
    var parts: [Placement] = []
    if let top = bars.top {
      let bar = View(top, origin: Origin(type: "NavigationBar")).background(style: bars.topBackground ?? .empty)
      parts.append(Placement(bar, at: .zero, proposal: Proposal(slot.size)))
    }
    if bars.hasBottomBar {
      let bar = try bottomBar(bars, over: screen, in: slot, context: context)
      parts.append(Placement(bar, at: Point(x: 0, y: slot.size.height - bottomHeight), proposal: Proposal(slot.size)))
    }
    return Placed(frame: slot.frame, children: [screen, try slot.place(parts, context: context)])
  }

  private func insets(of bars: ScreenBars) -> Insets {
    Insets(top: bars.top?.height ?? 0, bottom: bars.hasBottomBar ? bottomHeight : 0)
  }

  private func placeContent(between bars: ScreenBars, in slot: Slot, context: LayoutContext) throws -> Placed {
    var insets = insets(of: bars)
    let lacksSafeArea = slot.frame.minY == 0 && slot.safeAreaInsets.top == 0
    // In such a snapshot the older bar stands at the very top, but the content leaves room for the status bar.
    if !look.showsGlass, !look.isRounded, lacksSafeArea { insets.top += Device.statusBarHeight }
    var inside = slot
    if bars.top?.mode == .large {
      inside.coordinateSpaces[Self.largeTitleSpace] = Rect(
        origin: slot.frame.origin, size: Size(width: slot.size.width, height: insets.top))
    }
    let screen = Placement(content.fillingOffer().safeAreaPadding(insets), at: .zero, proposal: Proposal(slot.size))
    return try context.inContainer(of: slot.frame.inset(by: insets).size) { try inside.place(screen, context: context) }
  }

  private func bottomBar(_ bars: ScreenBars, over screen: Placed, in slot: Slot, context: LayoutContext) throws -> View
  {
    let items = (bars.bottomSearchField.map { [BarItem.bare($0)] } ?? []) + bars.bottomItems
    let row = try BarButtons(look: look, slot: slot, context: context).row(of: items)
    let bar = row.padding(.horizontal, look.isRounded ? 28 : 16).frame(width: slot.size.width, height: bottomHeight)
    let coversText = screen.firstText { $0.maxY > slot.frame.maxY - bottomHeight + 1 } != nil
    return coversText && !look.isRounded ? bar.background(style: look.barMaterial(lineAt: .top)) : bar
  }
}

extension View {
  /// The closure is asked for the bars before the content is placed, and again afterwards.
  package static func navigationScreen(_ content: View, look: ContainerLook, bars: @escaping () throws -> ScreenBars)
    -> View
  {
    View(NavigationScreen(content: content, look: look, bars: bars)).background(look.colour("systemBackground"))
  }

  /// The background that a navigation bar has when it is told to show one.
  package static func navigationBarBackground(_ look: ContainerLook) -> View { look.barMaterial(lineAt: .bottom) }

  /// A field with a magnifying glass, and the query or a prompt.
  package static func searchField(symbol: View, text: View, isFloating: Bool, look: ContainerLook) -> View {
    let line = View.hStack(spacing: look.isRounded ? 8 : 4, [symbol, text])
      .padding(.horizontal, look.isRounded ? 14 : 6).frame(maxWidth: .infinity, alignment: .leading)
    guard !isFloating else { return line.frame(height: 48).background(look.glass()) }
    let fill = look.colour("tertiarySystemFill")
    return line.frame(height: look.isRounded ? 44 : 36).background(
      look.isRounded ? pill(fill) : panel(fill, radius: 10))
  }
}

import Catalog
import DisplayList
import Interpreter
import SystemViews
import ViewLayout

/// `Menu`, and the panel that it and a picker open.
enum Menus {
  static let tables: [LibraryTable] = types + styles

  private static let types: [LibraryTable] = [
    .swiftUI("struct Menu: View", [.view(declarations, menu)]), .swiftUI("protocol MenuStyle"),
    .modifiers([.controlStyle("func menuStyle(_ style: any MenuStyle)")]),
  ]

  private static let styles = LibraryTable.styles(
    of: "MenuStyle",
    ["automatic": "DefaultMenuStyle", "button": "ButtonMenuStyle", "borderlessButton": "BorderlessButtonMenuStyle"])

  private static let declarations = """
    init(@ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any)
    init(@ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any, primaryAction: @escaping () -> Void)
    init(_ title: $Title, @ViewBuilder content: () -> Any, primaryAction: @escaping () -> Void)
    \(Controls.titled("@ViewBuilder content: () -> Any"))
    """

  private static func menu(_ use: Use) throws -> View {
    if let action = use["primaryAction"] {
      return try use.button(use.tap { _ = try action() }) { try $0.titledLabel() }
    }
    return try use.openingMenu(from: use.button(nil) { try $0.titledLabel() }) { inside in
      try inside.views("content").sections.flatMap { section in
        (section.header.map { [$0.opacity(0.5)] } ?? []) + section.rows.filter { $0.origin?.type != "Divider" }
      }
    }
  }
}

extension Use {
  /// Makes a view open a menu when it is tapped. The rows are built only while that is open.
  func openingMenu(from source: View, named name: String? = nil, rows: @escaping (Use) throws -> [View]) -> View {
    let isOpen = held("isOpen", startingAs: false)
    // A tap that opens a menu inside another must not close the outer one.
    let opening = changing { $0[Closing.self] = nil }
    let tappable = source.touching(opening.tap(named: name) { isOpen.value = true })
    guard isOpen.value else { return tappable }
    let frame = held("frame", startingAs: Rect.zero)
    let outer = environment[Closing.self]
    present { screen, presenter in
      let inside = presenter.changing { environment in
        environment.setSystemText(DesignToken.Font(.body))
        environment.tint = Fill(system: "label")
        environment[ControlPlace.self] = .menu
        environment[Closing.self] = Closing {
          isOpen.value = false
          try outer?.close()
        }
      }
      return screen.showingMenu(
        try rows(inside), at: held("scroll", startingAs: ScrollPosition(along: .vertical)).value, from: { frame.value },
        beside: inside.tap(named: "Dismiss", fillsArea: false) {}, look: containerLook)
    }
    return tappable.onPlacement { node, _ in frame.value = node.frame }
  }

  /// A row of a menu, with room for a tick before it.
  func menuRow(_ label: View, isTicked: Bool) -> View {
    let tick = builder.symbol(
      "checkmark", in: changing { $0.text.font = DesignToken.Font(.footnote, weight: 600) }.environment)
    return .hStack(spacing: 10, [isTicked ? tick : tick.hidden(), label])
  }
}

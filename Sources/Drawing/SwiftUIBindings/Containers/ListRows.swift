import Interpreter
import SystemViews
import ViewLayout

/// The modifiers by which a row speaks to its list. Where several say the same, the innermost counts.
enum ListRows {
  private static let badgeTrait = "badge"

  static let tables: [LibraryTable] = [
    .swiftUI("enum ListSectionSpacing", source: "case `default`, compact, custom(CGFloat)"),
    .modifiers([
      row("func listRowInsets(_ insets: EdgeInsets?)\nfunc listRowInsets(_ edges: Edge.Set, _ length: CGFloat?)") {
        traits, use in
        guard let insets = try use.insets("insets") ?? use.number("length").map({ Insets($0) }) else { return }
        for edge in try use.edges() where traits.insets[edge] == nil && insets[edge].isFinite {
          traits.insets[edge] = insets[edge]
        }
      },
      row("func listRowBackground(_ view: (any View)?)") { traits, use in
        guard traits.background == nil, use["view"] != nil else { return }
        traits.background = try use.views("view") { $0.omitsUnknownViews = true }.layered()
      },
      row("func listRowSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all)") { traits, use in
        try setSeparators(&traits.separators, use)
      },
      row("func listSectionSeparator(_ visibility: Visibility, edges: VerticalEdge.Set = .all)") { traits, use in
        try setSeparators(&traits.sectionSeparators, use)
      },
      row("func listRowSeparatorTint(_ color: Color?, edges: VerticalEdge.Set = .all)") { traits, use in
        traits.separatorColour = try traits.separatorColour ?? use.colour("color")
      },
      // This may stand on a section or on the whole list.
      .views("func listSectionSpacing(_ length: CGFloat)\nfunc listSectionSpacing(_ spacing: ListSectionSpacing)") {
        use in
        let spacing = try sectionSpacing(use)
        return try use.base { $0.settings[use.name] = use.call }.map { view in
          view.changingListRow { $0.sectionSpacing = $0.sectionSpacing ?? spacing }
        }
      },
      .modifier("func badge(_ count: Int)\nfunc badge(_ label: Text?)\nfunc badge(_ label: $Title?)") { view, use in
        view.layoutValue(use, for: badgeTrait)
      },
    ]),
  ]

  static func sectionSpacing(_ use: Use) throws -> Double? {
    if case .enumCase(_, let payload?)? = use["spacing"]?.value {
      return (try? payload.values.first?.asDouble).flatMap { $0.isFinite ? $0 : nil }
    }
    return try use.caseName("spacing") == "compact" ? 12 : use.length("length")
  }

  /// The use of `badge` on a row or a tab.
  static func badge(on view: View) -> Use? { view.traits.values[badgeTrait] as? Use }

  /// The text of a badge. A count of zero has none.
  static func text(ofBadge use: Use) throws -> View? {
    guard let count = try use.integer("count") else { return try use.label("label").first }
    return count == 0 ? nil : try use.builder.text(String(count), in: use.environment)
  }

  static func withBadge(_ row: View) throws -> View {
    let use = badge(on: row)?.changing { $0.setSystemText(.init(.body), colour: "secondaryLabel") }
    guard let text = try use.flatMap(text(ofBadge:)) else { return row }
    return row.withRowBadge(text)
  }

  private static func setSeparators(_ separators: inout [Edge: Bool], _ use: Use) throws {
    guard let isVisible = try use.visibility() else { return }
    for edge in try use.edges() where separators[edge] == nil { separators[edge] = isVisible }
  }

  private static func row(
    _ declarations: String, _ change: @escaping @Sendable (inout ListRowTraits, Use) throws -> Void
  )
    -> Binding
  {
    .modifier(declarations) { view, use in try view.changingListRow { try change(&$0, use) } }
  }
}

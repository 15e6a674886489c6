import Interpreter
import Styles
import SystemViews
import ViewLayout

/// `List` and `Form`.
enum Lists {
  static let tables: [LibraryTable] =
    [
      .swiftUI("struct List: View", [.view(declarations, list)]),
      .swiftUI("struct Form: View", [.view("init(@ViewBuilder content: () -> Any)", list)]),
      .swiftUI("protocol ListStyle"), .swiftUI("protocol FormStyle"),
      .swiftUI("enum Prominence", source: "case standard, increased"),
      .modifiers([
        .setting(
          """
          func listStyle(_ style: any ListStyle)
          func formStyle(_ style: any FormStyle)
          func scrollContentBackground(_ visibility: Visibility)
          func headerProminence(_ prominence: Prominence)
          func listRowSpacing(_ spacing: CGFloat?)
          """)
      ]),
    ]
    + LibraryTable.styles(
      of: "ListStyle",
      [
        "automatic": "DefaultListStyle", "plain": "PlainListStyle", "inset": "InsetListStyle",
        "grouped": "GroupedListStyle", "insetGrouped": "InsetGroupedListStyle", "sidebar": "SidebarListStyle",
      ])
    + LibraryTable.styles(
      of: "FormStyle",
      ["automatic": "AutomaticFormStyle", "grouped": "GroupedFormStyle", "columns": "ColumnsFormStyle"])

  private static var declarations: String {
    [
      "init(@ViewBuilder content: () -> Any)", "init(selection: Any?, @ViewBuilder content: () -> Any)",
      Repetition.declarations(content: "rowContent"),
      Repetition.declarations(content: "rowContent", extra: "selection: Any?, "),
    ].joined(separator: "\n")
  }

  private static func list(_ use: Use) throws -> View {
    let style = use.call.member.owner?.name == "Form" ? nil : use.setting("listStyle")?["style"]?.styleName
    let appearance = style.flatMap(ListAppearance.init) ?? .insetGrouped
    let values = TypedValue(.wrapping(use.environment), use.builder.interpreter.libraryType("EnvironmentValues"))
    if use.environment.values["editMode"] != nil, (try? values.get("_isEditing").value.asBool) == true {
      use.note(.ignored, "a list's edit mode is not shown")
    }
    let inner = use.changing { prepare(&$0, for: appearance) }
    let rows = try inner.views("content") + inner.repeatedViews("rowContent")
    let sections = try rows.sections.map { section in
      ListSection(header: section.header, rows: try section.rows.map(ListRows.withBadge), footer: section.footer)
    }
    var list = ListView(sections, appearance: appearance, look: use.containerLook)
    list.margins = use.environment[ContentMargins.self]?.lengths.filter(\.value.isFinite) ?? [:]
    list.rowSpacing = try use.setting("listRowSpacing")?.length("spacing") ?? 0
    list.sectionSpacing = try use.setting("listSectionSpacing").flatMap(ListRows.sectionSpacing)
    list.minimumRowHeight = try? use.environment.values["defaultMinListRowHeight"]?.asDouble
    list.showsBackground = try use.setting("scrollContentBackground")?.visibility() != false
    list.position = use.scrollPosition(along: .vertical)
    return list.view
  }

  private static func prepare(_ environment: inout Environment, for appearance: ListAppearance) {
    environment[ControlPlace.self] = .listRow
    environment[ContentMargins.self] = nil
    environment[SectionStyle.self] = SectionStyle { style(&$0, as: $1, in: appearance) }
    environment.isLazy = true
    environment.stackAxis = .vertical
  }

  private static func style(_ environment: inout Environment, as role: SectionMark.Role, in appearance: ListAppearance)
  {
    environment[ControlPlace.self] = nil
    let prominence = try? environment.settings["headerProminence"]?["prominence"]?.content?.caseName
    if role == .header, prominence == "increased" || appearance == .sidebar {
      environment.text.defaultFont = .init(.title3, weight: 600)
      return
    }
    environment.suggestForeground(Fill(system: "secondaryLabel"))
    if role == .footer {
      // The lines of a footer are closer than those of its text style.
      environment.text.defaultFont = .fixed(TextStyle.footnote.size(at: environment.textSize))
    } else if environment.system == .iOS26 {
      environment.text.defaultFont = .init(.headline)
    } else if appearance.isGrouped {
      environment.text.defaultFont = .init(.footnote)
      if environment.settings["textCase"] == nil { environment.text.letterCase = .upper }
    } else {
      environment.text.defaultFont = .init(.subheadline, weight: 600)
    }
  }
}

extension Use {
  /// A number that is finite and not negative. Any other reads as nil.
  func length(_ name: String) throws -> Double? { try number(name).flatMap { $0.isFinite && $0 >= 0 ? $0 : nil } }
}

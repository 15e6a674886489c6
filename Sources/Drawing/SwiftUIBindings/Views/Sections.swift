import Interpreter
import ViewLayout

/// `Section`. Its header, its rows and its footer become siblings, each with a trait that says what it is.
enum Sections {
  static let tables: [LibraryTable] = [.swiftUI("struct Section: View", [.views(declarations, parts)])]

  private static let declarations = """
    init(@ViewBuilder content: () -> Any)
    init(_ header: $Title, @ViewBuilder content: () -> Any)
    init(@ViewBuilder content: () -> Any, @ViewBuilder header: () -> Any)
    init(@ViewBuilder content: () -> Any, @ViewBuilder footer: () -> Any)
    init(@ViewBuilder content: () -> Any, @ViewBuilder header: () -> Any, @ViewBuilder footer: () -> Any)
    init(header: any View, @ViewBuilder content: () -> Any)
    init(footer: any View, @ViewBuilder content: () -> Any)
    init(header: any View, footer: any View, @ViewBuilder content: () -> Any)
    init(_ header: $Title, isExpanded: Binding<Bool>, @ViewBuilder content: () -> Any)
    init(isExpanded: Binding<Bool>, @ViewBuilder content: () -> Any, @ViewBuilder header: () -> Any)
    """

  private static func parts(of use: Use) throws -> [View] {
    func marked(_ views: [View], as role: SectionMark.Role) -> [View] {
      let mark = SectionMark(section: use.environment.identity.value, role: role)
      return views.map { $0.layoutValue(mark, for: SectionMark.trait) }
    }
    func edge(_ name: String, as role: SectionMark.Role) throws -> [View] {
      let views = try use.changing { use.environment[SectionStyle.self]?.apply(&$0, role) }.label(name)
      return marked(views.isEmpty ? [] : [views.stacked], as: role)
    }
    let isCollapsed = (try? use.bound("isExpanded")?.value.asBool) == false
    let header = try edge("header", as: .header)
    return try header + marked(isCollapsed ? [] : use.views("content"), as: .row) + edge("footer", as: .footer)
  }
}

/// Which part of which section a view is.
struct SectionMark {
  enum Role {
    case header, row, footer
  }

  fileprivate static let trait = "section"

  let section: UInt64
  let role: Role
}

/// How the nearest list styles the headers and the footers of its sections.
struct SectionStyle {
  let apply: (inout Environment, SectionMark.Role) -> Void
}

/// The views of one section, or a run of views that are in none.
struct SectionViews {
  var header: View?
  var rows: [View] = []
  var footer: View?
}

extension [View] {
  var sections: [SectionViews] {
    var found: [SectionViews] = []
    var current: UInt64?
    for view in self {
      let mark = view.traits.values[SectionMark.trait] as? SectionMark
      if found.isEmpty || mark?.section != current { found.append(SectionViews()) }
      current = mark?.section
      switch mark?.role ?? .row {
      case .header: found[found.count - 1].header = view
      case .row: found[found.count - 1].rows.append(view)
      case .footer: found[found.count - 1].footer = view
      }
    }
    return found
  }
}

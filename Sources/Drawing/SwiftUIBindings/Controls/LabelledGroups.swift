import Catalog
import DisplayList
import Interpreter
import SystemViews
import ViewLayout

/// `LabeledContent`, `GroupBox`, `ControlGroup` and `ContentUnavailableView`.
enum LabelledGroups {
  static let tables: [LibraryTable] = [types, protocols, styles].flatMap(\.self)

  private static let types: [LibraryTable] = [
    .swiftUI("struct LabeledContent: View", [.view(labelledContents, labelledContent), restyling("LabeledContent")]),
    .swiftUI("struct GroupBox: View", [.view(groups, groupBox), restyling("GroupBox")]),
    .swiftUI("struct ControlGroup: View", [.views(groups, controlGroup)]),
    .swiftUI("struct ContentUnavailableView: View", [.view(unavailableViews, unavailable), .source(searches)]),
    .modifiers([
      .controlStyle("func labeledContentStyle(_ style: any LabeledContentStyle)"),
      .controlStyle("func groupBoxStyle(_ style: any GroupBoxStyle)"),
    ]),
  ]

  private static let protocols = ["LabeledContentStyle", "GroupBoxStyle"].flatMap {
    LibraryTable.styleProtocol($0, configuration: "typealias Content = _View\nlet label: _View\nlet content: _View")
  }

  private static let styles =
    LibraryTable.styles(of: "LabeledContentStyle", ["automatic": "AutomaticLabeledContentStyle"])
    + LibraryTable.styles(of: "GroupBoxStyle", ["automatic": "DefaultGroupBoxStyle"])

  private static let labelledContents = """
    init(@ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any)
    init(_ title: $Title, @ViewBuilder content: () -> Any)
    init(_ title: $Title, value content: String)
    init<F: FormatStyle>(_ title: $Title, value: F.FormatInput, format: F)
    """

  private static let groups = """
    init(@ViewBuilder content: () -> Any)
    init(@ViewBuilder content: () -> Any, @ViewBuilder label: () -> Any)
    init(label: any View, @ViewBuilder content: () -> Any)
    init(_ title: $Title, @ViewBuilder content: () -> Any)
    """

  private static let unavailableViews = """
    init(@ViewBuilder label: () -> Any, @ViewBuilder description: () -> Any = {}, @ViewBuilder actions: () -> Any = {})
    init(_ title: $Title, image name: String, description: Text? = nil)
    init(_ title: $Title, systemImage systemName: String, description: Text? = nil)
    """

  private static let searches = """
    static var search: ContentUnavailableView { _search("No Results") }
    static func search(text: String) -> ContentUnavailableView { _search("No Results for “" + text + "”") }
    static func _search(_ title: String) -> ContentUnavailableView {
      ContentUnavailableView(
        title, systemImage: "magnifyingglass", description: Text(verbatim: "Check the spelling or try a new search."))
    }
    """

  private static func restyling(_ type: String) -> Binding {
    .source(
      """
      init(_ configuration: \(type)StyleConfiguration) {
        self.init(content: { configuration.content }, label: { configuration.label })
      }
      """)
  }

  private static func ownStyle(_ modifier: String, of use: Use) throws -> View? {
    try use.ownStyle(modifier) { try .fields(use.part { try $0.titledLabel() }, use.part(content)) }?.stacked
  }

  private static func content(of use: Use) throws -> [View] {
    guard let format = use["format"], let value = use.call["value"] else { return try use.label("content") }
    let words = try use.builder.attempt(in: use.environment) {
      try format.call("format(_:)", value.value).value.asString
    }
    return [try use.builder.text(words ?? "Value", in: use.environment)]
  }

  private static func labelledContent(_ use: Use) throws -> View {
    if let own = try ownStyle("labeledContentStyle", of: use) { return own }
    let inner = use.changing { environment in
      environment.foregrounds = [environment.foreground(atLevel: 1)]
      environment.text.alignment = .trailing
      environment.stackAxis = .horizontal
    }
    let content = try content(of: inner).sideBySide
    guard !use.environment.hidesLabels else { return content }
    return .labelled(content, by: try use.titledLabel().leadingColumn)
  }

  private static func groupBox(_ use: Use) throws -> View {
    if let own = try ownStyle("groupBoxStyle", of: use) { return own }
    let heading = try use.titledLabel { $0.text.defaultFont = DesignToken.Font(.headline) }
    let content = try use.views("content") { $0.stackAxis = .vertical }
    let colour = use.environment.colour(system: "secondarySystemBackground")
    let box = View.shape { [.fill(Path(roundedRect: $0, radius: 8, isContinuous: true), .colour(colour))] }
    let rows = heading.map { $0.frame(maxWidth: .infinity, alignment: .leading) } + content
    return View.vStack(rows).padding().background(box)
  }

  private static func controlGroup(_ use: Use) throws -> [View] {
    guard use.environment.controlPlace != .toolbar else { return try use.views("content") }
    let controls = try use.views("content") { environment in
      environment.foregrounds = [Fill(system: "label")]
      environment.text.font = DesignToken.Font(size: 13)
      environment.text.lineLimit = 1
    }
    return [.segments(controls, selected: nil, look: use.environment.controlLook)]
  }

  private static func unavailable(_ use: Use) throws -> View {
    let centred = use.changing { environment in
      environment[ControlPlace.self] = nil
      environment.text.alignment = .centre
      environment.stackAxis = .vertical
    }
    let heading = try centred.titledLabel { environment in
      environment[HeadingLabels.self] = HeadingLabels()
      environment.text.font = DesignToken.Font(.title2, weight: 700)
    }
    let description = try centred.views("description") { environment in
      environment.text.font = DesignToken.Font(.subheadline)
      environment.foregrounds = [environment.foreground(atLevel: 1)]
    }
    let actions = try centred.views("actions") { $0.text.defaultFont = DesignToken.Font(.subheadline) }
    let column = View.vStack(
      spacing: description.isEmpty ? 4 : 16, [.vStack(spacing: 4, heading + description)] + actions)
    return column.padding(.horizontal, 32).padding(.vertical).frame(maxWidth: .infinity, maxHeight: .infinity)
  }
}

import Catalog
import Interpreter
import Styles
import SystemViews
import ViewLayout

/// `ProgressView` and its styles.
enum ProgressViews {
  static let tables: [LibraryTable] = [types, protocols, styles].flatMap(\.self)

  private static let types: [LibraryTable] = [
    .swiftUI("struct ProgressView: View", [.view(declarations, progress), .source(restyling)]),
    .modifiers([.controlStyle("func progressViewStyle(_ style: any ProgressViewStyle)")]),
  ]

  private static let protocols = LibraryTable.styleProtocol(
    "ProgressViewStyle",
    configuration: "let fractionCompleted: Double?\nlet label: _View?\nlet currentValueLabel: _View?")

  private static let styles =
    LibraryTable.styles(of: "ProgressViewStyle", ["automatic": "DefaultProgressViewStyle"])
    + LibraryTable.tintedStyle("CircularProgressViewStyle", named: "circular", of: "ProgressViewStyle")
    + LibraryTable.tintedStyle("LinearProgressViewStyle", named: "linear", of: "ProgressViewStyle")

  private static var declarations: String {
    let start = "init<V: BinaryFloatingPoint>("
    let value = "value: V?, total: V = 1.0"
    return """
      init()
      init(_ title: $Title)
      init(@ViewBuilder label: () -> Any)
      \(start)\(value))
      \(start)_ title: $Title, \(value))
      \(start)\(value), @ViewBuilder label: () -> Any)
      \(start)\(value), @ViewBuilder label: () -> Any, @ViewBuilder currentValueLabel: () -> Any)
      """
  }

  private static let restyling = """
    init(_ configuration: ProgressViewStyleConfiguration) {
      self.init(
        value: configuration.fractionCompleted, label: { configuration.label },
        currentValueLabel: { configuration.currentValueLabel })
    }
    """

  private static func progress(_ use: Use) throws -> View {
    let share = try share(of: use)
    let own = try use.ownStyle("progressViewStyle") {
      let hasLabel = use["label"] != nil || use["title"] != nil
      let label = try hasLabel ? use.part { try $0.titledLabel() } : nil
      let current = try use["currentValueLabel"].map { _ in try use.part { try $0.views("currentValueLabel") } }
      return .fields(.optional(share.map(Value.double)), .optional(label), .optional(current))
    }
    if let own { return own.stacked }
    let style = use.styleName("progressViewStyle")
    let tint = try use.tint(ofStyle: "progressViewStyle")?.colour(in: use.environment)
    var look = use.environment.controlLook
    let secondary = use.changing { $0.foregrounds = [$0.foreground(atLevel: 1)] }
    guard style == "linear" || (style != "circular" && share != nil) else {
      let scale = TextStyle.body.size(at: use.environment.textSize) / TextStyle.body.size(at: .large)
      return try ([use.counted(.spinner(colour: tint, textScale: scale, look: look))] + secondary.titledLabel()).stacked
    }
    look.tint = tint ?? look.tint
    let bar = use.counted(.progressBar(at: share ?? 0, look: look))
    let current = try secondary.views("currentValueLabel") { $0.text.defaultFont = DesignToken.Font(.caption) }
    return .vStack(alignment: .leading, spacing: 4, try use.titledLabel() + [bar] + current)
  }

  /// This is nil if the view has no value. One that is not known gives an empty bar.
  private static func share(of use: Use) throws -> Double? {
    guard use["value"] != nil else { return nil }
    let share = try (use.number("value") ?? 0) / (use.number("total") ?? 1)
    return share.isNaN ? 0 : min(max(share, 0), 1)
  }
}

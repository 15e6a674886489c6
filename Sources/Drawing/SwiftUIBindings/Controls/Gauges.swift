import Catalog
import Interpreter
import SystemViews
import ViewLayout

/// `Gauge` and the system's styles for it.
enum Gauges {
  static let tables: [LibraryTable] = types + styles

  private static let types: [LibraryTable] = [
    .swiftUI("struct Gauge: View", [.view(declarations, gauge)]),
    .modifiers([.controlStyle("func gaugeStyle(_ style: any GaugeStyle)")]),
  ]

  private static let styles =
    LibraryTable.styleProtocol(
      "GaugeStyle", configuration: "let value: Double\nlet label: _View\nlet currentValueLabel: _View?")
    + LibraryTable.styles(
      of: "GaugeStyle",
      [
        "automatic": "DefaultGaugeStyle", "linearCapacity": "LinearCapacityGaugeStyle",
        "accessoryLinear": "AccessoryLinearGaugeStyle", "accessoryLinearCapacity": "AccessoryLinearCapacityGaugeStyle",
        "accessoryCircular": "AccessoryCircularGaugeStyle",
        "accessoryCircularCapacity": "AccessoryCircularCapacityGaugeStyle",
      ])

  private static var declarations: String {
    let start =
      "init<V: BinaryFloatingPoint>(value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Any"
    let current = "@ViewBuilder currentValueLabel: () -> Any"
    return """
      \(start))
      \(start), \(current))
      \(start), \(current), @ViewBuilder minimumValueLabel: () -> Any, @ViewBuilder maximumValueLabel: () -> Any)
      """
  }

  private static func gauge(_ use: Use) throws -> View {
    let share = try use.share(of: use.number("value"))
    let own = try use.ownStyle("gaugeStyle") {
      try .fields(
        .double(share), use.part { try $0.titledLabel() }, .optional(use.part { try $0.views("currentValueLabel") }))
    }
    if let own { return own.stacked }
    let style = use.styleName("gaugeStyle")
    if style.hasPrefix("accessoryCircular") { return try ring(use, at: share, isClosed: style.hasSuffix("Capacity")) }
    let isAccessory = style.hasPrefix("accessory")
    var look = use.environment.controlLook
    if isAccessory { look.tint = (use.environment.tint ?? use.environment.foreground).colour(in: use.environment) }
    let bar = use.counted(.progressBar(at: share, height: isAccessory ? 7 : 16, look: look))
    let row = try (use.views("minimumValueLabel") + [bar] + use.views("maximumValueLabel")).sideBySide
    guard style != "accessoryLinear" else { return row }
    let label = try use.environment.hidesLabels ? [] : use.titledLabel()
    return .vStack(
      alignment: isAccessory ? .leading : .horizontalCentre, try label + [row] + use.views("currentValueLabel"))
  }

  private static func ring(_ use: Use, at share: Double, isClosed: Bool) throws -> View {
    func labels(_ names: [String], size: Double) throws -> [View] {
      try names.flatMap { name in
        try use.views(name) { environment in
          environment.text.font = DesignToken.Font(size: size)
          environment.text.weight = 500
          environment.text.lineLimit = 1
          environment.text.minimumScaleFactor = 0.4
        }
      }
    }
    let colour = (use.environment.tint ?? use.environment.foreground).colour(in: use.environment)
    let middle = try labels([isClosed && use["currentValueLabel"] == nil ? "label" : "currentValueLabel"], size: 22)
    let ring = use.counted(.gaugeRing(at: share, isClosed: isClosed, colour: colour)).overlay(middle.stacked.padding(9))
    guard !isClosed else { return ring }
    let names = use["minimumValueLabel"] == nil ? ["label"] : ["minimumValueLabel", "maximumValueLabel"]
    return ring.overlay(try labels(names, size: 11).sideBySide.padding(.horizontal, 10), alignment: .bottom)
  }
}

import ChartLayout
import DisplayList
import Interpreter
import ViewLayout

/// The styles and symbols that a chart hands out to the keys of its marks, and the legend that lists them.
struct ChartKeys {
  private static let usualColours = ["Blue", "Green", "Orange", "Purple", "Red", "Cyan", "Yellow"]
  /// A longer legend would leave no room for the plot.
  private static let mostEntries = 40

  private let use: Use
  private let styleKeys: [ChartValue]
  private var fills: [ChartValue: Fill] = [:]
  private var symbols: [ChartValue: MarkSymbol] = [:]

  init(of marks: [Mark], in use: Use) throws {
    self.use = use
    var domain: [ChartValue] = []
    var range: [Fill] = []
    let scale = use.setting("chartForegroundStyleScale")
    if let scale {
      let pairs = try scale.read("pairs") { try $0.elements().map { try $0.type.children(of: $0.value) } } ?? []
      let keys = pairs.compactMap(\.first).map { TypedValue($0.value, $0.type) }
      let styles = pairs.compactMap(\.last).map { TypedValue($0.value, $0.type) }
      domain = try scale.read("domain") { try $0.chartValues } ?? keys.map { try $0.chartValue }
      range = try (scale.read("range") { try $0.elements() } ?? styles).map { try Self.fill(of: $0, in: use) }
    }
    if range.isEmpty { range = Self.usualColours.map { Fill(system: "system" + $0) } }
    styleKeys = (domain + marks.compactMap(\.styleKey)).distinct
    for (position, key) in styleKeys.enumerated() {
      let mapped = try scale?.read("mapping") { mapping -> Fill? in
        guard let argument = try mapping.type.parts.first.flatMap({ try key.value(as: $0) }) else { return nil }
        return try Self.fill(of: mapping(argument), in: use)
      }
      fills[key] = (mapped ?? nil) ?? range[position % range.count]
    }
    for (position, key) in marks.compactMap(\.symbolKey).distinct.enumerated() {
      symbols[key] = MarkSymbol.allCases[position % MarkSymbol.allCases.count]
    }
  }

  /// The same view, with a mark that has the style and the symbol of its keys.
  func applied(to view: View) -> View {
    guard var mark = view.carried(Mark.self), mark.styleKey != nil || mark.symbolKey != nil else { return view }
    if let key = mark.styleKey { mark.paint = paint(for: key) }
    if let key = mark.symbolKey { mark.symbol = symbols[key] }
    return view.carrying(mark)
  }

  func legend(isColumn: Bool, in environment: Environment) throws -> View? {
    let entries = try styleKeys.prefix(Self.mostEntries).map { key in
      let label = try use.builder.text(key.legendText, in: environment)
      return View.legendEntry(label, symbol: symbols[key] ?? .circle, paint: paint(for: key))
    }
    return entries.isEmpty ? nil : .legend(entries, isColumn: isColumn)
  }

  private func paint(for key: ChartValue) -> (Rect) -> Paint {
    let fill = fills[key] ?? .placeholder
    return { [environment = use.environment] in fill.paint(over: $0, in: environment) }
  }

  private static func fill(of style: TypedValue, in use: Use) throws -> Fill {
    try use.builder.attempt(in: use.environment) { try use.builder.fill(of: style, in: use.environment) }
      ?? .placeholder
  }
}

import ChartLayout
import DisplayList
import Interpreter
import ViewLayout

/// Swift Charts' `Chart`, and the modifiers that set it up.
enum Charts {
  static let tables: [LibraryTable] =
    protocols + PlottableValues.tables + ChartMarks.tables + ChartAxes.tables + ChartProxies.tables + [
      .swiftUI(
        "struct Chart: View",
        [
          .view("init(@ViewBuilder content: () -> Any)") { try chart(of: $0.views("content"), $0) },
          .view(Repetition.declarations(content: "content")) { try chart(of: $0.repeatedViews("content"), $0) },
        ]),
      .swiftUI(
        "struct Plot: ChartContent", [.views("init(@ViewBuilder content: () -> Any)") { try $0.views("content") }]),
      .swiftUI(
        "struct _ScaleDomain",
        [
          .option(
            """
            static var automatic: _ScaleDomain
            static func automatic(includesZero: Bool? = nil, reversed: Bool? = nil) -> _ScaleDomain
            """)
        ]),
      .swiftUI(
        "struct _ScaleRange",
        [
          .option(
            """
            static func plotDimension(padding: CGFloat) -> _ScaleRange
            static func plotDimension(startPadding: CGFloat = 0, endPadding: CGFloat = 0) -> _ScaleRange
            """)
        ]),
      .modifiers(axisModifiers("X") + axisModifiers("Y") + modifiers),
    ]

  private static let protocols: [LibraryTable] =
    ["ChartContent", "AxisContent", "AxisMark"].flatMap { name -> [LibraryTable] in
      let holders = ["_View", "ForEach", "Group", "EmptyView"].map { LibraryTable.swiftUI("extension \($0): \(name)") }
      let builder = LibraryTable(globalsOf: "SwiftUI", [.source("typealias \(name)Builder = ViewBuilder")])
      return [.swiftUI("protocol \(name): View"), builder] + holders
    }

  private static let modifiers: [Binding] = [
    setting(
      """
      func chartForegroundStyleScale<Key, Style>(_ pairs: KeyValuePairs<Key, Style>)
      @_disfavoredOverload func chartForegroundStyleScale<Key>(_ pairs: KeyValuePairs<Key, Color>)
      func chartForegroundStyleScale(domain: Any? = nil, range: [Color])
      @_disfavoredOverload func chartForegroundStyleScale(domain: Any? = nil, range: Any? = nil)
      func chartForegroundStyleScale<Key, Style>(domain: Any? = nil, mapping: (Key) -> Style)
      """, as: "chartForegroundStyleScale"),
    setting("func chartLegend(_ visibility: Visibility)", as: "chartLegendVisibility"),
    .setting(
      """
      func chartLegend(position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil)
      func chartLegend(position: AnnotationPosition = .automatic, alignment: Alignment? = nil, \
      spacing: CGFloat? = nil, @ViewBuilder content: () -> Any)
      func chartPlotStyle(@ViewBuilder content: (_View) -> Any)
      func chartOverlay(alignment: Alignment = .center, @ViewBuilder content: (ChartProxy) -> Any)
      func chartBackground(alignment: Alignment = .center, @ViewBuilder content: (ChartProxy) -> Any)
      """),
    .views("func chartAngleSelection(value: Any)") { try $0.base() },
  ]

  private static func axisModifiers(_ axis: String) -> [Binding] {
    let label = "position: AnnotationPosition = .automatic, alignment: Alignment? = nil, spacing: CGFloat? = nil"
    return [
      .setting(
        """
        func chart\(axis)Axis(@ViewBuilder content: () -> Any)
        func chart\(axis)AxisLabel(_ content: $Title, \(label))
        func chart\(axis)AxisLabel(\(label), @ViewBuilder content: () -> Any)
        """),
      setting("func chart\(axis)Axis(_ visibility: Visibility)", as: "chart\(axis)AxisVisibility"),
      .environment(
        """
        func chart\(axis)Scale(domain automatic: _ScaleDomain, range: _ScaleRange? = nil)
        func chart\(axis)Scale<Domain>(domain: Domain, range: _ScaleRange? = nil)
        func chart\(axis)Scale(range: _ScaleRange)
        """
      ) { environment, use in
        for part in ["automatic", "domain", "range"] where use[part] != nil {
          environment.settings["chart\(axis)Scale." + part] = use.call
        }
      },
      .views("func chart\(axis)Selection(value: Any)\nfunc chart\(axis)Selection(range: Any)") { try $0.base() },
    ]
  }

  private static func setting(_ declarations: String, as name: String) -> Binding {
    .environment(declarations) { environment, use in environment.settings[name] = use.call }
  }

  private static func chart(of content: [View], _ outer: Use) throws -> View {
    // A chart inside another's annotation or overlay must not take over the settings that lead to itself.
    let inner = outer.changing { environment in
      environment.settings = environment.settings.filter { !$0.key.hasPrefix("chart") }
      environment.stackAxis = nil
    }
    let captions = inner.changing { environment in
      environment.foregrounds = []
      environment.text.font = nil
    }
    func setting(_ name: String, in use: Use) -> Use? { outer.setting(name)?.changing { $0 = use.environment } }

    let marks = content.compactMap { $0.carried(Mark.self) }
    // What is not a mark stands in for marks that are not known. Bare axes would only mislead.
    if marks.isEmpty, !content.isEmpty { return View.standIn().frame(maxWidth: .infinity, maxHeight: .infinity) }
    outer.builder.countLeaf(in: outer.environment)
    let keys = try ChartKeys(of: marks, in: outer)
    var chart = Chart(content.map(keys.applied))
    chart.x = try axis(usual: captions) { setting("chartX" + $0, in: captions) }
    chart.y = try axis(usual: captions) { setting("chartY" + $0, in: captions) }
    if try outer.setting("chartLegendVisibility")?.caseName("visibility") != "hidden" {
      try addLegend(to: &chart, keys, settings: setting("chartLegend", in: captions), in: captions.environment)
    }
    if let style = setting("chartPlotStyle", in: inner) {
      let area = try Placeholder { _ in [.colour(.clear)] }.value(in: outer.builder)
      chart.plotArea = try style.views("content", given: area).stacked
    }
    chart.background = ChartProxies.layer(setting("chartBackground", in: inner))
    chart.overlay = ChartProxies.layer(setting("chartOverlay", in: inner))
    return View(chart)
  }

  /// - Parameter setting: Finds a modifier of the axis by the end of its name.
  private static func axis(usual: Use, _ setting: (String) -> Use?) throws -> ChartAxis {
    var axis = ChartAxis()
    axis.domain = try setting("Scale.domain")?.read("domain") { try $0.chartValues } ?? []
    if let automatic = try? setting("Scale.automatic")?.option("automatic") {
      axis.includesZero = try automatic.flag("includesZero") ?? true
      axis.isReversed = try automatic.flag("reversed") ?? false
    }
    if let range = try? setting("Scale.range")?.option("range") {
      let both = try range.number("padding") ?? 0
      axis.padding = try (range.number("startPadding") ?? both, range.number("endPadding") ?? both)
    }
    axis.title = try setting("AxisLabel")?.label("content") { $0.useChartCaptions() }.stacked
    guard try setting("AxisVisibility")?.caseName("visibility") != "hidden" else { return axis }
    let own = try setting("Axis")?.views("content").map {
      $0.carried(AxisMarks.self) ?? ChartAxes.usualMarks(of: usual)
    }
    axis.marks = own ?? [ChartAxes.usualMarks(of: usual)]
    return axis
  }

  private static func addLegend(to chart: inout Chart, _ keys: ChartKeys, settings: Use?, in outer: Environment) throws
  {
    var environment = outer
    environment.useChartCaptions()
    let position = try settings?.caseName("position") ?? "bottom"
    chart.legendEdge = Edge.allCases.first { position.hasPrefix("\($0)") } ?? .bottom
    chart.legendGap = try settings?.number("spacing") ?? chart.legendGap
    if let settings, settings["alignment"] != nil { chart.legendAlignment = try settings.alignment() }
    if let settings, settings["content"] != nil {
      chart.legend = try settings.views("content").stacked
    } else {
      chart.legend = try keys.legend(isColumn: chart.legendEdge.axis == .horizontal, in: environment)
    }
  }
}

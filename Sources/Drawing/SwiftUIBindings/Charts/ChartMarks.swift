import ChartLayout
import DisplayList
import Interpreter
import ViewLayout

/// The marks of Swift Charts and their modifiers. A chart's content is made of views here: see `Mark`.
enum ChartMarks {
  private static let plottables = ["x", "xStart", "xEnd", "y", "yStart", "yEnd", "series"]
  private static let positions: KeyValuePairs<String, Point> = [
    "automatic": Point(x: 0.5, y: 0), "overlay": .middle, "top": Point(x: 0.5, y: 0), "bottom": Point(x: 0.5, y: 1),
    "leading": Point(x: 0, y: 0.5), "trailing": Point(x: 1, y: 0.5), "topLeading": .zero,
    "topTrailing": Point(x: 1, y: 0), "bottomLeading": Point(x: 0, y: 1), "bottomTrailing": Point(x: 1, y: 1),
  ]

  static let tables: [LibraryTable] = [
    mark("BarMark", .bar), mark("LineMark", .line), mark("AreaMark", .area), mark("PointMark", .point),
    mark("RuleMark", .rule), mark("RectangleMark", .rectangle),
    .swiftUI(
      "struct SectorMark: ChartContent",
      [
        .view(
          """
          init(angle: PlottableValue, innerRadius: MarkDimension = .automatic, \
          outerRadius: MarkDimension = .automatic, angularInset: CGFloat? = nil)
          """, sector)
      ]),
    .swiftUI("enum MarkDimension: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral", source: dimension),
    .swiftUI("enum MarkStackingMethod", source: "case standard, normalized, center, unstacked"),
    .swiftUI("enum InterpolationMethod", source: cases(Interpolation.allCases.map(\.rawValue))),
    .swiftUI("enum BasicChartSymbolShape", source: cases(MarkSymbol.allCases.map(\.rawValue))),
    .swiftUI("enum AnnotationPosition", source: cases(positions.map(\.key))),
    .modifiers(modifiers),
  ]

  private static let dimension = """
    case automatic, fixed(CGFloat), ratio(CGFloat), inset(CGFloat)
    init(integerLiteral length: Int) { self = .fixed(CGFloat(length)) }
    init(floatLiteral length: Double) { self = .fixed(CGFloat(length)) }
    """

  private static let modifiers: [Binding] = [
    key("func foregroundStyle(by key: PlottableValue)") { $0.styleKey = $1 },
    key("func position(by key: PlottableValue, axis: Axis? = nil, span: MarkDimension = .automatic)") {
      $0.positionKey = $1
    },
    key("func symbol(by key: PlottableValue)") { $0.symbolKey = $1 },
    key("func lineStyle(by key: PlottableValue)") { $0.series = $0.series ?? $1 },
    changing("func lineStyle(_ strokeStyle: StrokeStyle)") { $0.stroke = try $1.stroke() },
    changing("func interpolationMethod(_ method: InterpolationMethod)") { mark, use in
      mark.interpolation = try use.caseName("method").flatMap(Interpolation.init) ?? .linear
    },
    changing("func symbol(_ symbol: BasicChartSymbolShape)") { mark, use in
      mark.symbol = try use.caseName("symbol").flatMap(MarkSymbol.init) ?? .circle
    },
    changing("@_disfavoredOverload func symbol(_ shape: any Shape)") { mark, use in
      mark.symbol = use["shape"]?.type.nominal?.name == "Rectangle" ? .square : .circle
    },
    changing("func symbol(@ViewBuilder symbol: () -> Any)") { $0.symbolView = try $1.views("symbol").stacked },
    changing("func symbolSize(_ area: CGFloat)\nfunc symbolSize(_ size: CGSize)") { mark, use in
      mark.symbolArea = try use.number("area") ?? use.size("size").map { $0.width * $0.height * .pi / 4 }
    },
    changing(
      """
      func annotation(position: AnnotationPosition = .automatic, alignment: Alignment = .center, \
      spacing: CGFloat? = nil, overflowResolution: Any? = nil, @ViewBuilder content: () -> Any)
      """, annotate),
  ]

  private static func cases(_ names: [String]) -> String { "case " + names.joined(separator: ", ") }

  /// One initialiser stands for all that Charts has, since their labels come in one order.
  private static func mark(_ type: String, _ kind: Mark.Kind) -> LibraryTable {
    let declaration = """
      init(\(plottables.map { "\($0): PlottableValue? = nil" }.joined(separator: ", ")), \
      width: MarkDimension = .automatic, height: MarkDimension = .automatic, stacking: MarkStackingMethod = .standard)
      """
    let binding = Binding.view(declaration) { use in
      var mark = start(kind, use)
      mark.x = try extent("x", of: use)
      mark.y = try extent("y", of: use)
      mark.series = try use.plotted("series")
      mark.width = try dimension("width", of: use)
      mark.height = try dimension("height", of: use)
      mark.stacking = try use.caseName("stacking").flatMap(Mark.Stacking.init) ?? .standard
      return counted(mark, use)
    }
    return .swiftUI("struct \(type): ChartContent", [binding])
  }

  private static func sector(_ use: Use) throws -> View {
    var mark = start(.sector, use)
    if let angle = try use.plotted("angle"), angle.isPlottable { mark.angle = max(0, angle.number ?? 0) }
    mark.innerRadius = try dimension("innerRadius", of: use)
    mark.outerRadius = try dimension("outerRadius", of: use)
    mark.angularInset = try use.number("angularInset") ?? 0
    return counted(mark, use)
  }

  private static func start(_ kind: Mark.Kind, _ use: Use) -> Mark {
    let environment = use.environment
    let fill = environment.foregrounds.first ?? environment.tintOrAccent
    return Mark(kind) { fill.paint(over: $0, in: environment) }
  }

  private static func counted(_ mark: Mark, _ use: Use) -> View {
    use.builder.countLeaf(in: use.environment)
    return mark.view
  }

  private static func extent(_ axis: String, of use: Use) throws -> Mark.Extent {
    if let start = try use.plotted(axis + "Start"), let end = try use.plotted(axis + "End") {
      return .range(start, end)
    }
    return try use.plotted(axis).map(Mark.Extent.value) ?? .whole
  }

  private static func dimension(_ name: String, of use: Use) throws -> Mark.Dimension {
    let dimension = try use.read(name) { written -> Mark.Dimension in
      guard case .enumCase(_, let payload?) = written.value else { return .automatic }
      let amount = try Value.record(payload).number(0)
      return switch try written.caseName {
      case "fixed": .fixed(amount)
      case "ratio": .ratio(amount)
      default: .inset(amount)
      }
    }
    return dimension ?? .automatic
  }

  private static func annotate(_ mark: inout Mark, _ use: Use) throws {
    let name = try use.caseName("position") ?? "automatic"
    let isBeside = mark.kind == .bar && mark.growth == .horizontal
    let side = name != "automatic" ? name : mark.kind == .sector ? "overlay" : isBeside ? "trailing" : "top"
    let views = try use.views("content") { $0.stackAxis = nil }
    let position = positions.first { $0.key == side }?.value ?? .middle
    mark.annotations.append(
      try Mark.Annotation(views.stacked, position: position, alignment: use.alignment(), spacing: use.number("spacing"))
    )
  }

  private static func changing(_ declarations: String, _ change: @escaping @Sendable (inout Mark, Use) throws -> Void)
    -> Binding
  {
    .modifier(declarations) { view, use in
      guard var mark = view.carried(Mark.self) else { return view }
      try change(&mark, use)
      return view.carrying(mark)
    }
  }

  private static func key(_ declaration: String, _ set: @escaping @Sendable (inout Mark, ChartValue?) -> Void)
    -> Binding
  {
    changing(declaration) { mark, use in
      set(&mark, try use.builder.attempt(in: use.environment) { try use.plotted("key") } ?? nil)
    }
  }
}

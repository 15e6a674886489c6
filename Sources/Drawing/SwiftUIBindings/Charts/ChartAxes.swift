import ChartLayout
import DisplayList
import Foundation
import Interpreter
import ViewLayout

/// `AxisMarks` and what it draws at each tick. An `AxisValue` holds a `Tick`, and so does the environment of those views.
enum ChartAxes {
  private static let lineWidth = 0.5

  static let tables: [LibraryTable] = [
    .swiftUI("struct AxisMarks: AxisContent", [.view(marksDeclarations) { View.empty.carrying(try marks(of: $0)) }]),
    .swiftUI("enum AxisMarkPreset", source: "case automatic, aligned, extended, inset"),
    .swiftUI("enum AxisMarkPosition", source: "case automatic, leading, trailing, top, bottom"),
    .swiftUI("struct AxisMarkValues", [.option(valueDeclarations)]),
    .swiftUI(
      "struct AxisValue",
      [
        .native("var index: Int") { .int(try $0.receiver.asNative(Tick.self).index) },
        .native("var count: Int") { .int(try $0.receiver.asNative(Tick.self).count) },
        .native("func `as`<Plotted>(_ type: Plotted.Type) -> Plotted?") { call in
          .optional(try call.receiver.asNative(Tick.self).value.value(as: call[0].asType))
        },
      ]),
    .swiftUI(
      "struct AxisGridLine: AxisMark",
      [.view("init(centered: Bool? = nil, stroke: StrokeStyle? = nil)") { try line(.gridLine, of: $0) }]),
    .swiftUI(
      "struct AxisTick: AxisMark",
      [
        .view("init(centered: Bool? = nil, length: CGFloat? = nil, stroke: StrokeStyle? = nil)") { use in
          try line(.tick(length: use.number("length")), of: use)
        }
      ]),
    .swiftUI("struct AxisValueLabel: AxisMark", [.view(labelDeclarations, label)]),
  ]

  private static let marksDeclarations: String = {
    let start = "preset: AxisMarkPreset = .automatic, position: AxisMarkPosition = .automatic"
    let contents = [
      "stroke: StrokeStyle? = nil", "@ViewBuilder content: (AxisValue) -> Any", "@ViewBuilder content same: () -> Any",
    ]
    let ruled = "\(start), values: AxisMarkValues = .automatic"
    let listed = "\(start), values listed: [Plotted]"
    let plain = contents.flatMap { ["init(\(ruled), \($0))", "init<Plotted>(\(listed), \($0))"] }
    return (plain + [formatting(ruled), formatting(listed, generics: ", Plotted")]).joined(separator: "\n")
  }()

  private static let valueDeclarations: String = {
    let rounding = "roundLowerBound: Bool? = nil, roundUpperBound: Bool? = nil"
    return """
      static var automatic: AxisMarkValues
      static func automatic(minimumStride: Double? = nil, desiredCount: Int? = nil, \(rounding)) -> AxisMarkValues
      static func stride(by step: Double, \(rounding)) -> AxisMarkValues
      static func stride(by unit: Calendar.Component, count: Int = 1, \(rounding), calendar: Calendar? = nil) \
      -> AxisMarkValues
      """
  }()

  private static let labelDeclarations: String = {
    let options = """
      centered: Bool? = nil, anchor: UnitPoint? = nil, multiLabelAlignment: Alignment? = nil, \
      collisionResolution: Any? = nil, offsetsMarks: Bool? = nil, orientation: Any? = nil, \
      horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil
      """
    return """
      init(\(options))
      init(_ content: $Title, \(options))
      init(\(options), @ViewBuilder content: () -> Any)
      \(formatting(options))
      """
  }()

  /// Initialisers that take a format first. A bare `.percent` must not be taken for the style of whole numbers.
  private static func formatting(_ parameters: String, generics: String = "") -> String {
    let declaration = "init<Format: FormatStyle\(generics)>(format: Format, \(parameters))"
    return "\(declaration) where Format.FormatInput == Double\n@_disfavoredOverload \(declaration)"
  }

  /// The marks of an axis that says nothing about them. The use may be an `AxisMarks` without content.
  static func usualMarks(of use: Use) -> AxisMarks {
    AxisMarks { tick in
      let inner = use.changing { $0[Tick.self] = tick }
      let text = try label(inner)
      let ticks = tick.axis == .horizontal ? [try line(.tick(length: nil), of: inner)] : []
      return [try line(.gridLine, of: inner), text] + ticks
    }
  }

  private static func marks(of use: Use) throws -> AxisMarks {
    var marks = usualMarks(of: use)
    if use["content"] != nil {
      marks.content = { tick in try use.views("content", given: .wrapping(tick)) { $0[Tick.self] = tick } }
    } else if use["same"] != nil {
      marks.content = { tick in try use.views("same") { $0[Tick.self] = tick } }
    }
    marks.isAligned = try use.caseName("preset") == "aligned"
    marks.side =
      switch try use.caseName("position") {
      case "leading", "top": .start
      case "trailing", "bottom": .end
      default: .automatic
      }
    if let listed = try use.read("listed", { try $0.chartValues }) { marks.values = .listed(listed) }
    if let option = try use.read("values", { _ in try use.option("values") }) ?? nil {
      marks.values = try values(option)
    }
    return marks
  }

  private static func values(_ option: Use) throws -> AxisMarks.Values {
    if let unit = try option.calendarUnit("unit") {
      return .calendarStride(unit, count: try option.integer("count") ?? 1)
    }
    return try option.number("step").map(AxisMarks.Values.stride) ?? .automatic(count: option.integer("desiredCount"))
  }

  /// The lines that cross the horizontal axis are dashed.
  private static func line(_ part: AxisPart, of use: Use) throws -> View {
    let environment = use.environment
    var usual = Stroke(width: lineWidth)
    if environment[Tick.self]?.axis == .horizontal { usual.dash = [2, 2] }
    let colour = (environment.foregrounds.first ?? Fill(system: "separator")).colour(in: environment)
    return part.line(try use.read("stroke") { try $0.value.asStroke } ?? usual, colour: colour)
  }

  private static func label(_ outer: Use) throws -> View {
    let use = outer.changing { $0.useChartCaptions() }
    let part = AxisPart.label(isCentred: try use.flag("centered") ?? false)
    // A chart that draws its own labels has a `content` too, which is not theirs.
    if use.call.member.owner?.name == "AxisValueLabel", use["content"] != nil {
      return try use.label("content").stacked.carrying(part)
    }
    guard let tick = use.environment[Tick.self] else { return .empty }
    let formatted = try use.read("format") { format in
      try tick.value.value(as: format.type.associated("FormatInput")).map {
        try format.call("format(_:)", $0).value.asString
      }
    }
    let words = (formatted ?? nil) ?? tick.label(in: Locale(identifier: use.environment.language ?? "en_US"))
    return try use.builder.text(words, in: use.environment).carrying(part)
  }
}

extension Environment {
  /// Sets the small grey text of a chart's labels and legend, unless the code has chosen otherwise.
  mutating func useChartCaptions() {
    text.defaultFont = .init(.caption2)
    if foregrounds.isEmpty { foregrounds = [Fill(system: "secondaryLabel")] }
  }
}

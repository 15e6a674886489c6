import ChartLayout
import Foundation
import Interpreter
import SwiftProgram

/// The values that charts plot, and their way to and from interpreted code.
enum PlottableValues {
  static let tables: [LibraryTable] =
    [
      .swiftUI("protocol Plottable"),
      .swiftUI(
        "struct PlottableValue",
        [
          .option(
            """
            static func value(_ label: Any, _ value: Any) -> PlottableValue
            static func value(_ label: Any, _ value: Date, unit: Calendar.Component, calendar: Calendar? = nil) \
            -> PlottableValue
            """)
        ]),
    ] + ["Int", "Int64", "Float", "Double", "Decimal", "String", "Date"].map { .swiftUI("extension \($0): Plottable") }

  fileprivate static let units: [String: Calendar.Component] = [
    "second": .second, "minute": .minute, "hour": .hour, "day": .day, "weekday": .day, "weekOfMonth": .weekOfYear,
    "weekOfYear": .weekOfYear, "month": .month, "quarter": .quarter, "year": .year,
  ]
}

extension TypedValue {
  /// It throws `Abandon` for a value that is not known or cannot be plotted.
  var chartValue: ChartValue {
    get throws {
      guard let own = content else { throw Abandon("a chart is given nil") }
      if let plain = own.plainChartValue { return plain }
      if let cause = own.value.unknown { throw Abandon(cause) }
      guard let name = ["primitivePlottable", "rawValue"].first(where: own.has),
        let plain = try own.get(name).plainChartValue
      else { throw Abandon("a chart is given a value that cannot be plotted") }
      return plain
    }
  }

  /// The two ends of a range, or the elements of any other sequence.
  var chartValues: [ChartValue] {
    get throws {
      try (has("lowerBound") ? [get("lowerBound"), get("upperBound")] : elements()).map { try $0.chartValue }
    }
  }

  private var plainChartValue: ChartValue? {
    if let number = try? number { return .number(number) }
    if let text = try? value.asString { return .category(text) }
    if let date = try? value.asNative(Date.self) { return .date(date) }
    return (try? value.asNative(Decimal.self)).flatMap { Double($0.description) }.map(ChartValue.number)
  }
}

extension ChartValue {
  /// The same value in one of the interpreter's types, if it has one there.
  func value(as type: RuntimeType) throws -> Value? {
    switch (self, type.nominal?.name) {
    case (.number(let number), "Double"), (.number(let number), "CGFloat"): return .double(number)
    case (.number(let number), "Float"): return .double(Double(Float(number)))
    case (.number(let number), "Int"): return Int(exactly: number.rounded(.towardZero)).map(Value.int)
    case (.number(let number), "Decimal"): return Decimal(string: "\(number)").map(Value.wrapping)
    case (.date(let date, _), "Date"): return .wrapping(date)
    case (.category(let name), "String"): return .string(name)
    default:
      let cases = type.cases.indices.map { Value.enumCase($0, payload: nil) }
      return cases.first { (try? TypedValue($0, type).chartValue) == self }
    }
  }

  /// The words that stand for the value in a legend.
  var legendText: String {
    switch self {
    case .category(let name): name
    case .number(let number): Int(exactly: number).map(String.init) ?? "\(number)"
    case .date(let date, _): isPlottable ? date.formatted(.iso8601.year().month().day()) : ""
    }
  }
}

extension Use {
  /// The call of a static member that an argument is, such as `.value("Day", date)`.
  func option(_ name: String) throws -> Use? {
    guard let argument = self[name] else { return nil }
    guard let option = builder.use(of: argument, in: environment) else { throw argument.value.unexpected }
    return option
  }

  /// Reads a `PlottableValue`. It throws `Abandon` if that is not known.
  func plotted(_ name: String) throws -> ChartValue? {
    guard let option = try option(name), let value = try option.call["value"]?.chartValue else { return nil }
    guard case .date(let date, _) = value else { return value }
    return .date(date, unit: try option.calendarUnit("unit"))
  }

  func calendarUnit(_ name: String) throws -> Calendar.Component? {
    try caseName(name).flatMap { PlottableValues.units[$0] }
  }
}

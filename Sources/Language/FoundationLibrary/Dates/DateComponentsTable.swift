import Foundation
import Interpreter

/// `DateComponents`. It holds any numbers, which are checked when a calendar is to work on them.
enum DateComponentsTable {
  static let tables = [
    LibraryTable("struct DateComponents: Hashable, Sendable", module: "Foundation", properties + members)
  ]

  private typealias Field = any WritableKeyPath<DateComponents, Int?> & Sendable

  /// These are in the order of the initialiser's parameters.
  private static let fields: KeyValuePairs<String, Field> = [
    "era": \.era, "year": \.year, "month": \.month, "day": \.day, "hour": \.hour, "minute": \.minute,
    "second": \.second, "nanosecond": \.nanosecond, "weekday": \.weekday, "weekdayOrdinal": \.weekdayOrdinal,
    "quarter": \.quarter, "weekOfMonth": \.weekOfMonth, "weekOfYear": \.weekOfYear,
    "yearForWeekOfYear": \.yearForWeekOfYear,
  ]

  private static let properties: [LibraryTable.Entry] =
    fields.map { .property("var \($0): Int?", $1, steps: 15) } + [
      .property("var calendar: Calendar?", \DateComponents.calendar, steps: 100),
      .property("var timeZone: TimeZone?", \DateComponents.timeZone, steps: 100),
    ]

  private static let parameters = fields.map { "\($0.key): Int? = nil" }.joined(separator: ", ")

  private static let members: [LibraryTable.Entry] = [
    .native("init(calendar: Calendar? = nil, timeZone: TimeZone? = nil, \(parameters))") { call in
      try call.budget.charge(30)
      var components = DateComponents(calendar: try call.argument(0), timeZone: try call.argument(1))
      for (position, field) in fields.enumerated() {
        components[keyPath: field.value] = try call.argument(position + 2)
      }
      return components.asValue
    },
    .equality(of: DateComponents.self),
    .member("var date: Date?", of: DateComponents.self, steps: 200) { components, _ in try components.checked().date },
    .member("func isValidDate(in calendar: Calendar) -> Bool", of: DateComponents.self, steps: 500) {
      try $0.checked().isValidDate(in: $1.argument(0))
    },
    .member("func value(for component: Calendar.Component) -> Int?", of: DateComponents.self) {
      $0.value(for: try $1.argument(0))
    },
    .native("mutating func setValue(_ value: Int?, for component: Calendar.Component)") { call in
      try call.budget.charge(15)
      var components = try call.receiver(as: DateComponents.self)
      components.setValue(try call.argument(0), for: try call.argument(1))
      call.receiver = components.asValue
      return .void
    },
    .source(
      """
      var isValidDate: Bool { calendar.map { isValidDate(in: $0) } ?? false }
      func hash(into hasher: inout Hasher) {
        for number in [year, month, day, hour, minute, weekOfYear] { hasher.combine(number) }
      }
      """),
  ]
}

extension DateComponents: HostValue {
  /// No field may stand for more than a few thousand years, or overflow the 32 bits that a calendar works in.
  private static let limits: KeyValuePairs<Calendar.Component, UInt> = [
    .era: 1, .year: 10_000, .yearForWeekOfYear: 10_000, .quarter: 4, .month: 50_000, .weekOfYear: 5000,
    .weekOfMonth: 5000, .weekdayOrdinal: 5000, .weekday: 5000, .day: 1_000_000, .dayOfYear: 1_000_000,
    .hour: 500_000, .minute: 30_000_000, .second: 2_000_000_000, .nanosecond: 2_000_000_000,
  ]

  /// The fields that are set.
  var numbers: [(component: Calendar.Component, number: Int)] {
    Self.limits.compactMap { component, _ in value(for: component).map { (component, $0) } }
  }

  func checked() throws -> DateComponents {
    try checkLimits()
    return self
  }

  /// If this is inlined, Swift 6.3's optimiser ends `checked` in a jump to `memcpy` with the error register still set.
  @inline(never) private func checkLimits() throws {
    for (component, limit) in Self.limits where value(for: component)?.magnitude ?? 0 > limit {
      throw Abandon("a date's `\(component)` is too large")
    }
  }
}

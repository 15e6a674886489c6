import Foundation
import Interpreter
import SwiftProgram

/// What a `Calendar` works out about dates.
enum CalendarArithmetic {
  static let tables = [
    LibraryTable("extension Calendar", module: "Foundation", components + units + searches + [.source(conveniences)])
  ]

  private static let searchOptions =
    "repeatedTimePolicy: RepeatedTimePolicy = .first, direction: SearchDirection = .forward"

  private static let components: [LibraryTable.Entry] = [
    method("component(_ component: Component, from date: Date) -> Int") {
      try $0.component(unit($1[0]), from: $1.argument(1))
    },
    method("dateComponents(_ components: Set<Component>, from date: Date) -> DateComponents") {
      try $0.dateComponents(Set($1[0].asTable.keys.map(Calendar.Component.read)), from: $1.argument(1))
    },
    method("dateComponents(in timeZone: TimeZone, from date: Date) -> DateComponents") {
      try $0.dateComponents(in: $1.argument(0), from: $1.argument(1))
    },
    method(
      "dateComponents(_ components: Set<Component>, from start: Date, to end: Date) -> DateComponents", steps: 2000
    ) {
      let units = Set(try $1[0].asTable.keys.map(unit))
      return try $0.dateComponents(units, from: $1.argument(1, as: Date.self), to: $1.argument(2))
    },
    method("date(from components: DateComponents) -> Date?") {
      try $0.date(from: $1.argument(0, as: DateComponents.self).checked())
    },
    method("date(byAdding components: DateComponents, to date: Date, wrappingComponents: Bool = false) -> Date?") {
      try add($1.argument(0), to: $1.argument(1), in: $0, wraps: $1.argument(2), budget: $1.budget)
    },
    method("date(byAdding component: Component, value: Int, to date: Date, wrappingComponents: Bool = false) -> Date?")
    {
      try add(single($1), to: $1.argument(2), in: $0, wraps: $1.argument(3), budget: $1.budget)
    },
  ]

  private static let units: [LibraryTable.Entry] = [
    method("startOfDay(for date: Date) -> Date") { $0.startOfDay(for: try $1.argument(0)) },
    method("dateInterval(of component: Component, for date: Date) -> DateInterval?") {
      try $0.dateInterval(of: unit($1[0]), for: $1.argument(1))
    },
    method("range(of smaller: Component, in larger: Component, for date: Date) -> Range<Int>?", steps: 1000) {
      try $0.range(of: unit($1[0]), in: unit($1[1]), for: $1.argument(2))
    },
    method("ordinality(of smaller: Component, in larger: Component, for date: Date) -> Int?", steps: 1000) {
      try $0.ordinality(of: unit($1[0]), in: unit($1[1]), for: $1.argument(2))
    },
    method("maximumRange(of component: Component) -> Range<Int>?") { $0.maximumRange(of: try unit($1[0])) },
    method("minimumRange(of component: Component) -> Range<Int>?") { $0.minimumRange(of: try unit($1[0])) },
    method("_order(_ first: Date, _ second: Date, _ component: Component) -> Int") {
      try $0.compare($1.argument(0), to: $1.argument(1), toGranularity: unit($1[2])).rawValue
    },
    method("isDateInWeekend(_ date: Date) -> Bool", steps: 500) { $0.isDateInWeekend(try $1.argument(0)) },
  ]

  private static let searches: [LibraryTable.Entry] = [
    search("date(bySetting component: Component, value: Int, of date: Date) -> Date?") { calendar, call in
      _ = try findable(single(call))
      return try calendar.date(bySetting: unit(call[0]), value: call.argument(1), of: call.argument(2))
    },
    search(
      """
      date(
        bySettingHour hour: Int, minute: Int, second: Int, of date: Date, matchingPolicy: MatchingPolicy = .nextTime,
        \(searchOptions)
      ) -> Date?
      """
    ) { calendar, call in
      let hour = try call[0].asInt
      let minute = try call[1].asInt
      let second = try call[2].asInt
      _ = try findable(DateComponents(hour: hour, minute: minute, second: second))
      return try calendar.date(
        bySettingHour: hour, minute: minute, second: second, of: call.argument(3), matchingPolicy: call.argument(4),
        repeatedTimePolicy: call.argument(5), direction: call.argument(6))
    },
    search(
      """
      nextDate(
        after date: Date, matching components: DateComponents, matchingPolicy: MatchingPolicy,
        \(searchOptions)
      ) -> Date?
      """
    ) { calendar, call in
      try calendar.nextDate(
        after: call.argument(0), matching: findable(call.argument(1)), matchingPolicy: call.argument(2),
        repeatedTimePolicy: call.argument(3), direction: call.argument(4))
    },
  ]

  private static let conveniences = """
    func compare(_ first: Date, to second: Date, toGranularity component: Component) -> ComparisonResult {
      let order = _order(first, second, component)
      return order < 0 ? .orderedAscending : order > 0 ? .orderedDescending : .orderedSame
    }
    func isDate(_ first: Date, equalTo second: Date, toGranularity component: Component) -> Bool {
      _order(first, second, component) == 0
    }
    func isDate(_ first: Date, inSameDayAs second: Date) -> Bool { _order(first, second, .day) == 0 }
    func isDateInToday(_ date: Date) -> Bool { isDate(date, inSameDayAs: Date()) }
    func isDateInYesterday(_ date: Date) -> Bool { isDate(date, inSameDayAs: startOfDay(for: Date()) - 60) }
    func isDateInTomorrow(_ date: Date) -> Bool {
      dateInterval(of: .day, for: Date()).map { isDate(date, inSameDayAs: $0.end + 60) } ?? false
    }
    """

  /// The values that a search may ask for.
  private static let findableValues: [Calendar.Component: ClosedRange<Int>] = [
    .month: 1...12, .day: 1...31, .weekday: 1...7, .hour: 0...23, .minute: 0...59, .second: 0...59, .nanosecond: 0...0,
  ]

  private static func method(
    _ signature: String, steps: Int = 150, _ work: @escaping @Sendable (Calendar, NativeCall) throws -> any HostResult
  ) -> LibraryTable.Entry {
    .member("func " + signature, of: Calendar.self, steps: steps, work)
  }

  private static func search(_ signature: String, _ find: @escaping @Sendable (Calendar, NativeCall) throws -> Date?)
    -> LibraryTable.Entry
  {
    method(signature, steps: 4000, find)
  }

  /// Reads a component that is a number.
  private static func unit(_ value: Value) throws -> Calendar.Component {
    let component = try Calendar.Component.read(value)
    guard component != .calendar, component != .timeZone else { throw Abandon("`\(component)` is used as a unit") }
    return component
  }

  /// Reads a component and its value from the first two arguments.
  private static func single(_ call: NativeCall) throws -> DateComponents {
    // The largest integer stands for a field that is not set.
    guard try call[1].asInt != .max else { throw Abandon("a date's component is too large") }
    var components = DateComponents()
    components.setValue(try call[1].asInt, for: try unit(call[0]))
    return components
  }

  private static func add(_ amount: DateComponents, to date: Date, in calendar: Calendar, wraps: Bool, budget: Budget)
    throws -> Date?
  {
    let amount = try amount.checked()
    try budget.charge(100 * amount.numbers.count)
    return calendar.date(byAdding: amount, to: date, wrappingComponents: wraps)
  }

  /// A search for what is rare or never comes, such as 30 February, can take very long.
  private static func findable(_ components: DateComponents) throws -> DateComponents {
    let isInRange = components.numbers.allSatisfy { findableValues[$0.component]?.contains($0.number) == true }
    let lastDay = components.month.map { $0 == 2 ? 28 : [4, 6, 9, 11].contains($0) ? 30 : 31 } ?? 31
    let isCommonDay = components.day.map { $0 <= lastDay && components.weekday == nil } ?? true
    guard isInRange, isCommonDay, !components.numbers.isEmpty, components.timeZone == nil else {
      throw Abandon("a calendar searches for a date that is rare or impossible")
    }
    return components
  }
}

import Foundation
import Interpreter

/// `Calendar` and its settings. Only the Gregorian and ISO 8601 calendars are worked with.
enum Calendars {
  static let tables = [
    LibraryTable("struct Calendar: Hashable, Sendable", module: "Foundation", [nestedTypes] + basics + symbols)
  ]

  private static let nestedTypes = LibraryTable.Entry.source(
    """
    enum Identifier: Sendable { \(Calendar.Identifier.caseDeclarations) }
    enum Component: Sendable { \(Calendar.Component.caseDeclarations) }
    enum MatchingPolicy: Sendable { \(Calendar.MatchingPolicy.caseDeclarations) }
    enum RepeatedTimePolicy: Sendable { \(Calendar.RepeatedTimePolicy.caseDeclarations) }
    enum SearchDirection: Sendable { \(Calendar.SearchDirection.caseDeclarations) }
    """)

  private static let basics: [LibraryTable.Entry] = [
    .native("init(identifier: Identifier)") { call in
      try call.budget.charge(100)
      var calendar = Calendar(identifier: try call.argument(0))
      calendar.timeZone = call.interpreter.timeZone
      return calendar.asValue
    },
    .native("static var current: Calendar") { call in
      try call.budget.charge(100)
      return call.interpreter.calendar.asValue
    },
    .equality(of: Calendar.self),
    .native("var identifier: Identifier") { try $0.receiver.asNative(Calendar.self).identifier.asValue },
    .property("var locale: Locale?", \Calendar.locale, steps: 100),
    .property("var timeZone: TimeZone", \Calendar.timeZone, steps: 100),
    dayCount("firstWeekday", \.firstWeekday),
    dayCount("minimumDaysInFirstWeek", \.minimumDaysInFirstWeek),
    .source(
      """
      static var autoupdatingCurrent: Calendar { current }
      func hash(into hasher: inout Hasher) { hasher.combine(identifier) }
      """),
  ]

  private static let symbols: [LibraryTable.Entry] = [
    symbols("monthSymbols") { $0.monthSymbols },
    symbols("shortMonthSymbols") { $0.shortMonthSymbols },
    symbols("veryShortMonthSymbols") { $0.veryShortMonthSymbols },
    symbols("standaloneMonthSymbols") { $0.standaloneMonthSymbols },
    symbols("shortStandaloneMonthSymbols") { $0.shortStandaloneMonthSymbols },
    symbols("weekdaySymbols") { $0.weekdaySymbols },
    symbols("shortWeekdaySymbols") { $0.shortWeekdaySymbols },
    symbols("veryShortWeekdaySymbols") { $0.veryShortWeekdaySymbols },
    symbols("standaloneWeekdaySymbols") { $0.standaloneWeekdaySymbols },
    symbols("shortStandaloneWeekdaySymbols") { $0.shortStandaloneWeekdaySymbols },
    symbols("veryShortStandaloneWeekdaySymbols") { $0.veryShortStandaloneWeekdaySymbols },
    symbols("amSymbol", type: "String") { $0.amSymbol },
    symbols("pmSymbol", type: "String") { $0.pmSymbol },
  ]

  private static func symbols(
    _ name: String, type: String = "[String]", _ get: @escaping @Sendable (Calendar) -> any HostResult
  ) -> LibraryTable.Entry {
    .member("var \(name): \(type)", of: Calendar.self, steps: 1000) { calendar, _ in
      guard calendar.locale?.identifier.isEmpty == false else {
        throw Abandon("the symbols of a calendar without a locale are not known")
      }
      return get(calendar)
    }
  }

  private static func dayCount(_ name: String, _ path: any WritableKeyPath<Calendar, Int> & Sendable)
    -> LibraryTable.Entry
  {
    .native(
      "var \(name): Int",
      get: { .int(try $0.receiver(as: Calendar.self)[keyPath: path]) },
      set: { call in
        try call.budget.charge(100)
        guard (1...7).contains(try call[0].asInt) else { throw Abandon("`\(name)` is not between 1 and 7") }
        var calendar = try call.receiver(as: Calendar.self)
        calendar[keyPath: path] = try call[0].asInt
        call.receiver = calendar.asValue
      })
  }
}

extension Calendar: HostValue {
  static func read(_ value: Value) throws -> Calendar {
    let calendar = try value.asNative(Calendar.self)
    guard [.gregorian, .iso8601].contains(calendar.identifier) else {
      throw Abandon("the calendar `\(calendar.identifier)` is not known")
    }
    return calendar
  }
}

extension Calendar.Identifier: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "gregorian": .gregorian, "buddhist": .buddhist, "chinese": .chinese, "coptic": .coptic,
    "ethiopicAmeteMihret": .ethiopicAmeteMihret, "ethiopicAmeteAlem": .ethiopicAmeteAlem, "hebrew": .hebrew,
    "iso8601": .iso8601, "indian": .indian, "islamic": .islamic, "islamicCivil": .islamicCivil, "japanese": .japanese,
    "persian": .persian, "republicOfChina": .republicOfChina, "islamicTabular": .islamicTabular,
    "islamicUmmAlQura": .islamicUmmAlQura,
  ]
}

extension Calendar.Component: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "era": .era, "year": .year, "month": .month, "day": .day, "hour": .hour, "minute": .minute, "second": .second,
    "weekday": .weekday, "weekdayOrdinal": .weekdayOrdinal, "quarter": .quarter, "weekOfMonth": .weekOfMonth,
    "weekOfYear": .weekOfYear, "yearForWeekOfYear": .yearForWeekOfYear, "nanosecond": .nanosecond,
    "calendar": .calendar, "timeZone": .timeZone, "dayOfYear": .dayOfYear,
  ]
}

extension Calendar.MatchingPolicy: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "nextTime": .nextTime, "nextTimePreservingSmallerComponents": .nextTimePreservingSmallerComponents,
    "previousTimePreservingSmallerComponents": .previousTimePreservingSmallerComponents, "strict": .strict,
  ]
}

extension Calendar.RepeatedTimePolicy: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["first": .first, "last": .last]
}

extension Calendar.SearchDirection: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["forward": .forward, "backward": .backward]
}

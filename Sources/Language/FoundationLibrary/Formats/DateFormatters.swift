import Foundation
import Interpreter

/// `DateFormatter` and `ISO8601DateFormatter`.
enum DateFormatters {
  private typealias Held = HeldFormatter<DateFormatter>
  private typealias HeldISO = HeldFormatter<ISO8601DateFormatter>

  static let tables = [
    LibraryTable("struct _HeldFormatter", module: "Foundation"),
    LibraryTable(
      "class Formatter: NSObject", module: "Foundation",
      [.native("func string(for object: Any?) -> String?") { _ in throw Abandon("this formatter is not known") }]),
    LibraryTable(
      "class DateFormatter: Formatter", module: "Foundation",
      Held.storage(make) + settings + symbols + methods + [.source(members)]),
    LibraryTable(
      "class ISO8601DateFormatter: Formatter", module: "Foundation",
      HeldISO.storage { _ in ISO8601DateFormatter() } + isoMembers + [.source(isoOptions)]),
  ]

  private static let settings: [LibraryTable.Entry] = [
    Held.setting("dateFormat: String!", get: { $0.dateFormat }, set: { $0.dateFormat = try checked(pattern: $1) }),
    Held.setting("dateStyle: Style", get: { $0.dateStyle }, set: { try withoutPattern($0).dateStyle = $1 }),
    Held.setting("timeStyle: Style", get: { $0.timeStyle }, set: { try withoutPattern($0).timeStyle = $1 }),
    Held.setting("locale: Locale!", get: { $0.locale }, set: { $0.locale = $1 }),
    Held.setting("timeZone: TimeZone!", get: { $0.timeZone }, set: { $0.timeZone = $1 }),
    Held.setting("isLenient: Bool", get: { $0.isLenient }, set: { $0.isLenient = $1 }),
    Held.setting("amSymbol: String!", get: { $0.amSymbol }, set: { $0.amSymbol = $1 }),
    Held.setting("pmSymbol: String!", get: { $0.pmSymbol }, set: { $0.pmSymbol = $1 }),
    .native(
      "var calendar: Calendar!",
      get: { _ in throw Abandon("the calendar of a formatter is not known") },
      set: { call in
        guard let calendar = try call.argument(0, as: Calendar?.self) else { throw Abandon("a calendar is nil") }
        try Held.changing(call).calendar = calendar
      }),
  ]

  private static let symbols: [LibraryTable.Entry] = [
    symbols("monthSymbols") { $0.monthSymbols },
    symbols("shortMonthSymbols") { $0.shortMonthSymbols },
    symbols("standaloneMonthSymbols") { $0.standaloneMonthSymbols },
    symbols("weekdaySymbols") { $0.weekdaySymbols },
    symbols("shortWeekdaySymbols") { $0.shortWeekdaySymbols },
    symbols("veryShortWeekdaySymbols") { $0.veryShortWeekdaySymbols },
  ]

  private static let methods: [LibraryTable.Entry] = [
    Held.method("string(from date: Date) -> String", steps: 400) { $0.string(from: try $1.argument(0)) },
    Held.method("date(from string: String) -> Date?", steps: 3000) { formatter, call in
      let text = try call.argument(0, as: String.self)
      // Versions of iOS give nil or a default date for these.
      guard !text.isEmpty, !formatter.dateFormat.isEmpty else { throw Abandon("an empty date or format is parsed") }
      // ICU reads the names of all time zones for these.
      if formatter.dateFormat.contains(where: "zvV".contains) { try call.budget.charge(200_000) }
      return formatter.date(from: try checked(date: text))
    },
    .native("static func dateFormat(fromTemplate template: String, options: Int, locale: Locale?) -> String?") { call in
      try call.budget.charge(50_000)
      let locale = try call.argument(2, as: Locale?.self) ?? call.interpreter.locale
      guard try call[1].asInt == 0 else { throw Abandon("the options of a date template are not known") }
      return DateFormatter.dateFormat(fromTemplate: try checked(pattern: call.argument(0)), options: 0, locale: locale)
        .asValue
    },
  ]

  private static let members = """
    enum Style: UInt, Sendable { \(DateFormatter.Style.caseDeclarations) }
    func setLocalizedDateFormatFromTemplate(_ template: String) {
      dateFormat = DateFormatter.dateFormat(fromTemplate: template, options: 0, locale: locale)
    }
    override func string(for object: Any?) -> String? { (object as? Date).map { string(from: $0) } }
    static func localizedString(from date: Date, dateStyle: Style, timeStyle: Style) -> String {
      let formatter = DateFormatter()
      formatter.dateStyle = dateStyle
      formatter.timeStyle = timeStyle
      return formatter.string(from: date)
    }
    """

  private static let isoMembers: [LibraryTable.Entry] = [
    HeldISO.setting("timeZone: TimeZone!", get: { $0.timeZone }, set: { $0.timeZone = $1 }),
    HeldISO.setting("formatOptions: Options", get: { $0.formatOptions }, set: { $0.formatOptions = $1 }),
    HeldISO.method("string(from date: Date) -> String", steps: 400) { $0.string(from: try $1.argument(0)) },
    HeldISO.method("date(from string: String) -> Date?", steps: 3000) {
      $0.date(from: try checked(date: $1.argument(0)))
    },
    .source(
      """
      static func string(from date: Date, timeZone: TimeZone, formatOptions: Options = []) -> String {
        let formatter = ISO8601DateFormatter()
        formatter.timeZone = timeZone
        formatter.formatOptions = formatOptions
        return formatter.string(from: date)
      }
      """),
  ]

  private static let isoOptions = """
    struct Options: OptionSet, Sendable {
      let rawValue: UInt
      init(rawValue: UInt) { self.rawValue = rawValue }
      \(ISO8601DateFormatter.Options.named.map { "static var \($0): Options { Options(rawValue: \($1.rawValue)) }" }
        .joined(separator: "\n"))
    }
    """

  @Sendable private static func make(for interpreter: Interpreter) -> DateFormatter {
    let formatter = DateFormatter()
    formatter.locale = interpreter.locale
    formatter.timeZone = interpreter.timeZone
    // This is the start of 1950, as on iOS. ICU would go by the host's clock.
    formatter.twoDigitStartDate = Date(timeIntervalSince1970: -631_152_000)
    return formatter
  }

  private static func symbols(_ name: String, _ get: @escaping @Sendable (DateFormatter) -> [String]?)
    -> LibraryTable.Entry
  {
    .native("var \(name): [String]!") { get(try Held.using($0, steps: 1000)).asValue }
  }

  /// On iOS a style that is set after a pattern may or may not replace it.
  private static func withoutPattern(_ formatter: DateFormatter) throws -> DateFormatter {
    guard formatter.dateStyle != .none || formatter.timeStyle != .none || formatter.dateFormat.isEmpty else {
      throw Abandon("a date formatter is given a style after a format")
    }
    return formatter
  }

  private static func checked(pattern: String) throws -> String {
    guard pattern.utf8.count <= 100 else { throw Abandon("a date format is too long") }
    return pattern
  }

  /// ICU's calendars can take very long over a year or a day of many digits.
  private static func checked(date text: String) throws -> String {
    guard text.split(whereSeparator: { !$0.isNumber }).allSatisfy({ $0.count <= 17 }) else {
      throw Abandon("the text of a date has too many digits")
    }
    return text
  }
}

extension DateFormatter.Style: HostChoice {
  static var choices: KeyValuePairs<String, Self> {
    ["none": .none, "short": .short, "medium": .medium, "long": .long, "full": .full]
  }
}

extension ISO8601DateFormatter.Options: HostValue {
  static var named: KeyValuePairs<String, Self> {
    [
      "withYear": .withYear, "withMonth": .withMonth, "withWeekOfYear": .withWeekOfYear, "withDay": .withDay,
      "withTime": .withTime, "withTimeZone": .withTimeZone, "withSpaceBetweenDateAndTime": .withSpaceBetweenDateAndTime,
      "withDashSeparatorInDate": .withDashSeparatorInDate, "withColonSeparatorInTime": .withColonSeparatorInTime,
      "withColonSeparatorInTimeZone": .withColonSeparatorInTimeZone, "withFractionalSeconds": .withFractionalSeconds,
      "withFullDate": .withFullDate, "withFullTime": .withFullTime, "withInternetDateTime": .withInternetDateTime,
    ]
  }

  static func read(_ value: Value) throws -> Self {
    let options = Self(rawValue: UInt(bitPattern: try value.field(0).asInt))
    guard options.isSubset(of: Self(named.map(\.value))) else { throw Abandon("an option of ISO 8601 is not known") }
    return options
  }

  var asValue: Value { .fields(.int(Int(rawValue))) }
}

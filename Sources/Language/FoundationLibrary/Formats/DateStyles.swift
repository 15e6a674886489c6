import Foundation
import Interpreter

/// The format styles of `Date`: by its fields, in ISO 8601, and relative to the run's clock.
enum DateStyles {
  private typealias Style = Date.FormatStyle
  private typealias Symbol = Date.FormatStyle.Symbol
  private typealias ISOStyle = Date.ISO8601FormatStyle

  static let tables = [
    LibraryTable("extension Date", module: "Foundation", [fieldStyle, isoStyle, relativeStyle, formatted]),
    LibraryTable("extension Date.FormatStyle", module: "Foundation", fieldBasics + fields),
    LibraryTable("extension Date.ISO8601FormatStyle", module: "Foundation", isoBasics + isoFields),
    LibraryTable("extension Date.RelativeFormatStyle", module: "Foundation", [relativeFormat]),
    FormatStyles.table(
      "extension Date.FormatStyle.Symbol.Hour",
      """
      \(Symbol.Hour.AMPMStyle.structDeclaration("AMPMStyle"))
      static func defaultDigits(amPM: AMPMStyle) -> Self { Self(_position: amPM._position) }
      static func twoDigits(amPM: AMPMStyle) -> Self { Self(_position: _paddedAbbreviated._position + amPM._position) }
      """),
    FormatStyles.table("extension FormatStyle where Self == Date.FormatStyle", "static var dateTime: Self { Self() }"),
    FormatStyles.table(
      "extension FormatStyle where Self == Date.ISO8601FormatStyle", "static var iso8601: Self { Self() }"),
    FormatStyles.table(
      "extension FormatStyle where Self == Date.RelativeFormatStyle",
      """
      static func relative(
        presentation: Date.RelativeFormatStyle.Presentation, unitsStyle: Date.RelativeFormatStyle.UnitsStyle = .wide
      ) -> Self {
        Self(presentation: presentation, unitsStyle: unitsStyle)
      }
      """),
  ]

  /// ICU takes up to a millisecond to load a locale and to find the pattern for a set of fields.
  private static let preparationSteps = 30_000

  private static let formatted = LibraryTable.Entry.source(
    """
    func formatted() -> String { formatted(date: .numeric, time: .shortened) }
    func formatted(date: FormatStyle.DateStyle, time: FormatStyle.TimeStyle) -> String {
      FormatStyle(date: date, time: time).format(self)
    }
    func formatted<F: Foundation.FormatStyle>(_ format: F) -> F.FormatOutput where F.FormatInput == Date {
      format.format(self)
    }
    func ISO8601Format(_ style: ISO8601FormatStyle = ISO8601FormatStyle()) -> String { style.format(self) }
    """)

  private static let fieldStyle = LibraryTable.Entry.source(
    """
    struct FormatStyle: _AnyFormatStyle, Sendable {
      \(Style.DateStyle.structDeclaration("DateStyle"))
      \(Style.TimeStyle.structDeclaration("TimeStyle"))
      struct Symbol {
        \(Symbol.Era.structDeclaration("Era"))
        \(Symbol.Year.structDeclaration("Year"))
        \(Symbol.Quarter.structDeclaration("Quarter"))
        \(Symbol.Month.structDeclaration("Month"))
        \(Symbol.Week.structDeclaration("Week"))
        \(Symbol.Day.structDeclaration("Day"))
        \(Symbol.Weekday.structDeclaration("Weekday"))
        \(Symbol.Hour.structDeclaration("Hour"))
        \(Symbol.Minute.structDeclaration("Minute"))
        \(Symbol.Second.structDeclaration("Second"))
      }
      func hash(into hasher: inout Hasher) {}
    }
    """)

  private static let fieldBasics: [LibraryTable.Entry] = [
    .native(
      """
      init(
        date: DateStyle? = nil, time: TimeStyle? = nil, locale: Locale = .current, calendar: Calendar = .current,
        timeZone: TimeZone = .current
      )
      """
    ) { call in
      try Style(
        date: call.argument(0), time: call.argument(1), locale: call.argument(2), calendar: call.argument(3),
        timeZone: call.argument(4)
      ).asValue
    },
    .equality(of: Style.self),
    .property("var locale: Locale", \Style.locale),
    .property("var calendar: Calendar", \Style.calendar),
    .property("var timeZone: TimeZone", \Style.timeZone),
    .member("func locale(_ locale: Locale) -> Self", of: Style.self) { $0.locale(try $1.argument(0)) },
    .native("func format(_ value: Date) -> String") { call in
      let style = try call.receiver(as: Style.self)
      try call.budget.charge(preparationSteps, onceFor: style)
      try call.budget.charge(400)
      return .string(style.format(try call.argument(0)))
    },
  ]

  private static let fields: [LibraryTable.Entry] = [
    field("era", Symbol.Era.self) { $0.era($1) },
    field("year", Symbol.Year.self) { $0.year($1) },
    field("quarter", Symbol.Quarter.self) { $0.quarter($1) },
    field("month", Symbol.Month.self) { $0.month($1) },
    field("week", Symbol.Week.self) { $0.week($1) },
    field("day", Symbol.Day.self) { $0.day($1) },
    field("weekday", Symbol.Weekday.self) { $0.weekday($1) },
    field("hour", Symbol.Hour.self) { $0.hour($1) },
    field("minute", Symbol.Minute.self) { $0.minute($1) },
    field("second", Symbol.Second.self) { $0.second($1) },
  ]

  private static let isoStyle = LibraryTable.Entry.source(
    """
    struct ISO8601FormatStyle: _AnyFormatStyle, Sendable {
      enum DateSeparator: Sendable { \(ISOStyle.DateSeparator.caseDeclarations) }
      enum DateTimeSeparator: Sendable { \(ISOStyle.DateTimeSeparator.caseDeclarations) }
      enum TimeSeparator: Sendable { \(ISOStyle.TimeSeparator.caseDeclarations) }
      enum TimeZoneSeparator: Sendable { \(ISOStyle.TimeZoneSeparator.caseDeclarations) }
      func hash(into hasher: inout Hasher) {}
    }
    """)

  private static let isoBasics: [LibraryTable.Entry] = [
    .native(
      """
      init(
        dateSeparator: DateSeparator = .dash, dateTimeSeparator: DateTimeSeparator = .standard,
        timeSeparator: TimeSeparator = .colon, timeZoneSeparator: TimeZoneSeparator = .omitted,
        includingFractionalSeconds: Bool = false, timeZone: TimeZone = .gmt
      )
      """
    ) { call in
      try call.budget.charge(100)
      return try ISOStyle(
        dateSeparator: call.argument(0), dateTimeSeparator: call.argument(1), timeSeparator: call.argument(2),
        timeZoneSeparator: call.argument(3), includingFractionalSeconds: call.argument(4), timeZone: call.argument(5)
      ).asValue
    },
    .equality(of: ISOStyle.self),
    .property("var timeZone: TimeZone", \ISOStyle.timeZone, steps: 100),
    .member("func format(_ value: Date) -> String", of: ISOStyle.self, steps: 200) { $0.format(try $1.argument(0)) },
    .member("func parse(_ value: String) throws -> Date", of: ISOStyle.self, steps: 400) { style, call in
      let text = try call.argument(0, as: String.self)
      // Versions of iOS differ in what else they accept.
      guard text.split(whereSeparator: { !$0.isNumber }).allSatisfy({ $0.count <= 4 }),
        let date = try? style.parse(text),
        style.format(date) == text
      else { throw Abandon("whether this text is a date in ISO 8601 is not known") }
      return date
    },
  ]

  private static let isoFields: [LibraryTable.Entry] = [
    isoField("year()") { style, _ in style.year() },
    isoField("month()") { style, _ in style.month() },
    isoField("weekOfYear()") { style, _ in style.weekOfYear() },
    isoField("day()") { style, _ in style.day() },
    isoField("time(includingFractionalSeconds: Bool)") { $0.time(includingFractionalSeconds: try $1.argument(0)) },
    isoField("timeZone(separator: TimeZoneSeparator)") { $0.timeZone(separator: try $1.argument(0)) },
    isoField("dateSeparator(_ separator: DateSeparator)") { $0.dateSeparator(try $1.argument(0)) },
    isoField("dateTimeSeparator(_ separator: DateTimeSeparator)") { $0.dateTimeSeparator(try $1.argument(0)) },
    isoField("timeSeparator(_ separator: TimeSeparator)") { $0.timeSeparator(try $1.argument(0)) },
    isoField("timeZoneSeparator(_ separator: TimeZoneSeparator)") { $0.timeZoneSeparator(try $1.argument(0)) },
  ]

  private static let relativeStyle = LibraryTable.Entry.source(
    """
    struct RelativeFormatStyle: _AnyFormatStyle, Sendable {
      \(Date.RelativeFormatStyle.Presentation.structDeclaration("Presentation"))
      \(Date.RelativeFormatStyle.UnitsStyle.structDeclaration("UnitsStyle"))
      var presentation: Presentation
      var unitsStyle: UnitsStyle
      var locale: Locale
      var calendar: Calendar
      init(
        presentation: Presentation = .numeric, unitsStyle: UnitsStyle = .wide, locale: Locale = .current,
        calendar: Calendar = .current
      ) {
        self.presentation = presentation
        self.unitsStyle = unitsStyle
        self.locale = locale
        self.calendar = calendar
      }
      \(FormatStyles.copying("locale(_ locale: Locale)", "locale = locale"))
    }
    """)

  /// The toolchain's relative style reads the host's clock. Its anchored one does the same work for any two dates.
  private static let relativeFormat = LibraryTable.Entry.native("func format(_ date: Date) -> String") { call in
    try call.budget.charge(2 * FormatStyles.formattingSteps)
    let own = call.receiver
    let style = try Date.AnchoredRelativeFormatStyle(
      anchor: call.argument(0), presentation: .read(own.field(0)), unitsStyle: .read(own.field(1)),
      locale: .read(own.field(2)), calendar: .read(own.field(3)))
    try call.budget.charge(preparationSteps, onceFor: style.locale)
    return .string(style.format(try Date.read(call.interpreter.now.asValue)))
  }

  /// Gives the method that adds a field. The first choice is the one that Foundation takes if none is given.
  private static func field<Choice: HostChoice>(
    _ name: String, _ type: Choice.Type, _ add: @escaping @Sendable (Style, Choice) -> Style
  ) -> LibraryTable.Entry {
    .member("func \(name)(_ format: Symbol.\(type) = .\(type.choices[0].key)) -> Self", of: Style.self, steps: 20) {
      add($0, try $1.argument(0))
    }
  }

  private static func isoField(
    _ signature: String, _ add: @escaping @Sendable (ISOStyle, NativeCall) throws -> ISOStyle
  )
    -> LibraryTable.Entry
  {
    .member("func \(signature) -> Self", of: ISOStyle.self, steps: 20, add)
  }
}

extension Date.FormatStyle: HostValue {}
extension Date.ISO8601FormatStyle: HostValue {}

import Interpreter

/// The formatters for spans of time, which the toolchain's Foundation lacks on Linux.
enum TimeFormatters {
  static let tables: [LibraryTable] = [
    .foundation("class RelativeDateTimeFormatter: Formatter", relative),
    .foundation("class DateComponentsFormatter: Formatter", components),
    .foundation("enum NSCalendar", "typealias Unit = _CalendarUnit"),
    .optionSet(
      "_CalendarUnit", module: "Foundation", rawValue: "UInt",
      ["year": 4, "month": 8, "day": 16, "hour": 32, "minute": 64, "second": 128, "weekOfMonth": 4096]),
    .optionSet(
      "_ZeroFormatting", module: "Foundation", rawValue: "UInt",
      ["`default`": 1, "dropLeading": 2, "dropMiddle": 4, "dropTrailing": 8, "dropAll": 14, "pad": 65536]),
  ]

  /// The formatter cuts a span down to its largest unit, where the format style that words it would round.
  private static let relative = """
    enum DateTimeStyle { case numeric, named }
    enum UnitsStyle { case full, spellOut, short, abbreviated }
    var dateTimeStyle = DateTimeStyle.numeric
    var unitsStyle = UnitsStyle.full
    var calendar: Calendar! = Calendar.current
    var locale: Locale! = Locale.current
    func localizedString(for date: Date, relativeTo referenceDate: Date) -> String {
      localizedString(
        from: calendar.dateComponents([.year, .month, .day, .hour, .minute, .second], from: referenceDate, to: date))
    }
    func localizedString(fromTimeInterval interval: TimeInterval) -> String {
      localizedString(for: Date.now + interval, relativeTo: .now)
    }
    func localizedString(from components: DateComponents) -> String {
      let days = components.day ?? 0
      let counts: [(Calendar.Component, Int)] = [
        (.year, components.year ?? 0), (.month, components.month ?? 0), (.day, abs(days) < 7 ? days : days / 7 * 7),
        (.hour, components.hour ?? 0), (.minute, components.minute ?? 0), (.second, components.second ?? 0),
      ]
      let largest = counts.first { $0.1 != 0 } ?? counts[5]
      var style = Date.RelativeFormatStyle(presentation: dateTimeStyle == .named ? .named : .numeric, locale: locale)
      switch unitsStyle {
      case .full: style.unitsStyle = .wide
      case .spellOut: style.unitsStyle = .spellOut
      case .short: style.unitsStyle = .abbreviated
      case .abbreviated: style.unitsStyle = .narrow
      }
      return style.format(calendar.date(byAdding: largest.0, value: largest.1, to: .now)!)
    }
    override func string(for object: Any?) -> String? {
      (object as? Date).map { localizedString(for: $0, relativeTo: .now) }
    }
    """

  /// This is in English whatever the locale. A month is taken for 30 days, and a year for 365.
  private static let components = """
    enum UnitsStyle { case positional, abbreviated, short, full, brief }
    typealias ZeroFormattingBehavior = _ZeroFormatting
    struct _Unit {
      let option: _CalendarUnit
      let seconds: Int
      let letters: String
      let short: String
      let shortPlural: String
      let name: String
    }
    static var _units: [_Unit] {
      [
        _Unit(option: .year, seconds: 31_536_000, letters: "y", short: "yr", shortPlural: "yrs", name: "year"),
        _Unit(option: .month, seconds: 2_592_000, letters: "mo", short: "mth", shortPlural: "mths", name: "month"),
        _Unit(option: .weekOfMonth, seconds: 604_800, letters: "w", short: "wk", shortPlural: "wks", name: "week"),
        _Unit(option: .day, seconds: 86_400, letters: "d", short: "day", shortPlural: "days", name: "day"),
        _Unit(option: .hour, seconds: 3600, letters: "h", short: "hr", shortPlural: "hr", name: "hour"),
        _Unit(option: .minute, seconds: 60, letters: "m", short: "min", shortPlural: "min", name: "minute"),
        _Unit(option: .second, seconds: 1, letters: "s", short: "sec", shortPlural: "sec", name: "second"),
      ]
    }
    var unitsStyle = UnitsStyle.positional
    var allowedUnits: _CalendarUnit = []
    var zeroFormattingBehavior = _ZeroFormatting.default
    var maximumUnitCount = 0
    var calendar: Calendar? = nil
    func string(from startDate: Date, to endDate: Date) -> String? { string(from: endDate.timeIntervalSince(startDate)) }
    func string(from components: DateComponents) -> String? {
      let counts = [
        components.year, components.month, components.weekOfMonth, components.day, components.hour, components.minute,
        components.second,
      ]
      return string(from: Double(zip(counts, Self._units).reduce(0) { $0 + ($1.0 ?? 0) * $1.1.seconds }))
    }
    func string(from interval: TimeInterval) -> String? {
      guard abs(interval) < 1e15 else { return nil }
      var parts = _parts(of: Int(abs(interval)))
      if maximumUnitCount > 0, parts.count > maximumUnitCount {
        let step = parts[maximumUnitCount - 1].unit.seconds
        parts = Array(_parts(of: (Int(abs(interval)) + step / 2) / step * step).prefix(maximumUnitCount))
      }
      return (interval <= -1 ? "-" : "") + _words(for: parts)
    }
    func _parts(of seconds: Int) -> [(count: Int, unit: _Unit)] {
      var rest = seconds
      var parts: [(count: Int, unit: _Unit)] = []
      for unit in Self._units where allowedUnits.isEmpty || allowedUnits.contains(unit.option) {
        parts.append((rest / unit.seconds, unit))
        rest %= unit.seconds
      }
      var dropped = zeroFormattingBehavior
      if dropped == .default { dropped = unitsStyle == .positional ? .dropLeading : .dropAll }
      let first = parts.firstIndex { $0.count != 0 } ?? parts.count - 1
      let last = parts.lastIndex { $0.count != 0 } ?? first
      let kept = parts.indices.filter { position in
        let place: _ZeroFormatting = position < first ? .dropLeading : position > last ? .dropTrailing : .dropMiddle
        return parts[position].count != 0 || position == first || !dropped.contains(place)
      }
      return kept.map { parts[$0] }
    }
    func _words(for parts: [(count: Int, unit: _Unit)]) -> String {
      let words = parts.map { part -> String in
        let short = part.count == 1 ? part.unit.short : part.unit.shortPlural
        switch unitsStyle {
        case .positional, .abbreviated: return part.count.formatted() + part.unit.letters
        case .brief: return part.count.formatted() + short
        case .short: return part.count.formatted() + " " + short
        case .full: return part.count.formatted() + " " + part.unit.name + (part.count == 1 ? "" : "s")
        }
      }
      guard unitsStyle == .positional else {
        return words.joined(separator: unitsStyle == .short || unitsStyle == .full ? ", " : " ")
      }
      let clock = parts.filter { $0.unit.seconds <= 3600 }.enumerated().map { position, part in
        String(format: position > 0 || zeroFormattingBehavior.contains(.pad) ? "%02ld" : "%ld", part.count)
      }
      return (words.dropLast(clock.count) + (clock.isEmpty ? [] : [clock.joined(separator: ":")])).joined(separator: " ")
    }
    """
}

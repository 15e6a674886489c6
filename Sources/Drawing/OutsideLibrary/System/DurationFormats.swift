import Interpreter

/// `Duration.formatted`, in American English, for whole seconds and longer units.
enum DurationFormats {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension Duration", of: "Foundation",
      """
      func formatted() -> String { formatted(.time(pattern: .hourMinuteSecond)) }
      func formatted(_ style: _DurationStyle) -> String { style.format(self) }
      """),
    LibraryTable(
      "struct _DurationStyle", of: "Foundation",
      #"""
      enum Pattern {
        case hourMinute, hourMinuteSecond, minuteSecond
      }
      enum Width { case wide, abbreviated, condensedAbbreviated, narrow }
      enum Unit: Int {
        case weeks = 604_800
        case days = 86400
        case hours = 3600
        case minutes = 60
        case seconds = 1
        func text(of count: Int, _ width: Width) -> String {
          let wide = String("\(self)".dropLast(count == 1 ? 1 : 0))
          let weeks = count == 1 ? "wk" : "wks"
          let short: [Unit: String] = [.weeks: weeks, .hours: "hr", .minutes: "min", .seconds: "sec"]
          switch width {
          case .wide: return count.formatted() + " " + wide
          case .abbreviated: return count.formatted() + " " + (short[self] ?? wide)
          case .condensedAbbreviated: return count.formatted() + (short[self] ?? wide)
          case .narrow: return count.formatted() + String(wide.prefix(1))
          }
        }
      }
      let format: (Duration) -> String
      static func time(pattern: Pattern) -> _DurationStyle {
        _DurationStyle(format: { duration in
          let exact = abs(duration._seconds) / (pattern == .hourMinute ? 60 : 1)
          let total = Int(exact.rounded(.toNearestOrEven))
          let parts = pattern == .hourMinuteSecond ? [total / 3600, total / 60 % 60] : [total / 60]
          let rest = (parts.dropFirst() + [total % 60]).map { String(format: ":%02d", $0) }
          return (duration < .zero ? "-" : "") + parts[0].formatted() + rest.joined()
        })
      }
      static func units(
        allowed: Set<Unit> = [.hours, .minutes, .seconds], width: Width = .abbreviated, maximumUnitCount: Int? = nil
      ) -> _DurationStyle {
        _DurationStyle(format: { duration in
          let all = allowed.sorted { $0.rawValue > $1.rawValue }
          var parts = split(abs(duration._seconds), into: all)
          if let maximumUnitCount, parts.count > maximumUnitCount {
            let smallest = parts[maximumUnitCount - 1].unit
            parts = split(abs(duration._seconds), into: all.filter { $0.rawValue >= smallest.rawValue })
          }
          guard !parts.isEmpty else { return all[all.count - 1].text(of: 0, width) }
          let separator = width == .wide || width == .abbreviated ? ", " : " "
          let texts = parts.map { $0.unit.text(of: $0.count, width) }
          return (duration < .zero ? "-" : "") + texts.joined(separator: separator)
        })
      }
      /// Rounds to the last of the units, and leaves out those that count zero.
      static func split(_ seconds: Double, into units: [Unit]) -> [(unit: Unit, count: Int)] {
        let step = units[units.count - 1].rawValue
        var rest = Int((seconds / Double(step)).rounded(.toNearestOrEven)) * step
        var parts: [(unit: Unit, count: Int)] = []
        for unit in units where rest >= unit.rawValue {
          parts.append((unit: unit, count: rest / unit.rawValue))
          rest %= unit.rawValue
        }
        return parts
      }
      """#),
  ]
}

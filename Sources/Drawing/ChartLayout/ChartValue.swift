import Foundation

/// A value that a mark or a tick has on one axis.
package enum ChartValue: Hashable, Sendable {
  case number(Double)
  /// With a unit, the date stands for the whole hour, day or month that holds it.
  case date(Date, unit: Calendar.Component? = nil)
  case category(String)

  /// Sums and differences of numbers up to this size stay finite.
  private static let largestNumber = 1e100
  /// Dates within this many seconds of 2001 are safe to hand to a calendar.
  private static let farthestDate = 6e10

  /// A mark with a value that is not plottable is left out.
  package var isPlottable: Bool {
    switch self {
    case .number(let number): abs(number) < Self.largestNumber
    case .date(let date, _): abs(date.timeIntervalSinceReferenceDate) < Self.farthestDate
    case .category: true
    }
  }

  package var number: Double? { if case .number(let number) = self { number } else { nil } }

  var category: String? { if case .category(let name) = self { name } else { nil } }

  /// The numbers or the seconds that the value covers. A category has none until it is on a scale.
  var interval: Interval? {
    switch self {
    case .number(let number): return Interval(at: number)
    case .category: return nil
    case .date(let date, let unit):
      guard let span = unit.flatMap({ Calendar.ofCharts.dateInterval(of: $0, for: date) }) else {
        return Interval(at: date.timeIntervalSinceReferenceDate)
      }
      return Interval(span.start.timeIntervalSinceReferenceDate, span.end.timeIntervalSinceReferenceDate)
    }
  }
}

/// A stretch of one axis, in the data's units or in points.
struct Interval: Hashable {
  let lower: Double
  let upper: Double

  /// The ends may come in either order.
  init(_ first: Double, _ second: Double) {
    lower = min(first, second)
    upper = max(first, second)
  }

  init(at middle: Double, length: Double = 0) { self.init(middle - length / 2, middle + length / 2) }

  var middle: Double { (lower + upper) / 2 }

  var length: Double { upper - lower }

  func union(_ other: Interval) -> Interval { Interval(min(lower, other.lower), max(upper, other.upper)) }

  /// Whether the number lies inside, or misses only by an error of rounding.
  func holds(_ number: Double) -> Bool { number >= lower - length * 1e-9 && number <= upper + length * 1e-9 }
}

extension Calendar {
  /// Stories run in Greenwich, whatever the machine's own settings.
  static let ofCharts: Calendar = {
    var calendar = Calendar(identifier: .gregorian)
    calendar.timeZone = .gmt
    calendar.firstWeekday = 1
    return calendar
  }()
}

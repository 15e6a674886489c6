import Foundation
import ViewLayout

/// Chooses the values at which an axis is marked.
enum Ticks {
  /// No axis has room for more labels than this.
  private static let most = 200
  /// Charts divides an axis into about this many steps at most.
  private static let usualCount = 4
  private static let day = 86_400.0
  private static let dateSteps: [(unit: Calendar.Component, counts: [Int], seconds: Double)] = [
    (.second, [1, 5, 15, 30], 1), (.minute, [1, 5, 15, 30], 60), (.hour, [1, 3, 6, 12], 3600),
    (.day, [1, 2], day), (.weekOfYear, [1, 2], 7 * day), (.month, [1, 3, 6], 30.5 * day),
    (.year, [1, 2, 5, 10, 50, 100, 1000], 365.25 * day),
  ]

  /// Widens a domain of numbers to the nearest ticks.
  static func rounding(_ domain: Interval, for values: AxisMarks.Values) -> Interval {
    if case .listed(let listed) = values {
      return listed.filter(\.isPlottable).compactMap(\.number).reduce(domain) { $0.union(Interval(at: $1)) }
    }
    let step = step(over: domain, for: values)
    let lower = (domain.lower / step + 1e-9).rounded(.down) * step
    let upper = (domain.upper / step - 1e-9).rounded(.up) * step
    return lower.isFinite && upper.isFinite ? Interval(lower, upper) : domain
  }

  static func ticks(_ values: AxisMarks.Values, on scale: Scale, along axis: Axis) -> [Tick] {
    var (unit, count) = dateStep(over: scale.domain, for: values)
    let found: [ChartValue]
    switch (values, scale.kind) {
    case (.listed(let listed), _): found = listed.filter(\.isPlottable)
    case (_, .categories): found = scale.categories.map(ChartValue.category)
    case (_, .numbers): found = numbers(in: scale.domain, by: step(over: scale.domain, for: values))
    case (_, .dates):
      if unit == .quarter { (unit, count) = (.month, 3 * count) }
      found = dates(in: scale.domain, by: unit, count: count)
    }
    let shown = found.filter { scale.interval(of: $0).map { scale.domain.holds($0.lower) } == true }.prefix(most)
    return shown.enumerated().map { Tick(value: $1, axis: axis, index: $0, count: shown.count, unit: unit) }
  }

  /// An automatic step is 1, 2 or 5 times a power of ten.
  private static func step(over domain: Interval, for values: AxisMarks.Values) -> Double {
    var count = usualCount
    switch values {
    case .stride(let step) where step.isFinite && step * Double(most) > domain.length: return step
    case .automatic(let wanted?): count = min(max(wanted, 1), most)
    default: break
    }
    let least = domain.length / Double(count)
    guard least > 1e-100 else { return 1 }
    let power = pow(10, log10(least).rounded(.down))
    let multiples: [Double] = [1, 2, 5]
    return power * (multiples.first { $0 * power >= least * (1 - 1e-9) } ?? 10)
  }

  private static func numbers(in domain: Interval, by step: Double) -> [ChartValue] {
    let first = (domain.lower / step - 1e-9).rounded(.up)
    return (0..<most).map { (first + Double($0)) * step }.prefix(while: domain.holds).map(ChartValue.number).distinct
  }

  private static func dateStep(over domain: Interval, for values: AxisMarks.Values) -> (Calendar.Component, Int) {
    var wanted = usualCount
    switch values {
    case .calendarStride(let unit, let count): return (unit, min(max(count, 1), 1000))
    case .automatic(let count?): wanted = max(count, 1)
    default: break
    }
    // A month of 31 days is still marked week by week.
    let least = domain.length / (Double(wanted) + 0.5)
    for step in dateSteps {
      if let count = step.counts.first(where: { Double($0) * step.seconds >= least }) { return (step.unit, count) }
    }
    return (.year, 1000)
  }

  private static func dates(in domain: Interval, by unit: Calendar.Component, count: Int) -> [ChartValue] {
    let calendar = Calendar.ofCharts
    let lower = Date(timeIntervalSinceReferenceDate: domain.lower)
    guard ChartValue.date(lower).isPlottable, var date = calendar.dateInterval(of: unit, for: lower)?.start else {
      return []
    }
    if [.second, .minute, .hour].contains(unit) {
      date = calendar.date(byAdding: unit, value: -(calendar.component(unit, from: date) % count), to: date) ?? date
    } else if date < lower {
      date = calendar.date(byAdding: unit, value: 1, to: date) ?? date
    }
    var found: [ChartValue] = []
    while found.count < most, ChartValue.date(date).isPlottable, date.timeIntervalSinceReferenceDate <= domain.upper {
      found.append(.date(date))
      guard let next = calendar.date(byAdding: unit, value: count, to: date), next > date else { break }
      date = next
    }
    return found
  }
}

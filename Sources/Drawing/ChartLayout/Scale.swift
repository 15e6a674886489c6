import Foundation
import ViewLayout

/// Maps the values on one axis to shares of the plot's length.
struct Scale {
  enum Kind { case numbers, dates, categories }

  let kind: Kind
  let categories: [String]
  /// Each category covers one unit, from its position on.
  private(set) var domain = Interval(0, 1)
  private let positions: [String: Int]
  private let isReversed: Bool

  /// - Parameter isGrownAlong: Whether bars or areas grow along the axis, which then needs its zero.
  init(_ settings: ChartAxis, along axis: Axis, values: [ChartValue], isGrownAlong: Bool) {
    let given = settings.domain.filter(\.isPlottable)
    let all = given.isEmpty ? values : given
    kind =
      switch all.first {
      case .category: .categories
      case .date: .dates
      default: .numbers
      }
    categories = all.compactMap(\.category).distinct
    positions = Dictionary(uniqueKeysWithValues: zip(categories, categories.indices))
    // Numbers rise from the bottom, and categories are listed from the top.
    isReversed = settings.isReversed != (axis == .vertical && kind != .categories)
    let intervals = all.compactMap(interval)
    domain = intervals.reduce(intervals.first ?? domain) { $0.union($1) }
    if kind == .numbers, given.isEmpty {
      if settings.includesZero || isGrownAlong { domain = domain.union(Interval(at: 0)) }
      if domain.length == 0 { domain = Interval(domain.lower, domain.lower + 1) }
      domain = Ticks.rounding(domain, for: settings.marks.first?.values ?? .automatic(count: nil))
    }
  }

  /// A value of another kind, or a category outside the domain, has no place.
  func interval(of value: ChartValue) -> Interval? {
    guard kind == .categories else { return value.interval }
    return value.category.flatMap { positions[$0] }.map { Interval(Double($0), Double($0 + 1)) }
  }

  /// How far from the left or the top a number of the domain lies.
  func share(of number: Double) -> Double {
    let share = domain.length > 0 ? (number - domain.lower) / domain.length : 0.5
    return isReversed ? 1 - share : share
  }
}

extension Array where Element: Hashable {
  /// Each element once, in the order in which they first come.
  package var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}

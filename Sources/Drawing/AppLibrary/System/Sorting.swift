import Interpreter

/// `sorted(using:)` and its comparators.
enum Sorting {
  static let tables: [LibraryTable] = [
    .foundation("enum SortOrder", "case forward, reverse"),
    .foundation(
      "protocol SortComparator<Compared>",
      """
      associatedtype Compared
      func compare(_ lhs: Compared, _ rhs: Compared) -> ComparisonResult
      """),
    .foundation("struct KeyPathComparator<Compared>: SortComparator", comparator),
    .foundation("struct SortDescriptor<Compared>: SortComparator", comparator),
    .foundation("extension Sequence", sorted),
    .foundation("extension Array", inPlace),
  ]

  /// A key path without a root finds its type only if the comparator's is named.
  private static let sorted = """
    func _sorted<C: SortComparator>(_ comparators: [C]) -> [Element] where C.Compared == Element {
      sorted { first, second in
        comparators.map { $0.compare(first, second) }.first { $0 != .orderedSame } == .orderedAscending
      }
    }
    func sorted<C: SortComparator>(using comparator: C) -> [Element] where C.Compared == Element { _sorted([comparator]) }
    func sorted(using comparator: KeyPathComparator<Element>) -> [Element] { _sorted([comparator]) }
    func sorted(using comparator: SortDescriptor<Element>) -> [Element] { _sorted([comparator]) }
    func sorted(using comparators: [KeyPathComparator<Element>]) -> [Element] { _sorted(comparators) }
    func sorted(using comparators: [SortDescriptor<Element>]) -> [Element] { _sorted(comparators) }
    """

  private static let inPlace = """
    mutating func sort(using comparator: KeyPathComparator<Element>) { self = sorted(using: comparator) }
    mutating func sort(using comparator: SortDescriptor<Element>) { self = sorted(using: comparator) }
    mutating func sort(using comparators: [KeyPathComparator<Element>]) { self = sorted(using: comparators) }
    mutating func sort(using comparators: [SortDescriptor<Element>]) { self = sorted(using: comparators) }
    """

  /// Texts are compared as Finder does, and nil comes first.
  private static let comparator = """
    var order: SortOrder
    let _compare: (Compared, Compared) -> ComparisonResult
    init<Value: Comparable>(_ keyPath: KeyPath<Compared, Value>, order: SortOrder = .forward) {
      self.order = order
      _compare = { Self._order(of: $0[keyPath: keyPath], $1[keyPath: keyPath]) }
    }
    init<Value: Comparable>(_ keyPath: KeyPath<Compared, Value?>, order: SortOrder = .forward) {
      self.order = order
      _compare = { lhs, rhs in
        let first = lhs[keyPath: keyPath]
        let second = rhs[keyPath: keyPath]
        if let first, let second { return Self._order(of: first, second) }
        return Self._order(of: first == nil ? 0 : 1, second == nil ? 0 : 1)
      }
    }
    static func _order<Value: Comparable>(of first: Value, _ second: Value) -> ComparisonResult {
      if let text = first as? String, let other = second as? String { return text.localizedStandardCompare(other) }
      return first < second ? .orderedAscending : second < first ? .orderedDescending : .orderedSame
    }
    func compare(_ lhs: Compared, _ rhs: Compared) -> ComparisonResult {
      order == .forward ? _compare(lhs, rhs) : _compare(rhs, lhs)
    }
    """
}

import Interpreter
import SwiftProgram

/// Ranges. The interpreter loops over those of integers itself, and counts on their two stored properties.
enum Ranges {
  static let tables = expressions + halfOpen + closed + partial

  private static let countable = "where Bound: Strideable, Bound.Stride: SignedInteger"

  private static let expressions: [LibraryTable] = [
    LibraryTable(
      "protocol RangeExpression<Bound>",
      [
        .source(
          """
          associatedtype Bound: Comparable
          func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound
          func contains(_ element: Bound) -> Bool
          """)
      ]),
    LibraryTable("enum UnboundedRange_"),
    LibraryTable(
      globalsOf: "Swift",
      [
        .native("func ..< <Bound: Comparable>(minimum: Bound, maximum: Bound) -> Range<Bound>", .constantTime, range),
        .native(
          "func ... <Bound: Comparable>(minimum: Bound, maximum: Bound) -> ClosedRange<Bound>", .constantTime, range),
        .source(
          """
          typealias CountableRange<Bound> = Range<Bound>
          typealias CountableClosedRange<Bound> = ClosedRange<Bound>
          typealias UnboundedRange = (UnboundedRange_) -> Void
          postfix func ... (_: UnboundedRange_) {}
          prefix func ..< <Bound: Comparable>(maximum: Bound) -> PartialRangeUpTo<Bound> {
            PartialRangeUpTo(_bound(maximum))
          }
          prefix func ... <Bound: Comparable>(maximum: Bound) -> PartialRangeThrough<Bound> {
            PartialRangeThrough(_bound(maximum))
          }
          postfix func ... <Bound: Comparable>(minimum: Bound) -> PartialRangeFrom<Bound> {
            PartialRangeFrom(_bound(minimum))
          }
          func _bound<Bound: Comparable>(_ bound: Bound) -> Bound {
            guard bound == bound else { _trap("the bound of a range has no order") }
            return bound
          }
          """),
        matching("Range"), matching("ClosedRange"), matching("PartialRangeFrom"), matching("PartialRangeUpTo"),
        matching("PartialRangeThrough"),
      ]),
  ]

  private static let halfOpen: [LibraryTable] = [
    LibraryTable(
      """
      struct Range<Bound: Comparable>: RangeExpression, Equatable, CustomStringConvertible, \
      CustomDebugStringConvertible
      """,
      [
        bounds(of: "Range", sign: "..<"),
        .native("func contains(_ element: Bound) -> Bool", .constantTime) { call in
          .bool(
            try isAtMost(call.receiver.field(0), call[0], call.type(of: 0))
              && call.type(of: 0).isLess(call[0], call.receiver.field(1)))
        },
        .source(
          """
          var isEmpty: Bool { lowerBound == upperBound }
          func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound { self }
          func overlaps(_ other: Range<Bound>) -> Bool {
            lowerBound < other.upperBound && other.lowerBound < upperBound && !isEmpty && !other.isEmpty
          }
          func overlaps(_ other: ClosedRange<Bound>) -> Bool {
            lowerBound <= other.upperBound && other.lowerBound < upperBound && !isEmpty
          }
          """),
      ]),
    LibraryTable("extension Range: Hashable where Bound: Hashable"),
    LibraryTable(
      "extension Range: Sequence, Collection, BidirectionalCollection, RandomAccessCollection \(countable)",
      [
        .source(
          """
          typealias Element = Bound
          typealias Index = Bound
          typealias Indices = Range<Bound>
          typealias SubSequence = Range<Bound>
          init(_ other: ClosedRange<Bound>) { self = other.lowerBound..<other.upperBound.advanced(by: 1) }
          var startIndex: Bound { lowerBound }
          var endIndex: Bound { upperBound }
          var indices: Range<Bound> { self }
          subscript(position: Bound) -> Bound {
            guard contains(position) else { _trap("an index is out of range") }
            return position
          }
          subscript(bounds: Range<Bound>) -> Range<Bound> { bounds }
          func index(after i: Bound) -> Bound { self[i].advanced(by: 1) }
          func index(before i: Bound) -> Bound { self[i.advanced(by: -1)] }
          func index(_ i: Bound, offsetBy distance: Int) -> Bound {
            let moved = i.advanced(by: Bound.Stride(distance))
            guard lowerBound <= moved && moved <= upperBound else { _trap("an index is out of range") }
            return moved
          }
          func distance(from start: Bound, to end: Bound) -> Int { Int(start.distance(to: end)) }
          """)
      ]),
  ]

  private static let closed: [LibraryTable] = [
    LibraryTable(
      """
      struct ClosedRange<Bound: Comparable>: RangeExpression, Equatable, CustomStringConvertible, \
      CustomDebugStringConvertible
      """,
      [
        bounds(of: "ClosedRange", sign: "..."),
        .native("func contains(_ element: Bound) -> Bool", .constantTime) { call in
          .bool(
            try isAtMost(call.receiver.field(0), call[0], call.type(of: 0))
              && isAtMost(call[0], call.receiver.field(1), call.type(of: 0)))
        },
        .source(
          """
          var isEmpty: Bool { false }
          func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound {
            lowerBound..<collection.index(after: upperBound)
          }
          func overlaps(_ other: Range<Bound>) -> Bool { other.overlaps(self) }
          func overlaps(_ other: ClosedRange<Bound>) -> Bool {
            lowerBound <= other.upperBound && other.lowerBound <= upperBound
          }
          """),
      ]),
    LibraryTable("extension ClosedRange: Hashable where Bound: Hashable"),
    LibraryTable(
      "extension ClosedRange: Sequence, Collection, BidirectionalCollection, RandomAccessCollection \(countable)",
      [
        .source(
          """
          typealias Element = Bound
          typealias Index = _ClosedRangeIndex<Bound>
          init(_ other: Range<Bound>) { self = other.lowerBound...other.upperBound.advanced(by: -1) }
          var startIndex: Index { Index(element: lowerBound) }
          var endIndex: Index { Index(element: nil) }
          subscript(position: Index) -> Bound {
            guard let element = position.element else { _trap("an index is out of range") }
            return element
          }
          func index(after i: Index) -> Index { self[i] == upperBound ? endIndex : index(i, offsetBy: 1) }
          func index(before i: Index) -> Index { index(i, offsetBy: -1) }
          func index(_ i: Index, offsetBy distance: Int) -> Index {
            let from = i.element ?? upperBound
            let steps = i.element == nil ? distance + 1 : distance
            if steps > 0, from.advanced(by: Bound.Stride(steps - 1)) == upperBound { return endIndex }
            let element = from.advanced(by: Bound.Stride(steps))
            guard contains(element) else { _trap("an index is out of range") }
            return Index(element: element)
          }
          func distance(from start: Index, to end: Index) -> Int {
            let between = Int((start.element ?? upperBound).distance(to: end.element ?? upperBound))
            return between + ((end.element == nil ? 1 : 0) - (start.element == nil ? 1 : 0))
          }
          """)
      ]),
    // The end of a closed range may have no value of its own, as that of `0...Int.max` has not.
    LibraryTable(
      "struct _ClosedRangeIndex<Bound: Comparable>: Comparable",
      [
        .source(
          """
          let element: Bound?
          static func < (lhs: Self, rhs: Self) -> Bool {
            guard let left = lhs.element, let right = rhs.element else { return lhs.element != nil }
            return left < right
          }
          """)
      ]),
  ]

  private static let partial: [LibraryTable] = [
    partial(
      "PartialRangeUpTo", bound: "upperBound", contains: "element < upperBound",
      relative: "collection.startIndex..<upperBound"),
    partial(
      "PartialRangeThrough", bound: "upperBound", contains: "element <= upperBound",
      relative: "collection.startIndex..<collection.index(after: upperBound)"),
    partial(
      "PartialRangeFrom", bound: "lowerBound", contains: "lowerBound <= element",
      relative: "lowerBound..<collection.endIndex"),
    LibraryTable(
      "extension PartialRangeFrom: Sequence \(countable)",
      [
        .source(
          """
          typealias Element = Bound
          func makeIterator() -> AnyIterator<Bound> {
            var current = lowerBound
            return AnyIterator {
              defer { current = current.advanced(by: 1) }
              return current
            }
          }
          """)
      ]),
  ]

  private static func bounds(of name: String, sign: String) -> LibraryTable.Entry {
    .source(
      """
      let lowerBound: Bound
      let upperBound: Bound
      init(uncheckedBounds bounds: (lower: Bound, upper: Bound)) { self = bounds.lower\(sign)bounds.upper }
      var description: String { "\\(lowerBound)\(sign)\\(upperBound)" }
      var debugDescription: String {
        "\(name)(" + String(reflecting: lowerBound) + "\(sign)" + String(reflecting: upperBound) + ")"
      }
      func clamped(to limits: \(name)<Bound>) -> \(name)<Bound> {
        let lower = Swift.min(Swift.max(limits.lowerBound, lowerBound), limits.upperBound)
        let upper = Swift.min(Swift.max(limits.lowerBound, upperBound), limits.upperBound)
        return lower\(sign)upper
      }
      """)
  }

  private static func partial(_ name: String, bound: String, contains: String, relative: String) -> LibraryTable {
    LibraryTable(
      "struct \(name)<Bound: Comparable>: RangeExpression",
      [
        .source(
          """
          let \(bound): Bound
          init(_ bound: Bound) { \(bound) = bound }
          func contains(_ element: Bound) -> Bool { \(contains) }
          func relative<C: Collection>(to collection: C) -> Range<Bound> where C.Index == Bound {
            \(relative)
          }
          """)
      ])
  }

  /// With one operator for each kind of range, the literals of a pattern take their type from the value.
  private static func matching(_ name: String) -> LibraryTable.Entry {
    .source("func ~= <Bound: Comparable>(pattern: \(name)<Bound>, value: Bound) -> Bool { pattern.contains(value) }")
  }

  @Sendable private static func range(_ call: NativeCall) throws -> Value {
    guard try isAtMost(call[0], call[1], call.type(of: 0)) else { throw Halt.trap("a range ends before it starts") }
    return .fields(call[0], call[1])
  }

  /// This is `<=`, which for a number that is missing is not the opposite of `>`.
  private static func isAtMost(_ left: Value, _ right: Value, _ type: RuntimeType) throws -> Bool {
    if type.builtin != nil, case .double(let left) = left, case .double(let right) = right { return left <= right }
    return try !type.isLess(right, left)
  }
}

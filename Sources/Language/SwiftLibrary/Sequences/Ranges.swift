import Interpreter
import SwiftProgram

/// Ranges. The interpreter loops over those of integers itself, and counts on their two stored properties.
enum Ranges {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Range<Bound: Comparable>: Equatable",
      [
        .source(
          """
          let lowerBound: Bound
          let upperBound: Bound
          init(uncheckedBounds bounds: (lower: Bound, upper: Bound)) { (lowerBound, upperBound) = (bounds.lower, bounds.upper) }
          func contains(_ element: Bound) -> Bool { lowerBound <= element && element < upperBound }
          """)
      ]),
    LibraryTable(
      "struct ClosedRange<Bound: Comparable>: Equatable",
      [
        .source(
          """
          let lowerBound: Bound
          let upperBound: Bound
          init(uncheckedBounds bounds: (lower: Bound, upper: Bound)) { (lowerBound, upperBound) = (bounds.lower, bounds.upper) }
          func contains(_ element: Bound) -> Bool { lowerBound <= element && element <= upperBound }
          """)
      ]),
    LibraryTable(
      "extension Range: Sequence where Bound: Strideable, Bound.Stride: SignedInteger",
      [.source("typealias Element = Bound")]),
    LibraryTable(
      "extension ClosedRange: Sequence where Bound: Strideable, Bound.Stride: SignedInteger",
      [.source("typealias Element = Bound")]),
    LibraryTable(
      globalsOf: "Swift",
      [
        .native("func ..< <Bound: Comparable>(minimum: Bound, maximum: Bound) -> Range<Bound>", .constantTime, range),
        .native(
          "func ... <Bound: Comparable>(minimum: Bound, maximum: Bound) -> ClosedRange<Bound>", .constantTime, range),
        .source(
          """
          func ~= <Bound: Comparable>(pattern: Range<Bound>, value: Bound) -> Bool { pattern.contains(value) }
          func ~= <Bound: Comparable>(pattern: ClosedRange<Bound>, value: Bound) -> Bool { pattern.contains(value) }
          """),
      ]),
  ]

  @Sendable private static func range(_ call: NativeCall) throws -> Value {
    let isNumberMissing = [call[0], call[1]].contains { if case .double(let bound) = $0 { bound.isNaN } else { false } }
    guard try !call.type(of: 0).isLess(call[1], call[0]), !isNumberMissing else {
      throw Halt.trap("a range ends before it starts")
    }
    return .fields(call[0], call[1])
  }
}

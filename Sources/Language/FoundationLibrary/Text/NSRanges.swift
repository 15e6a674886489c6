import Interpreter
import SwiftLibrary
import SwiftProgram

/// `NSRange`, which counts a string in UTF-16.
enum NSRanges {
  static let tables: [LibraryTable] = [
    LibraryTable("struct NSRange: Hashable, CustomStringConvertible", module: "Foundation", members),
    LibraryTable(
      "extension Range where Bound == Int", module: "Foundation",
      [
        .source(
          """
          init?(_ range: NSRange) {
            guard range.location != NSNotFound else { return nil }
            self = range.lowerBound..<range.upperBound
          }
          """)
      ]),
    LibraryTable(
      "extension Range where Bound == String.Index", module: "Foundation",
      [
        .native("init?<S: StringProtocol>(_ range: NSRange, in text: S)", .constantTime) { call in
          .optional(try TextSlice(call[1]).slice(nsRange: call[0], call.budget)?.range)
        }
      ]),
    LibraryTable(
      globalsOf: "Foundation",
      [
        .source(
          """
          var NSNotFound: Int { Int.max }
          func NSMakeRange(_ location: Int, _ length: Int) -> NSRange { NSRange(location: location, length: length) }
          func NSMaxRange(_ range: NSRange) -> Int { range.location &+ range.length }
          func NSLocationInRange(_ location: Int, _ range: NSRange) -> Bool { range.contains(location) }
          """)
      ]),
  ]

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      var location: Int
      var length: Int

      init() { self.init(location: 0, length: 0) }
      init(location: Int, length: Int) {
        self.location = location
        self.length = length
      }
      init(_ range: Range<Int>) { self.init(location: range.lowerBound, length: range.count) }
      init(_ range: ClosedRange<Int>) { self.init(location: range.lowerBound, length: range.count) }
      init<R: RangeExpression, S: StringProtocol>(_ region: R, in text: S) where R.Bound == String.Index {
        let range = region.relative(to: text)
        self.init(range.lowerBound.utf16Offset(in: text)..<range.upperBound.utf16Offset(in: text))
      }

      var lowerBound: Int { location }
      var upperBound: Int { location + length }
      var description: String { "{\\(location), \\(length)}" }
      func contains(_ index: Int) -> Bool { index >= location && index - location < length }
      """)
  ]
}

extension TextSlice {
  /// Returns nil if the range does not lie in the text.
  func slice(nsRange range: Value, _ budget: Budget) throws -> TextSlice? {
    let location = try range.field(0).asInt
    let length = try range.field(1).asInt
    guard location >= 0, length >= 0 else { throw Abandon("a range of text is negative") }
    guard let lower = try move(start, by: location, .utf16, budget),
      let upper = try move(lower, by: length, .utf16, budget)
    else { return nil }
    guard isBoundary(lower, of: .scalar), isBoundary(upper, of: .scalar) else {
      throw Abandon("a range of text splits a surrogate pair")
    }
    return try slice(from: lower, to: upper)
  }

  /// Traps, as Foundation does, if the range does not lie in the text.
  func requiredSlice(nsRange range: Value, _ budget: Budget) throws -> TextSlice {
    guard let slice = try slice(nsRange: range, budget) else { throw Halt.trap("a range is outside its string") }
    return slice
  }
}

import Interpreter
import PlainText
import SwiftProgram

/// `StringProtocol`, and the algorithms that strings and substrings share.
enum StringAlgorithms {
  static let tables: [LibraryTable] = [
    LibraryTable(
      """
      protocol StringProtocol: BidirectionalCollection, Hashable, Comparable, ExpressibleByStringInterpolation, \
      LosslessStringConvertible where Element == Character, Index == String.Index, SubSequence: StringProtocol
      """),
    LibraryTable("extension StringProtocol", comparisons + members + searches),
    LibraryTable(
      "extension Sequence where Element: StringProtocol",
      [.native("func joined(separator: String = \"\") -> String", .constantTime, joined)]),
  ]

  /// These stand in for the algorithms of any collection, so the types themselves declare them.
  static let shortCuts: [LibraryTable.Entry] = [
    .native("func contains(_ element: Character) -> Bool", .constantTime) { call in
      .bool(try call.text.contains(call[0].asCharacter))
    },
    .native("func filter(_ isIncluded: (Character) throws -> Bool) rethrows -> String", .constantTime) { call in
      let isIncluded = try call[0].asFunction
      return .string(try call.text.filter { try isIncluded(.string(String($0))).asBool })
    },
    .native(
      "func split(\(splitOptions), whereSeparator isSeparator: (Character) throws -> Bool) rethrows -> [Substring]",
      .constantTime, splitWhere),
    .native("func split(separator: Character, \(splitOptions)) -> [Substring]", .constantTime, splitAtText),
    .native("func split(separator: String, \(splitOptions)) -> [Substring]", .constantTime, splitAtText),
    .native("func split(separator: Substring, \(splitOptions)) -> [Substring]", .constantTime, splitAtText),
    .source(
      """
      func replacing(_ other: String, with replacement: String, maxReplacements: Int = .max) -> Self {
        Self(_replacing(other, with: replacement, limit: maxReplacements))
      }
      mutating func replace(_ other: String, with replacement: String, maxReplacements: Int = .max) {
        self = replacing(other, with: replacement, maxReplacements: maxReplacements)
      }
      func trimmingPrefix(_ prefix: String) -> Substring { dropFirst(starts(with: prefix) ? prefix.count : 0) }
      """),
    .native("func firstRange(of other: String) -> Range<String.Index>?", .constantTime) { call in
      guard try !call[0].asString.isEmpty else { throw Abandon("empty text is searched for") }
      return .optional(try ranges(call, limit: 1).first.map { try call.slice.part($0).range })
    },
    .native("func ranges(of other: String) -> [Range<String.Index>]", .constantTime) { call in
      .array(try ranges(call).map { try call.slice.part($0).range })
    },
  ]

  static let splitOptions = "maxSplits: Int = .max, omittingEmptySubsequences: Bool = true"

  /// Splits the receiver, for a call whose second and third arguments are the `splitOptions`.
  static func split(_ call: NativeCall, at separators: [Range<Int>]) throws -> Value {
    let maxSplits = try call[1].asInt
    guard maxSplits >= 0 else { throw Halt.trap("a string is split a negative number of times") }
    try call.budget.charge(6 * min(maxSplits, separators.count))
    let text = try call.slice
    return .array(try text.parts(between: separators, maxSplits: maxSplits, omittingEmpty: call[2].asBool).map(\.value))
  }

  private static let comparisons: [LibraryTable.Entry] = [
    comparison("==") { $0 == $1 },
    comparison("!=") { $0 != $1 },
    comparison("<") { $0 < $1 },
    comparison("<=") { $0 <= $1 },
    comparison(">") { $0 > $1 },
    comparison(">=") { $0 >= $1 },
  ]

  private static let members: [LibraryTable.Entry] = [
    .native("func lowercased() -> String") { .string(try $0.text.lowered) },
    .native("func uppercased() -> String") { .string(try $0.text.raised) },
    .native("var utf8: Substring.UTF8View", .constantTime) { try $0.slice.value },
    .native("var utf16: Substring.UTF16View", .constantTime) { try $0.slice.value },
    .native("var unicodeScalars: Substring.UnicodeScalarView", .constantTime) { try $0.slice.value },
    .native("func hasPrefix<Prefix: StringProtocol>(_ prefix: Prefix) -> Bool", .constantTime) { call in
      if let answer = try call.slice.startsPlain(with: call.slice(0), call.budget) { return .bool(answer) }
      let text = try call.slice
      let prefix = try call.text(0)
      let end = try text.move(text.start, by: prefix.count, .character, call.budget)
      return .bool(try end.map { try text.slice(from: text.start, to: $0).string == prefix } == true)
    },
    .native("func hasSuffix<Suffix: StringProtocol>(_ suffix: Suffix) -> Bool", .constantTime) { call in
      let text = try call.slice
      let suffix = try call.text(0)
      let start = try text.move(text.end, by: -suffix.count, .character, call.budget)
      return .bool(try start.map { try text.slice(from: $0, to: text.end).string == suffix } == true)
    },
  ]

  private static let searches: [LibraryTable.Entry] = [
    .native("func _replacing(_ other: String, with replacement: String, limit: Int) -> String") { call in
      let replacement = try call[1].asString
      let limit = try call[2].asInt
      guard limit >= 0 else { throw Halt.trap("text is replaced a negative number of times") }
      return .string(
        try call.slice.replacing(ranges(call, limit: limit), call.budget) { _ in replacement })
    }
  ]

  private static func comparison(_ sign: String, _ holds: @escaping @Sendable (String, String) -> Bool)
    -> LibraryTable.Entry
  {
    .native("static func \(sign) <Other: StringProtocol>(lhs: Self, rhs: Other) -> Bool", .constantTime) {
      .bool(try holds($0.text(0), $0.text(1)))
    }
  }

  /// Where the first argument occurs in the receiver.
  private static func ranges(_ call: NativeCall, limit: Int = .max) throws -> [Range<Int>] {
    try TextSearch(call.text).ranges(of: TextSearch(call.text(0)), limit: limit, call.budget)
  }

  @Sendable private static func splitAtText(_ call: NativeCall) throws -> Value {
    let plainParts = try call.slice.splitPlain(
      at: call.slice(0), maxSplits: call[1].asInt, omittingEmpty: call[2].asBool, call.budget)
    return try plainParts.map(Value.array) ?? split(call, at: ranges(call))
  }

  /// The closure sees no more characters once the last split is made.
  @Sendable private static func splitWhere(_ call: NativeCall) throws -> Value {
    let maxSplits = try call[0].asInt
    let omitsEmpty = try call[1].asBool
    let isSeparator = try call[2].asFunction
    guard maxSplits >= 0 else { throw Halt.trap("a string is split a negative number of times") }
    var separators: [Range<Int>] = []
    var splitCount = 0
    var offset = 0
    for character in try call.text {
      guard splitCount < maxSplits else { break }
      let range = offset..<offset + character.utf8.count
      offset = range.upperBound
      guard try isSeparator(.string(String(character))).asBool else { continue }
      try call.budget.charge(6)
      if !omitsEmpty || range.lowerBound > separators.last?.upperBound ?? 0 { splitCount += 1 }
      separators.append(range)
    }
    return .array(try call.slice.parts(between: separators, omittingEmpty: omitsEmpty).map(\.value))
  }

  @Sendable private static func joined(_ call: NativeCall) throws -> Value {
    let separator = try call[0].asString
    var result = ""
    var isFirst = true
    try call.selfType.forEach(in: call.receiver) { element in
      let piece = try TextSlice(element)
      try call.budget.charge(bytes: separator.utf8.count + piece.bounds.count)
      if !isFirst, !separator.isEmpty { result += separator }
      result += piece.string
      isFirst = false
      return true
    }
    return .string(result)
  }
}

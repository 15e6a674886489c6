import Foundation
import Interpreter
import SwiftLibrary
import SwiftProgram

/// Foundation's ways to find, replace and split at text.
enum StringSearching {
  static let tables: [LibraryTable] = [
    LibraryTable("extension StringProtocol", module: "Foundation", members),
    // These win over the algorithms of any collection, which find empty text where Foundation does not.
    LibraryTable("extension String", module: "Foundation", [contains]),
    LibraryTable("extension Substring", module: "Foundation", [contains]),
  ]

  private static let searchOptions = CompareOptions.folding.union([.literal, .backwards, .anchored, .regularExpression])
  private static let optionsAndRange = "options: String.CompareOptions = [], range: Range<String.Index>? = nil"

  private static let contains = LibraryTable.Entry.native(
    "func contains<T: StringProtocol>(_ other: T) -> Bool", .constantTime
  ) { call in
    let text = try call.slice
    if let answer = try text.containsPlain(call.slice(0), call.budget) { return .bool(answer) }
    return .bool(try first(call.text(0), in: text, [], call) != nil)
  }

  private static let members: [LibraryTable.Entry] = [
    contains,
    .source(
      """
      func localizedCaseInsensitiveContains<T: StringProtocol>(_ other: T) -> Bool {
        range(of: other, options: .caseInsensitive) != nil
      }
      func localizedStandardContains<T: StringProtocol>(_ other: T) -> Bool { localizedStandardRange(of: other) != nil }
      func localizedStandardRange<T: StringProtocol>(of other: T) -> Range<String.Index>? {
        range(of: other, options: [.caseInsensitive, .diacriticInsensitive])
      }
      func replacingCharacters<R: RangeExpression, T: StringProtocol>(in range: R, with replacement: T) -> String
      where R.Bound == String.Index {
        let replaced = range.relative(to: self)
        return String(self[startIndex..<replaced.lowerBound]) + String(replacement)
          + String(self[replaced.upperBound..<endIndex])
      }
      func enumerateLines(invoking body: @escaping (String, inout Bool) -> Void) {
        var stop = false
        for line in _lines {
          body(line, &stop)
          if stop { return }
        }
      }
      """),
    .native("var _lines: [String]") { call in
      let text = try call.text
      try call.budget.charge(2 * text.utf8.count)
      let lines = text.split(omittingEmptySubsequences: false) { $0.isNewline && $0 != "\u{B}" && $0 != "\u{C}" }
      return .array(lines.dropLast(lines.last?.isEmpty == true ? 1 : 0).map { .string(String($0)) })
    },
    .native(
      "func range<T: StringProtocol>(of other: T, \(optionsAndRange), locale: Locale? = nil) -> Range<String.Index>?",
      .constantTime
    ) { call in
      _ = try Locale.english(call[3], of: call.type(of: 3))
      let text = try call.slice.limited(to: call[2])
      return .optional(try first(call.text(0), in: text, CompareOptions(call[1], allowing: searchOptions), call)?.range)
    },
    .native("func components<T: StringProtocol>(separatedBy separator: T) -> [String]") { call in
      let text = try call.text
      let separator = try call.text(0)
      let found = try ranges(of: separator, in: text, [], call.budget)
      if separator != "\n" { try checkLineEnds(around: found, in: text) }
      try call.budget.charge(4 * found.count)
      return .array(try TextSlice(text).parts(between: found).map { .string($0.string) })
    },
    .native(
      """
      func replacingOccurrences<Target: StringProtocol, Replacement: StringProtocol>(
        of target: Target, with replacement: Replacement, \(optionsAndRange)
      ) -> String
      """, .constantTime, replacingOccurrences),
  ]

  /// Finds text as `NSString` does, for which a carriage return and a line feed are two characters.
  static func ranges(of wanted: String, in text: String, _ options: CompareOptions, limit: Int = .max, _ budget: Budget)
    throws -> [Range<Int>]
  {
    guard !wanted.isEmpty else { return [] }
    return try pieces(of: text, options, budget).ranges(
      of: pieces(of: wanted, options, budget), limit: limit, backwards: options.contains(.backwards), budget)
  }

  private static func first(_ wanted: String, in slice: TextSlice, _ options: CompareOptions, _ call: NativeCall) throws
    -> TextSlice?
  {
    let text = try call.text(of: slice.value)
    guard !options.contains(.regularExpression) else {
      let matches = try pattern(wanted, options, call.budget).matches(in: text, limit: 1, call.budget)
      return try options.choose(from: matches.map(\.range), in: slice)
    }
    let found = try ranges(of: wanted, in: text, options, limit: 1, call.budget)
    if !options.contains(.literal) { try checkLineEnds(around: found, in: text) }
    return try options.choose(from: found, in: slice)
  }

  @Sendable private static func replacingOccurrences(_ call: NativeCall) throws -> Value {
    let target = try call.text(0)
    let replacement = try call.text(1)
    let options = try CompareOptions(call[2], allowing: searchOptions.subtracting([.backwards, .anchored]))
    let whole = try call.slice
    let part = try whole.limited(to: call[3])
    let text = try call.text(of: part.value)
    let changed =
      options.contains(.regularExpression)
      ? try pattern(target, options, call.budget).replacingMatches(in: text, template: replacement, call.budget)
      : try part.replacing(ranges(of: target, in: text, options, call.budget), call.budget) { _ in replacement }
    return .string(
      try whole.replacing([part.start - whole.start..<part.end - whole.start], call.budget) { _ in changed })
  }

  private static func pattern(_ source: String, _ options: CompareOptions, _ budget: Budget) throws -> Pattern {
    guard options.isSubset(of: [.regularExpression, .caseInsensitive, .anchored]) else {
      throw Abandon("what an option for comparing text does to a regular expression is not known")
    }
    return try Pattern(source, .icu, options.contains(.caseInsensitive) ? .ignoresCase : [], budget)
  }

  /// Versions of Foundation differ on whether they find half of a carriage return and line feed.
  private static func checkLineEnds(around ranges: [Range<Int>], in text: String) throws {
    let bytes = text.utf8
    for offset in ranges.flatMap({ [$0.lowerBound, $0.upperBound] }) where offset > 0 {
      guard bytes.dropFirst(offset - 1).starts(with: "\r\n".utf8) else { continue }
      throw Abandon("whether half of a line's end is found is not known")
    }
  }

  private static func pieces(of text: String, _ options: CompareOptions, _ budget: Budget) throws -> TextSearch<String>
  {
    try budget.charge(text.utf8.count)
    var pieces = TextSearch<String>()
    func add(_ piece: String) throws {
      let key = try fold(piece, options, budget)
      // Strings that differ only in how they are composed are equal, but their code points are not.
      let exactKey = options.contains(.literal) ? key.unicodeScalars.map { "\($0.value) " }.joined() : key
      pieces.append(exactKey, length: piece.utf8.count)
    }
    for character in text {
      if options.contains(.literal) || character == "\r\n" {
        for scalar in character.unicodeScalars { try add(String(scalar)) }
      } else {
        try add(String(character))
      }
    }
    return pieces
  }

  private static func fold(_ character: String, _ options: CompareOptions, _ budget: Budget) throws -> String {
    guard !options.isDisjoint(with: .folding) else { return character }
    guard character.utf8.count > 1 else {
      return options.contains(.caseInsensitive) ? character.lowercased() : character
    }
    try budget.charge(forFoundation: character)
    let folded = character.folding(options: options.intersection(.folding), locale: nil)
    guard folded.count == 1 else { throw Abandon("how `\(character)` is matched loosely is not known") }
    return folded
  }
}

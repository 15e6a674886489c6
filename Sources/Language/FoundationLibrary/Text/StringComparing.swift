import Foundation
import Interpreter
import SwiftLibrary
import SwiftProgram

/// Foundation's ways to order strings.
enum StringComparing {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension String", module: "Foundation", [.source("typealias CompareOptions = NSString.CompareOptions")]),
    LibraryTable("extension StringProtocol", module: "Foundation", members),
    LibraryTable(
      "enum ComparisonResult: Int", module: "Foundation",
      [
        .source("case orderedAscending = -1, orderedSame, orderedDescending")
      ]),
  ]

  private static let members: [LibraryTable.Entry] = [
    .native(
      """
      func compare<T: StringProtocol>(
        _ other: T, options: String.CompareOptions = [], range: Range<String.Index>? = nil, locale: Locale? = nil
      ) -> ComparisonResult
      """, .constantTime
    ) { call in
      let options = try CompareOptions(
        call[1], allowing: CompareOptions.folding.union([.literal, .numeric, .forcedOrdering]))
      let text = try call.text(of: TextSlice(call.receiver).limited(to: call[2]).value)
      return try compare(text, call.text(0), options, Locale.english(call[3], of: call.type(of: 3)), call.budget)
    },
    comparison("caseInsensitiveCompare", .caseInsensitive, nil),
    comparison("localizedCompare", [], .forText),
    comparison("localizedCaseInsensitiveCompare", .caseInsensitive, .forText),
    comparison("localizedStandardCompare", [.caseInsensitive, .numeric, .widthInsensitive, .forcedOrdering], .forText),
  ]

  private static func comparison(_ name: String, _ options: CompareOptions, _ locale: Locale?) -> LibraryTable.Entry {
    .native("func \(name)<T: StringProtocol>(_ other: T) -> ComparisonResult", .constantTime) { call in
      try compare(call.text, call.text(0), options, locale, call.budget)
    }
  }

  private static func compare(
    _ left: String, _ right: String, _ options: CompareOptions, _ locale: Locale?, _ budget: Budget
  ) throws -> Value {
    try budget.charge(forFoundation: left)
    try budget.charge(forFoundation: right)
    let text = NSString(string: left)
    let order = text.compare(right, options: options, range: NSRange(location: 0, length: text.length), locale: locale)
    // The cases of `ComparisonResult` are in the order of their raw values, which start at -1.
    return .enumCase(order.rawValue + 1, payload: nil)
  }
}

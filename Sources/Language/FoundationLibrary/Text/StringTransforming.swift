import Foundation
import Interpreter
import SwiftLibrary
import SwiftProgram

/// Foundation's ways to make one string of another.
enum StringTransforming {
  static let tables = [LibraryTable("extension StringProtocol", module: "Foundation", members)]

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      var localizedLowercase: String { lowercased(with: nil) }
      var localizedUppercase: String { uppercased(with: nil) }
      var localizedCapitalized: String { capitalized(with: nil) }
      func appending<T: StringProtocol>(_ other: T) -> String { String(self) + String(other) }
      func commonPrefix<T: StringProtocol>(with other: T) -> String {
        String(prefix(zip(self, other).prefix { $0 == $1 }.count))
      }
      """),
    property("capitalized") { $0.capitalized },
    property("precomposedStringWithCanonicalMapping") { $0.precomposedStringWithCanonicalMapping },
    property("precomposedStringWithCompatibilityMapping") { $0.precomposedStringWithCompatibilityMapping },
    property("decomposedStringWithCanonicalMapping") { $0.decomposedStringWithCanonicalMapping },
    property("decomposedStringWithCompatibilityMapping") { $0.decomposedStringWithCompatibilityMapping },
    caseChange("lowercased", plain: { $0.lowercased() }, localized: { $0.lowercased(with: .forText) }),
    caseChange("uppercased", plain: { $0.uppercased() }, localized: { $0.uppercased(with: .forText) }),
    caseChange("capitalized", plain: { $0.capitalized }, localized: { $0.capitalized(with: .forText) }),
    .native("var removingPercentEncoding: String?") {
      .optional(try $0.text.removingPercentEncoding.map(Value.string))
    },
    .native("func folding(options: String.CompareOptions = [], locale: Locale?) -> String") { call in
      _ = try Locale.english(call[1], of: call.type(of: 1))
      return .string(try charged(call).folding(options: CompareOptions(call[0], allowing: .folding), locale: nil))
    },
    .native(
      "func padding<T: StringProtocol>(toLength length: Int, withPad pad: T, startingAt index: Int) -> String", [],
      padding),
  ]

  private static func charged(_ call: NativeCall) throws -> String {
    let text = try call.text
    try call.budget.charge(forFoundation: text)
    return text
  }

  private static func property(_ name: String, _ transform: @escaping @Sendable (String) -> String)
    -> LibraryTable.Entry
  {
    .native("var \(name): String") { .string(transform(try charged($0))) }
  }

  /// Versions of Foundation differ on which of two sets of rules they use for a locale, so both must agree.
  private static func caseChange(
    _ name: String, plain: @escaping @Sendable (String) -> String, localized: @escaping @Sendable (String) -> String
  ) -> LibraryTable.Entry {
    .native("func \(name)(with locale: Locale?) -> String") { call in
      _ = try Locale.english(call[0], of: call.type(of: 0))
      let text = try charged(call)
      let changed = plain(text)
      guard changed == localized(text) else { throw Abandon("how this text changes its case is not known") }
      return .string(changed)
    }
  }

  @Sendable private static func padding(_ call: NativeCall) throws -> Value {
    let length = try call[0].asInt
    let pad = try Array(call.text(1).utf16)
    let start = try call[2].asInt
    guard length >= 0 else { throw Halt.trap("a string is padded to a negative length") }
    try call.budget.charge(length)
    var units = Array(try call.text.utf16.prefix(length))
    guard units.count == length || pad.indices.contains(start) else {
      throw Halt.trap("padding starts outside its pad")
    }
    units += (0..<length - units.count).map { pad[(start + $0) % pad.count] }
    guard let text = String(validating: units, as: UTF16.self) else { throw Abandon("padding splits a surrogate pair") }
    return .string(text)
  }
}

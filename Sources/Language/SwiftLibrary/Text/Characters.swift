import Interpreter
import SwiftProgram

/// `Character`, whose value is a string of one character.
enum Characters {
  static let tables: [LibraryTable] = [
    LibraryTable(
      """
      struct Character: Hashable, Comparable, ExpressibleByExtendedGraphemeClusterLiteral, CustomStringConvertible, \
      CustomDebugStringConvertible
      """, members + properties)
  ]

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      typealias UnicodeScalarView = String.UnicodeScalarView
      init(extendedGraphemeClusterLiteral value: Character) { self = value }
      init(_ scalar: Unicode.Scalar) { self.init(scalar.description) }
      var description: String { String(self) }
      var debugDescription: String { description.debugDescription }
      var unicodeScalars: String.UnicodeScalarView { description.unicodeScalars }
      var utf8: String.UTF8View { description.utf8 }
      var utf16: String.UTF16View { description.utf16 }
      func hash(into hasher: inout Hasher) { hasher.combine(self) }
      """),
    .native("init(_ text: String)") { call in
      guard try call[0].asString.count == 1 else { throw Halt.trap("a string is not one character") }
      return call[0]
    },
    .native("static func == (lhs: Character, rhs: Character) -> Bool") { .bool(try $0[0].asString == $0[1].asString) },
    .native("static func < (lhs: Character, rhs: Character) -> Bool") { .bool(try $0[0].asString < $0[1].asString) },
    .native("func lowercased() -> String") { .string(try $0.receiver.asString.lowercased()) },
    .native("func uppercased() -> String") { .string(try $0.receiver.asString.uppercased()) },
    .native("var asciiValue: UInt8?") { .optional(try $0.receiver.asCharacter.asciiValue.map { .int(Int($0)) }) },
    .native("var wholeNumberValue: Int?") { .optional(try $0.receiver.asCharacter.wholeNumberValue.map(Value.int)) },
    .native("var hexDigitValue: Int?") { .optional(try $0.receiver.asCharacter.hexDigitValue.map(Value.int)) },
  ]

  private static let properties: [LibraryTable.Entry] = [
    property("isASCII", \.isASCII),
    property("isCased", \.isCased),
    property("isCurrencySymbol", \.isCurrencySymbol),
    property("isHexDigit", \.isHexDigit),
    property("isLetter", \.isLetter),
    property("isLowercase", \.isLowercase),
    property("isMathSymbol", \.isMathSymbol),
    property("isNewline", \.isNewline),
    property("isNumber", \.isNumber),
    property("isPunctuation", \.isPunctuation),
    property("isSymbol", \.isSymbol),
    property("isUppercase", \.isUppercase),
    property("isWhitespace", \.isWhitespace),
    property("isWholeNumber", \.isWholeNumber),
  ]

  private static func property(_ name: String, _ holds: @escaping @Sendable (Character) -> Bool) -> LibraryTable.Entry {
    .native("var \(name): Bool") { .bool(holds(try $0.receiver.asCharacter)) }
  }
}

extension Value {
  var asCharacter: Character {
    get throws {
      guard let character = try asString.first else { throw unexpected }
      return character
    }
  }
}

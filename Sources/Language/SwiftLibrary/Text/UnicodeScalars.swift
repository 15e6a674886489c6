import Interpreter
import SwiftProgram

/// `Unicode.Scalar` and its properties. The value of either is the code point, as an `.int`.
enum UnicodeScalars {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum Unicode",
      [
        .source(
          """
          struct Scalar: Hashable, Comparable, ExpressibleByUnicodeScalarLiteral, LosslessStringConvertible,
            CustomDebugStringConvertible
          {
            struct Properties {}
          }
          enum GeneralCategory: Hashable { case \(categoryNames) }
          enum UTF8 { typealias CodeUnit = UInt8 }
          enum UTF16 { typealias CodeUnit = UInt16 }
          enum UTF32 { typealias CodeUnit = UInt32 }
          """)
      ]),
    LibraryTable("extension Unicode.Scalar", members),
    LibraryTable("extension Unicode.Scalar.Properties", flags + properties),
    LibraryTable(
      globalsOf: "Swift",
      [
        .source(
          """
          typealias UnicodeScalar = Unicode.Scalar
          typealias UTF8 = Unicode.UTF8
          typealias UTF16 = Unicode.UTF16
          typealias UTF32 = Unicode.UTF32
          """)
      ]),
    LibraryTable(
      "extension UInt8",
      [
        .native("init(ascii scalar: Unicode.Scalar)") { call in
          guard try call[0].asScalar.isASCII else { throw Halt.trap("a scalar is not ASCII") }
          return call[0]
        }
      ]),
    LibraryTable("extension UInt32", [.native("init(_ scalar: Unicode.Scalar)") { $0[0] }]),
  ]

  private static let categoryNames = ScalarCategories.inOrder.map { "\($0)" }.joined(separator: ", ")

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      init(_ other: Unicode.Scalar) { self = other }
      var isASCII: Bool { value < 128 }
      func hash(into hasher: inout Hasher) { hasher.combine(value) }
      """),
    .native("init(unicodeScalarLiteral value: Unicode.Scalar)") { call in
      guard case .string(let text) = call[0] else { return call[0] }
      return .optional(text.unicodeScalars.first.map(Value.scalar))
    },
    .native("init(_ value: UInt8)") { $0[0] },
    .native("init?(_ value: UInt16)", [], checked),
    .native("init?(_ value: UInt32)", [], checked),
    .native("init?(_ value: Int)", [], checked),
    .native("init?(_ description: String)") { .optional(Unicode.Scalar(try $0[0].asString).map(Value.scalar)) },
    .native("var value: UInt32") { $0.receiver },
    .native("var properties: Unicode.Scalar.Properties") { $0.receiver },
    .native("var description: String") { .string(try $0.receiver.asScalar.description) },
    .native("var debugDescription: String") { .string(try $0.receiver.asScalar.debugDescription) },
    .native("func escaped(asASCII: Bool) -> String") {
      .string(try $0.receiver.asScalar.escaped(asASCII: $0[0].asBool))
    },
    .native("static func == (lhs: Unicode.Scalar, rhs: Unicode.Scalar) -> Bool") {
      .bool(try $0[0].asInt == $0[1].asInt)
    },
    .native("static func < (lhs: Unicode.Scalar, rhs: Unicode.Scalar) -> Bool") {
      .bool(try $0[0].asInt < $0[1].asInt)
    },
  ]

  private static let flags: [LibraryTable.Entry] = [
    flag("isAlphabetic", \.isAlphabetic),
    flag("isASCIIHexDigit", \.isASCIIHexDigit),
    flag("isDiacritic", \.isDiacritic),
    flag("isEmoji", \.isEmoji),
    flag("isEmojiModifier", \.isEmojiModifier),
    flag("isEmojiModifierBase", \.isEmojiModifierBase),
    flag("isEmojiPresentation", \.isEmojiPresentation),
    flag("isHexDigit", \.isHexDigit),
    flag("isIdeographic", \.isIdeographic),
    flag("isJoinControl", \.isJoinControl),
    flag("isLowercase", \.isLowercase),
    flag("isMath", \.isMath),
    flag("isUppercase", \.isUppercase),
    flag("isVariationSelector", \.isVariationSelector),
    flag("isWhitespace", \.isWhitespace),
  ]

  private static let properties: [LibraryTable.Entry] = [
    .native("var generalCategory: Unicode.GeneralCategory") { call in
      guard
        let position = ScalarCategories.inOrder.firstIndex(of: try call.receiver.asScalar.properties.generalCategory)
      else {
        throw Abandon("the category of a scalar is not known")
      }
      return .enumCase(position, payload: nil)
    },
    .native("var numericValue: Double?") {
      .optional(try $0.receiver.asScalar.properties.numericValue.map(Value.double))
    },
    .native("var name: String?") { .optional(try $0.receiver.asScalar.properties.name.map(Value.string)) },
  ]

  private static func flag(_ name: String, _ holds: @escaping @Sendable (Unicode.Scalar.Properties) -> Bool)
    -> LibraryTable.Entry
  {
    .native("var \(name): Bool") { .bool(holds(try $0.receiver.asScalar.properties)) }
  }

  @Sendable private static func checked(_ call: NativeCall) throws -> Value {
    .optional(UInt32(exactly: try call[0].asInt).flatMap(Unicode.Scalar.init).map(Value.scalar))
  }
}

extension Value {
  package static func scalar(_ scalar: Unicode.Scalar) -> Value { .int(Int(scalar.value)) }

  package var asScalar: Unicode.Scalar {
    get throws {
      guard let scalar = UInt32(exactly: try asInt).flatMap(Unicode.Scalar.init) else { throw unexpected }
      return scalar
    }
  }
}

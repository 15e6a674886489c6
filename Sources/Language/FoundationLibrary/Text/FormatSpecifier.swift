import Foundation
import Interpreter
import PlainText
import SwiftProgram

/// One specifier of a format, such as `%05.2f`, with its argument.
///
/// The toolchain sees only a specifier that is put together here, with a number of the type that it names.
struct FormatSpecifier {
  static var misfit: Abandon { Abandon("a format does not fit its arguments, or is not known") }

  private static let widestField = 400
  private static let lengths = [
    ("hh", 8), ("h", 16), ("ll", 64), ("l", 64), ("q", 64), ("z", 64), ("t", 64), ("j", 64),
  ]

  private let flags: String
  private let width: Int?
  private let precision: Int?
  /// The number of bits of an integer that are read.
  private let bitWidth: Int
  private let conversion: Unicode.Scalar
  private let argument: (value: Value, type: RuntimeType)

  /// Reads what follows a percent sign.
  init(_ rest: inout Substring.UnicodeScalarView, _ arguments: inout FormatArguments) throws {
    var afterPosition = rest
    var position = Int(afterPosition.take(while: "0123456789"))
    if position != nil, afterPosition.take("$") { rest = afterPosition } else { position = nil }
    flags = String(Set(rest.take(while: "-+ #0")).sorted())
    width = try Self.count(&rest, &arguments)
    precision = rest.take(".") ? try Self.count(&rest, &arguments) ?? 0 : nil
    bitWidth = Self.lengths.first { rest.take($0.0) }?.1 ?? 32
    guard let letter = rest.popFirst() else { throw Self.misfit }
    conversion = letter
    argument = try arguments.take(at: position)
  }

  func text(locale: Locale?) throws -> String {
    switch (conversion, argument.value) {
    case ("@", _) where isBare: return try objectText(locale)
    case ("d", _), ("i", _): return try numberText("lld", integer(isSigned: true), locale)
    case ("u", _), ("x", _), ("X", _), ("o", _):
      return try numberText("ll\(conversion)", integer(isSigned: false), locale)
    case ("c", .int(let code)) where isBare && (1..<128).contains(code): return String(Unicode.Scalar(UInt8(code)))
    case (_, .double(let number)) where "feEgG".unicodeScalars.contains(conversion) && bitWidth >= 32:
      if number.isFinite { return try numberText(String(conversion), number, locale) }
      guard conversion == "f", flags.isEmpty, width == nil, locale == nil else { throw Self.misfit }
      return number.isNaN ? "nan" : number.description
    default: throw Self.misfit
    }
  }

  private var isBare: Bool { flags.isEmpty && width == nil && precision == nil }

  /// Reads a width or a precision, which `*` takes from the arguments.
  private static func count(_ rest: inout Substring.UnicodeScalarView, _ arguments: inout FormatArguments) throws
    -> Int?
  {
    let count: Int?
    if rest.take("*") {
      let (value, type) = try arguments.take(at: nil)
      count = type.integer == nil ? nil : try value.asInt
    } else {
      let digits = rest.take(while: "0123456789")
      guard !digits.isEmpty else { return nil }
      count = Int(digits)
    }
    guard let count, (0...widestField).contains(count) else { throw misfit }
    return count
  }

  private func objectText(_ locale: Locale?) throws -> String {
    let name = argument.type.nominal?.name
    guard name == "String" || name == "NSString" || (name == "NSNumber" && locale == nil) else { throw Self.misfit }
    return try argument.type.describe(argument.value)
  }

  private func integer(isSigned: Bool) throws -> Int64 {
    if case .bool(let flag) = argument.value { return flag ? 1 : 0 }
    guard argument.type.integer != nil else { throw Self.misfit }
    let number = try argument.value.asInt
    // The upper half of a narrow argument is not its sign.
    let isNarrow = !["Int", "Int64", "UInt", "UInt64"].contains(argument.type.nominal?.name)
    guard !isNarrow || number >= 0 || bitWidth < 64 else { throw Self.misfit }
    let unused = 64 - bitWidth
    let shifted = Int64(number) << unused
    return isSigned ? shifted >> unused : Int64(bitPattern: UInt64(bitPattern: shifted) >> unused)
  }

  private func numberText(_ ending: String, _ number: some CVarArg, _ locale: Locale?) throws -> String {
    let format =
      "%" + flags + (width.flatMap { $0 > 0 ? "\($0)" : nil } ?? "") + (precision.map { ".\($0)" } ?? "") + ending
    let plain = String(format: format, number)
    guard let locale else { return plain }
    // A locale groups digits. Where it would also round or pad in its own way, iOS may differ from the toolchain.
    let localized = String(format: format, locale: locale, number)
    guard localized.filter({ $0 != "," }) == plain, localized == plain || width == nil else { throw Self.misfit }
    return localized
  }
}

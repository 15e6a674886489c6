import Foundation
import Interpreter
import SwiftProgram

/// The natives of `JSONDecoder` and `JSONEncoder`: text, numbers, dates and the spelling of keys.
enum JSONConversions {
  static let table = LibraryTable("extension _JSON", module: "Foundation", entries)

  private static let entries: [LibraryTable.Entry] = [
    .native("static func read(_ data: Data) -> _JSON?") { call in
      .optional(try JSONReader.tree(of: try call[0].bytes(call.budget), in: call.interpreter))
    },
    .native("func written(options: UInt) -> Data") { call in
      let options = JSONWriter.Options(rawValue: try call[0].asInt)
      return try .data(try JSONWriter.bytes(of: call.receiver, options: options, budget: call.budget), call.budget)
    },
    // This gives nil for a value of another kind, and for a number that does not fit.
    .native("func scalar<T>(as type: T.Type) -> T?") { call in
      let (kind, content) = try call.receiver.asJSON
      let type = call.generic("T")
      guard kind == Self.kind(of: type) else { return .null }
      guard kind == .number else { return content }
      try call.budget.charge(try content.asString.utf8.count)
      return .optional(try number(try content.asString, as: type))
    },
    // This gives nil for a number that is not finite.
    .native("static func scalar<T>(_ value: T) -> _JSON?") { call in
      let kind = kind(of: call.type(of: 0))
      guard kind == .number else { return kind.holding(call[0]) }
      if case .double(let number) = call[0], !number.isFinite { return .null }
      let text = try call.type(of: 0).describe(call[0])
      return kind.holding(.string(text.hasSuffix(".0") ? String(text.dropLast(2)) : text))
    },
    .native("static func camelCase(_ name: String) -> String") { call in
      try call.budget.charge(10 * call[0].asString.utf8.count)
      return .string(camelCase(try call[0].asString))
    },
    .native("static func snakeCase(_ name: String) -> String") { call in
      try call.budget.charge(4 * call[0].asString.utf8.count)
      return .string(try snakeCase(try call[0].asString))
    },
    .native("static func seconds(iso8601 text: String) -> Double?") { call in
      try call.budget.charge(stepsPerDate)
      return .optional(try date(iso8601: try call[0].asString).map { .double($0.timeIntervalSince1970) })
    },
    .native("static func iso8601(seconds: Double) -> String") { call in
      try call.budget.charge(stepsPerDate)
      guard fourDigitYears.contains(try call[0].asDouble) else { throw Abandon("a date is too far off") }
      return .string(Date.ISO8601FormatStyle().format(Date(timeIntervalSince1970: try call[0].asDouble)))
    },
    // The error that Foundation wraps says where the text went wrong, in words that change between releases.
    .native("static var parserError: (any Error)?") { _ in throw Abandon("the JSON parser's error is not known") },
    .native("static func hasOwnForm(_ type: Any.Type) -> Bool") { call in
      guard let nominal = try call[0].asType.nominal else { return .bool(false) }
      return .bool(nominal.file.isLibrary && ["Date", "Data", "URL", "Decimal"].contains(nominal.name))
    },
  ]

  private static let stepsPerDate = 200
  private static let fourDigitYears = -62_135_000_000.0...253_402_000_000
  /// Beyond this a `Double` may not be the whole number that was written.
  private static let largestExactInteger = 0x1p53

  private static func kind(of scalar: RuntimeType) -> JSONKind {
    scalar.builtin == .bool ? .bool : scalar.builtin == .string ? .string : .number
  }

  private static func number(_ text: String, as type: RuntimeType) throws -> Value? {
    guard let format = type.integer else {
      guard let number = type.builtin == .float ? Float(text).map(Double.init) : Double(text) else { return nil }
      let underflows = number == 0 && text.prefix { !$0.isLetter }.contains { ("1"..."9").contains($0) }
      return number.isFinite && !underflows ? .double(number) : nil
    }
    if let whole = Int128(text) { return format.stored(exactly: whole).map(Value.int) }
    guard let real = Double(text), abs(real) < largestExactInteger else {
      throw Abandon("whether a large number in JSON is whole is not known")
    }
    return Int128(exactly: real).flatMap(format.stored(exactly:)).map(Value.int)
  }

  /// Releases of iOS disagree on fractions of a second and on looser spellings, so those are not known.
  private static func date(iso8601 text: String) throws -> Date? {
    guard text.contains("T") else { return nil }
    let shape = String(text.map { ("0"..."9").contains($0) ? "0" : $0 })
    let local = "0000-00-00T00:00:00"
    guard shape != local else { return nil }
    guard ["Z", "+00:00", "-00:00", "+0000", "-0000"].contains(where: { shape == local + $0 }),
      let date = try? Date.ISO8601FormatStyle().parse(text)
    else { throw Abandon("whether a date is in ISO 8601 depends on the release of iOS") }
    return date
  }

  /// Underscores at either end are kept.
  private static func camelCase(_ name: String) -> String {
    let words = name.split(separator: "_")
    guard words.count > 1 else { return name }
    let leading = name[..<words[0].startIndex]
    let trailing = name[words[words.count - 1].endIndex...]
    return leading + words[0].lowercased() + words.dropFirst().map(\.capitalized).joined() + trailing
  }

  /// A word starts at a capital. A run of capitals ends before the last character that a small letter follows.
  private static func snakeCase(_ name: String) throws -> String {
    guard name.allSatisfy(\.isASCII) else { throw Abandon("the words of a key that is not ASCII are not known") }
    let letters = Array(name)
    var starts = [0]
    var position = 1
    while let capital = letters.dropFirst(position).firstIndex(where: \.isUppercase) {
      starts.append(capital)
      guard let small = letters[capital...].firstIndex(where: \.isLowercase) else { break }
      if small > capital + 1 { starts.append(small - 1) }
      position = small + 1
    }
    let words = zip(starts, starts.dropFirst() + [letters.count]).map { String(letters[$0..<$1]) }
    return words.joined(separator: "_").lowercased()
  }
}

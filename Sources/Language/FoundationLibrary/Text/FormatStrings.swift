import Foundation
import Interpreter
import PlainText
import SwiftLibrary
import SwiftProgram

/// `String(format:)` and its kin.
enum FormatStrings {
  static let tables: [LibraryTable] =
    [
      LibraryTable("protocol CVarArg"),
      LibraryTable("extension String: CVarArg", module: "Foundation", members),
    ] + argumentTypes.map { LibraryTable("extension \($0): CVarArg") }

  private static let argumentTypes = [
    "Int", "Int8", "Int16", "Int32", "Int64", "UInt", "UInt8", "UInt16", "UInt32", "UInt64", "Float", "Double",
    "CGFloat", "Bool", "Array", "Dictionary", "Set",
  ]

  private static let members: [LibraryTable.Entry] = [
    .source(
      """
      init(format: String, _ arguments: any CVarArg...) { self.init(format: format, arguments: arguments) }
      init(format: String, locale: Locale?, _ arguments: any CVarArg...) {
        self.init(format: format, locale: locale, arguments: arguments)
      }
      func appendingFormat(_ format: String, _ arguments: any CVarArg...) -> String {
        self + String(format: format, arguments: arguments)
      }
      """),
    .native("init(format: String, arguments: [any CVarArg])") { call in
      try format(call, arguments: call[1], locale: nil) { nil }
    },
    .native("init(format: String, locale: Locale?, arguments: [any CVarArg])") { call in
      try format(call, arguments: call[2], locale: call.argument(1)) {
        try Locale.english(call[1], of: call.type(of: 1))
      }
    },
    .native("static func localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String") {
      call in
      let locale = call.interpreter.locale
      return try format(call, arguments: call[1], locale: locale) {
        guard locale.identifier == Locale.forText.identifier else { throw FormatSpecifier.misfit }
        return .forText
      }
    },
  ]

  /// The format is the call's first argument. Where the result is not certain, a host with a language may give one.
  ///
  /// - Parameter checkedLocale: Gives the locale, or throws if the toolchain may differ from iOS in it.
  private static func format(_ call: NativeCall, arguments: Value, locale: Locale?, checkedLocale: () throws -> Locale?)
    throws -> Value
  {
    do {
      return try exactFormat(call, arguments: arguments, locale: checkedLocale())
    } catch let abandon as Abandon {
      guard let host = call.interpreter.host as? any LanguageSource else { throw abandon }
      let format = try call[0].asString
      return .string(
        try host.text(ofFormat: format, arguments: arguments.asArray, locale: locale, in: call.interpreter))
    }
  }

  private static func exactFormat(_ call: NativeCall, arguments: Value, locale: Locale?) throws -> Value {
    var arguments = FormatArguments(try arguments.asArray, call.interpreter)
    var rest = try call[0].asString.unicodeScalars[...]
    var result = ""
    while let scalar = rest.popFirst() {
      if scalar != "%" || rest.take("%") {
        result.unicodeScalars.append(scalar)
        continue
      }
      let text = try FormatSpecifier(&rest, &arguments).text(locale: locale)
      try call.budget.charge(50 + text.utf8.count)
      result += text
    }
    try arguments.checkForGaps()
    return .string(result)
  }
}

/// The arguments of a format, which takes them either all in order or all by position.
struct FormatArguments {
  private let values: [Value]
  private let anyType: RuntimeType
  private var used: Set<Int> = []
  private var isPositional: Bool?

  init(_ values: [Value], _ interpreter: Interpreter) {
    self.values = values
    anyType = interpreter.type(.any)
  }

  /// - Parameter position: It is counted from 1. Without one, this takes the next argument.
  mutating func take(at position: Int?) throws -> (value: Value, type: RuntimeType) {
    let index = position.map { $0 - 1 } ?? used.count
    guard values.indices.contains(index), isPositional != (position == nil) else { throw FormatSpecifier.misfit }
    isPositional = position != nil
    used.insert(index)
    return try anyType.opened(values[index])
  }

  /// Foundation cannot find the arguments that follow one whose type the format does not give.
  func checkForGaps() throws {
    guard used.allSatisfy({ $0 < used.count }) else { throw FormatSpecifier.misfit }
  }
}

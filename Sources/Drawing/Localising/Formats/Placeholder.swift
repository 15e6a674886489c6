import Foundation
import PlainText

/// What fills a place in a format.
package enum FormatArgument: Equatable, Sendable {
  case text(String)
  case integer(Int)
  case real(Double)
  /// The caller deals with this itself, as with an image or a value that is not known.
  case opaque

  var count: Double? {
    switch self {
    case .integer(let number): Double(number)
    case .real(let number): number
    case .text, .opaque: nil
    }
  }
}

/// How a format writes one argument, such as `%05.2f`.
package struct Placeholder: Equatable, Sendable {
  private static let widestField = 200

  private var flags = ""
  private var width: Int?
  private var precision: Int?
  private var conversion: Unicode.Scalar

  /// This is `%lld`.
  static let integer = Placeholder(conversion: "d")

  var takesNumber: Bool { !"@sSc".unicodeScalars.contains(conversion) }

  private init(conversion: Unicode.Scalar) { self.conversion = conversion }

  /// Reads what follows a percent sign and any position. A space is not taken for a flag, so `100% done` stays text.
  init?(reading rest: inout Substring.UnicodeScalarView) {
    flags = String(Set(rest.take(while: "-+#0'")).subtracting("'").sorted())
    width = Int(rest.take(while: "0123456789")).map { min($0, Self.widestField) }
    if rest.take(".") { precision = min(Int(rest.take(while: "0123456789")) ?? 0, Self.widestField) }
    _ = rest.take(while: "hlqLztj")
    guard let letter = rest.popFirst(), "@dDiuUxXofFeEgGcsS".unicodeScalars.contains(letter) else { return nil }
    conversion = letter
  }

  /// Gives nil for an argument that does not fit, for which iOS would show rubbish or crash.
  ///
  /// - Parameter locale: It groups digits and chooses the decimal separator.
  package func text(of argument: FormatArgument, locale: Locale?) -> String? {
    switch (argument, conversion) {
    case (.text(let text), "@"), (.text(let text), "s"): text
    // This is the usual case, and the toolchain would make a number formatter for it each time.
    case (.integer(let number), "d") where self == .integer && Self.isWrittenPlainly(number, in: locale): String(number)
    case (.integer(let number), "@"): Self.integer.text(of: number, as: "lld", locale)
    case (.integer(let number), "d"), (.integer(let number), "D"), (.integer(let number), "i"):
      text(of: number, as: "lld", locale)
    case (.integer(let number), "u"), (.integer(let number), "U"): text(of: number, as: "llu", locale)
    case (.integer(let number), "x"), (.integer(let number), "X"), (.integer(let number), "o"):
      text(of: number, as: "ll\(conversion)", nil)
    case (.real(let number), "@"): number.description
    case (.real(let number), _) where "fFeEgG".unicodeScalars.contains(conversion):
      text(of: number, as: String(conversion), number.isFinite ? locale : nil)
    default: nil
    }
  }

  private static func isWrittenPlainly(_ number: Int, in locale: Locale?) -> Bool {
    (0..<1000).contains(number) && locale.map { $0.numberingSystem.identifier == "latn" } != false
  }

  /// The toolchain sees only a specifier that is put together here, with a number of the type that it names.
  private func text(of number: some CVarArg, as ending: String, _ locale: Locale?) -> String {
    let field = width.map { $0 > 0 ? String($0) : "" } ?? ""
    let fraction = precision.map { ".\($0)" } ?? ""
    return String(format: "%\(flags)\(field)\(fraction)\(ending)", locale: locale, number)
  }
}

import Foundation
import Interpreter

/// Formats a number by the settings in a `_NumberStyle`, with the matching one of the toolchain's styles.
struct NumberStyle {
  /// The stored properties of a `_NumberStyle`, in order.
  private enum Field: Int {
    case locale, isPercent, currency, precision, grouping, notation, separator, scale, rule, increment, sign
    case currencySign, presentation
  }

  static let entries: [LibraryTable.Entry] = [
    .source(
      """
      var locale: Locale
      var isPercent = false
      var currency: String? = nil
      var precision: NumberFormatStyleConfiguration.Precision? = nil
      var grouping: NumberFormatStyleConfiguration.Grouping? = nil
      var notation: NumberFormatStyleConfiguration.Notation? = nil
      var separator: NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy? = nil
      var scale: Double? = nil
      var rule: FloatingPointRoundingRule? = nil
      var increment: Double? = nil
      var sign: NumberFormatStyleConfiguration.SignDisplayStrategy? = nil
      var currencySign: CurrencyFormatStyleConfiguration.SignDisplayStrategy? = nil
      var presentation: CurrencyFormatStyleConfiguration.Presentation? = nil
      mutating func round(_ rule: FloatingPointRoundingRule, _ increment: Double?) {
        self.rule = rule
        self.increment = increment ?? self.increment
      }
      func format<T: BinaryInteger>(integer: T) -> String { format(Int(exactly: integer)) }
      """),
    .native("func format(_ integer: Int?) -> String") { call in
      guard let number = try call.argument(0, as: Int?.self) else { throw Abandon("an integer is too large to format") }
      typealias Style = IntegerFormatStyle<Int>
      return try NumberStyle(call).format(number, Style.init, Style.Percent.init, Style.Currency.init)
    },
    .native("func format<T: BinaryFloatingPoint>(real: T) -> String") { call in
      typealias Style = FloatingPointFormatStyle<Double>
      return try NumberStyle(call).format(call[0].asDouble, Style.init, Style.Percent.init, Style.Currency.init)
    },
    .native("func format(decimal: Decimal) -> String") { call in
      typealias Style = Decimal.FormatStyle
      return try NumberStyle(call).format(call.argument(0), Style.init, Style.Percent.init, Style.Currency.init)
    },
  ]

  private let settings: Value

  private init(_ call: NativeCall) throws {
    try call.budget.charge(FormatStyles.formattingSteps)
    settings = call.receiver
  }

  private subscript<Setting: HostValue>(field: Field) -> Setting {
    get throws { try Setting.read(settings.field(field.rawValue)) }
  }

  private func format<Plain: HostNumberStyle, Percent: HostNumberStyle, Currency: HostCurrencyStyle>(
    _ number: Plain.FormatInput, _ plain: (Locale) -> Plain, _ percent: (Locale) -> Percent,
    _ currency: (String, Locale) -> Currency
  ) throws -> Value where Percent.FormatInput == Plain.FormatInput, Currency.FormatInput == Plain.FormatInput {
    let locale: Locale = try self[.locale]
    guard let code: String = try self[.currency] else {
      return .string(
        try self[.isPercent]
          ? applied(to: percent(locale), sign: .sign).format(number)
          : applied(to: plain(locale), sign: .sign).format(number))
    }
    var style = try applied(to: currency(NumberFormatters.currency(code), locale), sign: .currencySign)
    if let kind: CurrencyFormatStyleConfiguration.Presentation = try self[.presentation] {
      style = style.presentation(kind)
    }
    return .string(style.format(number))
  }

  private func applied<Style: HostNumberStyle>(to plain: Style, sign: Field) throws -> Style {
    var style = plain
    func apply<Setting: HostValue>(_ field: Field, _ change: (Setting) throws -> Style) throws {
      if let setting: Setting = try self[field] { style = try change(setting) }
    }
    try apply(.precision) { style.precision($0) }
    try apply(.grouping) { style.grouping($0) }
    try apply(.notation) { style.notation($0) }
    try apply(.separator) { style.decimalSeparator(strategy: $0) }
    try apply(.scale) { style.scale(try Self.moderate($0)) }
    try apply(sign) { style.sign(strategy: $0) }
    try apply(.rule) { rule in
      let increment: Double? = try self[.increment]
      return style.rounded(rule: rule, increment: try increment.map { Style.Increment(try Self.moderate($0)) })
    }
    return style
  }

  private static func moderate(_ number: Double) throws -> Double {
    guard (1e-12...1e12).contains(number) else { throw Abandon("a number's scale or increment is extreme") }
    return number
  }
}

/// What the toolchain's nine styles of numbers have in common.
private protocol HostNumberStyle: FormatStyle where FormatOutput == String {
  associatedtype Sign: HostValue
  associatedtype Increment: RoundingIncrement

  func precision(_ precision: NumberFormatStyleConfiguration.Precision) -> Self
  func grouping(_ group: NumberFormatStyleConfiguration.Grouping) -> Self
  func notation(_ notation: NumberFormatStyleConfiguration.Notation) -> Self
  func decimalSeparator(strategy: NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy) -> Self
  func scale(_ multiplicand: Double) -> Self
  func sign(strategy: Sign) -> Self
  func rounded(rule: FloatingPointRoundingRule, increment: Increment?) -> Self
}

private protocol HostCurrencyStyle: HostNumberStyle {
  func presentation(_ kind: CurrencyFormatStyleConfiguration.Presentation) -> Self
}

private protocol RoundingIncrement {
  init(_ number: Double)
}

extension Int: RoundingIncrement {}
extension Double: RoundingIncrement {}
extension IntegerFormatStyle: HostNumberStyle {}
extension IntegerFormatStyle.Percent: HostNumberStyle {}
extension IntegerFormatStyle.Currency: HostCurrencyStyle {}
extension FloatingPointFormatStyle: HostNumberStyle {}
extension FloatingPointFormatStyle.Percent: HostNumberStyle {}
extension FloatingPointFormatStyle.Currency: HostCurrencyStyle {}
extension Decimal.FormatStyle: HostNumberStyle {}
extension Decimal.FormatStyle.Percent: HostNumberStyle {}
extension Decimal.FormatStyle.Currency: HostCurrencyStyle {}

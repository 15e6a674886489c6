import Foundation
import Interpreter

/// The format styles of integers, floating-point numbers and `Decimal`: plain, as a percentage and as a currency.
///
/// All nine keep their settings in a `_NumberStyle`, which `NumberStyle` carries out.
enum NumberStyles {
  private typealias Configuration = NumberFormatStyleConfiguration

  static let tables: [LibraryTable] = configurations + styles + formatting + shorthands

  private static let integerTypes = ["", "8", "16", "32", "64"].flatMap { ["Int" + $0, "UInt" + $0] }

  private static let configurations = [
    FormatStyles.table(
      "enum NumberFormatStyleConfiguration",
      """
      typealias RoundingRule = FloatingPointRoundingRule
      \(Configuration.Grouping.structDeclaration("Grouping"))
      \(Configuration.Notation.structDeclaration("Notation"))
      \(Configuration.DecimalSeparatorDisplayStrategy.structDeclaration("DecimalSeparatorDisplayStrategy"))
      \(Configuration.SignDisplayStrategy.structDeclaration("SignDisplayStrategy"))
      \(precision)
      """),
    FormatStyles.table(
      "extension NumberFormatStyleConfiguration.SignDisplayStrategy",
      "static func always(includingZero: Bool = true) -> Self { includingZero ? _withZero : _withoutZero }"),
    FormatStyles.table(
      "enum CurrencyFormatStyleConfiguration",
      """
      typealias Precision = NumberFormatStyleConfiguration.Precision
      \(CurrencyFormatStyleConfiguration.Presentation.structDeclaration("Presentation"))
      \(CurrencyFormatStyleConfiguration.SignDisplayStrategy.structDeclaration("SignDisplayStrategy"))
      """),
    FormatStyles.table(
      "extension CurrencyFormatStyleConfiguration.SignDisplayStrategy",
      "static func always(showZero: Bool = true) -> Self { showZero ? _withZero : _withoutZero }"),
    LibraryTable("struct _NumberStyle: Hashable", module: "Foundation", NumberStyle.entries),
  ]

  /// A missing limit is kept as the least or the greatest integer. Other kinds of range get limits that are refused.
  private static let precision = """
    struct Precision: Hashable, Sendable {
      var _significant: ClosedRange<Int>?
      var _integer: ClosedRange<Int>?
      var _fraction: ClosedRange<Int>?
      init(_significant: ClosedRange<Int>? = nil, integer: ClosedRange<Int>? = nil, fraction: ClosedRange<Int>? = nil) {
        self._significant = _significant
        _integer = integer
        _fraction = fraction
      }
      static func significantDigits(_ digits: Int) -> Self { Self(_significant: digits...digits) }
      static func significantDigits<R: RangeExpression>(_ limits: R) -> Self where R.Bound == Int {
        Self(_significant: _closed(limits))
      }
      static func fractionLength(_ length: Int) -> Self { Self(fraction: length...length) }
      static func fractionLength<R: RangeExpression>(_ limits: R) -> Self where R.Bound == Int {
        Self(fraction: _closed(limits))
      }
      static func integerLength(_ length: Int) -> Self { Self(integer: length...length) }
      static func integerLength<R: RangeExpression>(_ limits: R) -> Self where R.Bound == Int {
        Self(integer: _closed(limits))
      }
      static func integerAndFractionLength(integer: Int, fraction: Int) -> Self {
        Self(integer: integer...integer, fraction: fraction...fraction)
      }
      static func integerAndFractionLength<R1: RangeExpression, R2: RangeExpression>(
        integerLimits: R1, fractionLimits: R2
      ) -> Self where R1.Bound == Int, R2.Bound == Int {
        Self(integer: _closed(integerLimits), fraction: _closed(fractionLimits))
      }
      static func _closed<R: RangeExpression>(_ limits: R) -> ClosedRange<Int> where R.Bound == Int {
        switch limits {
        case let range as ClosedRange<Int>: range
        case let range as Range<Int> where !range.isEmpty: range.lowerBound...range.upperBound - 1
        case let range as PartialRangeFrom<Int>: range.lowerBound...Int.max
        case let range as PartialRangeThrough<Int>: Int.min...range.upperBound
        default: -1 ... -1
        }
      }
    }
    """

  private static let styles = [
    FormatStyles.table(
      "struct IntegerFormatStyle<Value: BinaryInteger>: FormatStyle, Sendable",
      family(input: "Value", increment: "Int", format: "integer")),
    FormatStyles.table(
      "struct FloatingPointFormatStyle<Value: BinaryFloatingPoint>: FormatStyle, Sendable",
      family(input: "Value", increment: "Double", format: "real")),
    FormatStyles.table(
      "extension Decimal",
      """
      struct FormatStyle: _AnyFormatStyle, Sendable {
        \(family(input: "Decimal", increment: "Int", format: "decimal", conformance: "_AnyFormatStyle"))
      }
      """),
    // Inside `Decimal` and `Date`, the name `FormatStyle` stands for their own.
    LibraryTable("protocol _AnyFormatStyle: FormatStyle", module: "Foundation"),
  ]

  private static let formatting = [
    formatted(for: "BinaryInteger", default: "IntegerFormatStyle<Self>"),
    formatted(for: "BinaryFloatingPoint", default: "FloatingPointFormatStyle<Self>"),
    FormatStyles.table(
      "extension Decimal",
      """
      func formatted() -> String { FormatStyle().format(self) }
      func formatted<S: Foundation.FormatStyle>(_ format: S) -> S.FormatOutput where S.FormatInput == Decimal {
        format.format(self)
      }
      """),
  ]

  private static let shorthands: [LibraryTable] =
    (integerTypes.map { "IntegerFormatStyle<\($0)>" } + ["Double", "Float"].map { "FloatingPointFormatStyle<\($0)>" }
    + ["Decimal.FormatStyle"]).flatMap { style in
      [
        FormatStyles.table("extension FormatStyle where Self == \(style)", "static var number: Self { Self() }"),
        FormatStyles.table(
          "extension FormatStyle where Self == \(style).Percent", "static var percent: Self { Self() }"),
      ]
    } + [
      FormatStyles.table(
        "extension FormatStyle",
        """
        static func currency<V: BinaryInteger>(code: String) -> Self where Self == IntegerFormatStyle<V>.Currency {
          Self(code: code)
        }
        static func currency<V: BinaryFloatingPoint>(code: String) -> Self
        where Self == FloatingPointFormatStyle<V>.Currency {
          Self(code: code)
        }
        """),
      FormatStyles.table(
        "extension FormatStyle where Self == Decimal.FormatStyle.Currency",
        "static func currency(code: String) -> Self { Self(code: code) }"),
    ]

  private static func formatted(for numbers: String, default style: String) -> LibraryTable {
    FormatStyles.table(
      "extension \(numbers)",
      """
      func formatted() -> String { \(style)().format(self) }
      func formatted<S: FormatStyle>(_ format: S) -> S.FormatOutput where S.FormatInput == Self { format.format(self) }
      @_disfavoredOverload
      func formatted<S: FormatStyle>(_ format: S) -> S.FormatOutput where S.FormatInput: \(numbers) {
        format.format(S.FormatInput(self))
      }
      """)
  }

  /// Gives the body of a plain style, with its two nested styles.
  private static func family(input: String, increment: String, format: String, conformance: String = "FormatStyle")
    -> String
  {
    let shared = modifiers(input: input, increment: increment, format: format)
    let sign = FormatStyles.copying(
      "sign(strategy: NumberFormatStyleConfiguration.SignDisplayStrategy)", "_style.sign = strategy")
    return """
      init(locale: Locale = .current) { _style = _NumberStyle(locale: locale) }
      \(shared)
      \(sign)
      struct Percent: \(conformance), Sendable {
        init(locale: Locale = .current) { _style = _NumberStyle(locale: locale, isPercent: true) }
        \(shared)
        \(sign)
      }
      struct Currency: \(conformance), Sendable {
        init(code: String, locale: Locale = .current) { _style = _NumberStyle(locale: locale, currency: code) }
        var currencyCode: String { _style.currency ?? "" }
        \(shared)
        \(currencyModifiers)
      }
      """
  }

  private static let currencyModifiers = [
    ("sign(strategy: CurrencyFormatStyleConfiguration.SignDisplayStrategy)", "_style.currencySign = strategy"),
    ("presentation(_ kind: CurrencyFormatStyleConfiguration.Presentation)", "_style.presentation = kind"),
  ].map(FormatStyles.copying).joined(separator: "\n")

  private static func modifiers(input: String, increment: String, format: String) -> String {
    let configuration = "NumberFormatStyleConfiguration"
    let methods = [
      ("locale(_ locale: Locale)", "_style.locale = locale"),
      ("precision(_ precision: \(configuration).Precision)", "_style.precision = precision"),
      ("grouping(_ group: \(configuration).Grouping)", "_style.grouping = group"),
      ("notation(_ notation: \(configuration).Notation)", "_style.notation = notation"),
      ("decimalSeparator(strategy: \(configuration).DecimalSeparatorDisplayStrategy)", "_style.separator = strategy"),
      ("scale(_ multiplicand: Double)", "_style.scale = multiplicand"),
      (
        "rounded(rule: FloatingPointRoundingRule = .toNearestOrEven, increment: \(increment)? = nil)",
        "_style.round(rule, increment.map { Double($0) })"
      ),
    ]
    return """
      var _style: _NumberStyle
      var locale: Locale {
        get { _style.locale }
        set { _style.locale = newValue }
      }
      func format(_ value: \(input)) -> String { _style.format(\(format): value) }
      \(methods.map(FormatStyles.copying).joined(separator: "\n"))
      """
  }
}

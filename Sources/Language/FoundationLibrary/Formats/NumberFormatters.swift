import Foundation
import Interpreter

enum NumberFormatters {
  private typealias Held = HeldFormatter<NumberFormatter>

  static let tables = [
    LibraryTable(
      "class NumberFormatter: Formatter", module: "Foundation",
      Held.storage(make) + settings + digits + symbols + methods + [.source(members)])
  ]

  private static let settings: [LibraryTable.Entry] = [
    Held.setting("numberStyle: Style", get: { $0.numberStyle }, set: { $0.numberStyle = $1 }),
    Held.setting("locale: Locale!", get: { $0.locale }, set: { $0.locale = $1 }),
    Held.setting("roundingMode: RoundingMode", get: { $0.roundingMode }, set: { $0.roundingMode = $1 }),
    Held.setting(
      "usesGroupingSeparator: Bool", get: { $0.usesGroupingSeparator }, set: { $0.usesGroupingSeparator = $1 }),
    Held.setting(
      "usesSignificantDigits: Bool", get: { $0.usesSignificantDigits }, set: { $0.usesSignificantDigits = $1 }),
    Held.setting(
      "alwaysShowsDecimalSeparator: Bool", get: { $0.alwaysShowsDecimalSeparator },
      set: { $0.alwaysShowsDecimalSeparator = $1 }),
    Held.setting("allowsFloats: Bool", get: { $0.allowsFloats }, set: { $0.allowsFloats = $1 }),
    Held.setting("isLenient: Bool", get: { $0.isLenient }, set: { $0.isLenient = $1 }),
  ]

  /// On iOS a minimum above its maximum raises that, and a maximum below its minimum lowers that.
  private static let digits: [LibraryTable.Entry] = [
    count("minimumFractionDigits", get: { $0.minimumFractionDigits }, set: { $0.minimumFractionDigits = $1 }),
    count("maximumFractionDigits", get: { $0.maximumFractionDigits }, set: { $0.maximumFractionDigits = $1 }),
    count("minimumIntegerDigits", get: { $0.minimumIntegerDigits }, set: { $0.minimumIntegerDigits = $1 }),
    count("maximumIntegerDigits", get: { $0.maximumIntegerDigits }, set: { $0.maximumIntegerDigits = $1 }),
    count("minimumSignificantDigits", get: { $0.minimumSignificantDigits }, set: { $0.minimumSignificantDigits = $1 }),
    count("maximumSignificantDigits", get: { $0.maximumSignificantDigits }, set: { $0.maximumSignificantDigits = $1 }),
    count("groupingSize", get: { $0.groupingSize }, set: { $0.groupingSize = $1 }),
  ]

  private static let symbols: [LibraryTable.Entry] = [
    symbol("decimalSeparator", get: { $0.decimalSeparator }, set: { $0.decimalSeparator = $1 }),
    symbol("groupingSeparator", get: { $0.groupingSeparator }, set: { $0.groupingSeparator = $1 }),
    symbol("currencyCode", get: { $0.currencyCode }, set: { $0.currencyCode = try currency($1) }),
    symbol("currencySymbol", get: { $0.currencySymbol }, set: { $0.currencySymbol = $1 }),
    symbol("currencyDecimalSeparator", get: { $0.currencyDecimalSeparator }, set: { $0.currencyDecimalSeparator = $1 }),
    symbol(
      "currencyGroupingSeparator", get: { $0.currencyGroupingSeparator }, set: { $0.currencyGroupingSeparator = $1 }),
    symbol("percentSymbol", get: { $0.percentSymbol }, set: { $0.percentSymbol = $1 }),
    symbol("plusSign", get: { $0.plusSign }, set: { $0.plusSign = $1 }),
    symbol("minusSign", get: { $0.minusSign }, set: { $0.minusSign = $1 }),
    symbol("positivePrefix", get: { $0.positivePrefix }, set: { $0.positivePrefix = $1 }),
    symbol("positiveSuffix", get: { $0.positiveSuffix }, set: { $0.positiveSuffix = $1 }),
    symbol("negativePrefix", get: { $0.negativePrefix }, set: { $0.negativePrefix = $1 }),
    symbol("negativeSuffix", get: { $0.negativeSuffix }, set: { $0.negativeSuffix = $1 }),
  ]

  private static let methods: [LibraryTable.Entry] = [
    Held.method("_string(from box: _BoxedNumber) -> String?", steps: 400) { formatter, call in
      if formatter.isRuleBased { try call.budget.charge(20_000) }
      let number = try BoxedNumber(call[0])
      if case .integer(let whole) = number { return formatter.string(from: NSNumber(value: whole)) }
      // The toolchain formats a `Decimal` as a `Double`, where iOS keeps all its digits.
      guard number.fitsDouble else { throw Abandon("a number formatter is given a `Decimal` of over 15 digits") }
      guard case .decimal(let decimal) = number else { return formatter.string(from: NSNumber(value: number.double)) }
      return formatter.string(from: NSNumber(value: Double(decimal.description) ?? .nan))
    },
    Held.method("_double(from text: String) -> Double?", steps: 2000) { formatter, call in
      let text = try call.argument(0, as: String.self)
      guard !formatter.isRuleBased, text.count(where: \.isNumber) <= 15, !hasExponent(text) else {
        throw Abandon("how a number formatter reads this text is not known")
      }
      return formatter.number(from: text)?.doubleValue
    },
  ]

  private static let members = """
    enum Style: Sendable { \(NumberFormatter.Style.caseDeclarations) }
    enum RoundingMode: UInt, Sendable { \(NumberFormatter.RoundingMode.caseDeclarations) }
    func string(from number: NSNumber) -> String? { _string(from: number._box) }
    func number(from string: String) -> NSNumber? { _double(from: string).map { NSNumber(value: $0) } }
    func string(for object: Any?) -> String? {
      switch object {
      case nil: nil
      case let number as Int: string(from: NSNumber(value: number))
      case let number as Double: string(from: NSNumber(value: number))
      case let number as Float: string(from: NSNumber(value: number))
      case let number as CGFloat: string(from: number as NSNumber)
      case let number as Decimal: string(from: number as NSNumber)
      default: (object as? NSNumber).flatMap { string(from: $0) }
      }
    }
    static func localizedString(from number: NSNumber, number style: Style) -> String {
      let formatter = NumberFormatter()
      formatter.numberStyle = style
      return formatter.string(from: number) ?? ""
    }
    """

  /// Admits the code of a currency, which has three letters.
  static func currency(_ code: String) throws -> String {
    guard code.utf8.count == 3, code.allSatisfy({ $0.isASCII && $0.isLetter }) else {
      throw Abandon("the currency `\(code)` is not known")
    }
    return code
  }

  @Sendable private static func make(for interpreter: Interpreter) -> NumberFormatter {
    let formatter = NumberFormatter()
    formatter.locale = interpreter.locale
    return formatter
  }

  private static func hasExponent(_ text: String) -> Bool {
    zip(text, text.dropFirst()).contains { $0.isNumber && $1.isLetter }
  }

  private static func count(
    _ name: String, get: @escaping @Sendable (NumberFormatter) -> Int,
    set: @escaping @Sendable (NumberFormatter, Int) -> Void
  ) -> LibraryTable.Entry {
    Held.setting("\(name): Int", get: get) { formatter, count in
      guard (0...100).contains(count) else { throw Abandon("`\(name)` is negative or huge") }
      set(formatter, count)
      guard get(formatter) == count else { throw Abandon("`\(name)` is at odds with another setting") }
    }
  }

  private static func symbol(
    _ name: String, get: @escaping @Sendable (NumberFormatter) -> String?,
    set: @escaping @Sendable (NumberFormatter, String) throws -> Void
  ) -> LibraryTable.Entry {
    Held.setting("\(name): String!", get: get, set: set)
  }
}

extension NumberFormatter {
  /// ICU spells numbers by rules, which is far slower than writing digits.
  fileprivate var isRuleBased: Bool { numberStyle == .spellOut || numberStyle == .ordinal }
}

extension NumberFormatter.Style: HostChoice {
  static var choices: KeyValuePairs<String, Self> {
    [
      "none": .none, "decimal": .decimal, "currency": .currency, "percent": .percent, "scientific": .scientific,
      "spellOut": .spellOut, "ordinal": .ordinal, "currencyISOCode": .currencyISOCode,
      "currencyPlural": .currencyPlural, "currencyAccounting": .currencyAccounting,
    ]
  }
}

extension NumberFormatter.RoundingMode: HostChoice {
  static var choices: KeyValuePairs<String, Self> {
    [
      "ceiling": .ceiling, "floor": .floor, "down": .down, "up": .up, "halfEven": .halfEven, "halfDown": .halfDown,
      "halfUp": .halfUp,
    ]
  }
}

import Foundation
import Interpreter

enum NumberFormatters {
  private typealias Held = HeldFormatter<CheckedNumberFormatter>

  static let tables = [
    LibraryTable(
      "class NumberFormatter: Formatter", module: "Foundation",
      Held.storage(make, prepare: { try $0.settleDigits() }) + settings + digits + symbols + methods + [
        .source(members)
      ])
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
  ]

  private static let digits: [LibraryTable.Entry] = [
    fractionDigits("minimumFractionDigits", usual: \.lowerBound),
    fractionDigits("maximumFractionDigits", usual: \.upperBound),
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
    Held.method("_string(from box: _BoxedNumber) -> String?", steps: 0) { formatter, call in
      try call.budget.charge(formatter.stepsToFormat)
      return try formatter.text(of: BoxedNumber(call[0]))
    },
    Held.method("_double(from text: String) -> Double?", steps: 2000) { try $0.parse($1.argument(0)) },
  ]

  private static let members = """
    enum Style: Sendable { \(NumberFormatter.Style.caseDeclarations) }
    enum RoundingMode: UInt, Sendable { \(NumberFormatter.RoundingMode.caseDeclarations) }
    func string(from number: NSNumber) -> String? { _string(from: number._box) }
    func number(from string: String) -> NSNumber? { _double(from: string).map { NSNumber(value: $0) } }
    override func string(for object: Any?) -> String? {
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

  @Sendable private static func make(for interpreter: Interpreter) -> CheckedNumberFormatter {
    let formatter = CheckedNumberFormatter()
    formatter.locale = interpreter.locale
    return formatter
  }

  private static func checked(_ count: Int, for name: String) throws -> Int {
    guard (0...100).contains(count) else { throw Abandon("`\(name)` is negative or huge") }
    return count
  }

  private static func fractionDigits(_ name: String, usual: @escaping @Sendable (ClosedRange<Int>) -> Int)
    -> LibraryTable.Entry
  {
    .native(
      "var \(name): Int",
      get: { call in
        let formatter = try Held.using(call, steps: 5000)
        if let given = formatter.givenCounts[name] { return .int(given) }
        guard formatter.givenCounts.isEmpty else { throw Abandon("`\(name)` may depend on another setting") }
        return .int(usual(try formatter.usualFractionDigits))
      },
      set: { try Held.changing($0).givenCounts[name] = checked($0.argument(0), for: name) })
  }

  private static func count(
    _ name: String, get: @escaping @Sendable (NumberFormatter) -> Int,
    set: @escaping @Sendable (NumberFormatter, Int) -> Void
  ) -> LibraryTable.Entry {
    Held.setting("\(name): Int", get: get) { formatter, count in
      formatter.givenCounts[name] = try checked(count, for: name)
      set(formatter, count)
    }
  }

  private static func symbol(
    _ name: String, get: @escaping @Sendable (NumberFormatter) -> String?,
    set: @escaping @Sendable (NumberFormatter, String) throws -> Void
  ) -> LibraryTable.Entry {
    Held.setting("\(name): String!", get: get) { formatter, symbol in
      if name == "decimalSeparator" || name == "groupingSeparator" { formatter.hasGivenSeparators = true }
      try set(formatter, symbol)
    }
  }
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

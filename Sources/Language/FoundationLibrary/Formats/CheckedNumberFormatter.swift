import Foundation
import Interpreter

/// The toolchain's number formatter, with what it takes to give the results of iOS or none.
final class CheckedNumberFormatter: NumberFormatter, @unchecked Sendable {
  /// The counts of digits that the interpreted code has set, by the names of their properties.
  var givenCounts: [String: Int] = [:]
  /// Whether the interpreted code has set the separators that are not those of a currency.
  var hasGivenSeparators = false

  /// ICU spells numbers by rules, which is far slower than writing digits.
  private var isRuleBased: Bool { numberStyle == .spellOut || numberStyle == .ordinal }

  private var isCurrency: Bool {
    [.currency, .currencyISOCode, .currencyPlural, .currencyAccounting].contains(numberStyle)
  }

  /// On iOS a limit on the digits of a fraction moves the other limit out of its way. The toolchain would ignore both.
  func settleDigits() throws {
    let least = givenCounts["minimumFractionDigits"]
    let most = givenCounts["maximumFractionDigits"]
    if least != nil || most != nil {
      let usual = try least != nil && most != nil ? 0...0 : usualFractionDigits
      minimumFractionDigits = least ?? min(usual.lowerBound, most ?? .max)
      maximumFractionDigits = most ?? max(usual.upperBound, least ?? 0)
    }
    let mostSignificant = givenCounts["maximumSignificantDigits"] ?? 0
    let isConsistent =
      least ?? 0 <= most ?? .max && minimumIntegerDigits <= givenCounts["maximumIntegerDigits"] ?? .max
      && (!usesSignificantDigits || max(1, minimumSignificantDigits) <= mostSignificant)
    guard isConsistent, !(isCurrency && hasGivenSeparators) else {
      throw Abandon("what iOS makes of these settings of a number formatter is not known")
    }
  }

  /// The digits of a fraction that the style shows if no limit is set.
  var usualFractionDigits: ClosedRange<Int> {
    get throws {
      if numberStyle == .decimal { return 0...3 }
      if numberStyle == .none || numberStyle == .percent { return 0...0 }
      guard isCurrency else { throw Abandon("the usual digits of this style of number are not known") }
      let probe = NumberFormatter()
      probe.locale = locale
      probe.numberStyle = .currency
      probe.currencyCode = currencyCode
      let count = max(0, (probe.string(from: 0) ?? "").count(where: \.isNumber) - 1)
      return count...count
    }
  }

  func text(of number: BoxedNumber) throws -> String? {
    if case .integer(let whole) = number { return string(from: NSNumber(value: whole)) }
    // The toolchain formats a `Decimal` as a `Double`, where iOS keeps all its digits.
    guard number.fitsDouble else { throw Abandon("a number formatter is given a `Decimal` of over 15 digits") }
    guard case .decimal(let decimal) = number else { return string(from: NSNumber(value: number.double)) }
    return string(from: NSNumber(value: Double(decimal.description) ?? .nan))
  }

  /// The toolchain takes a number from the start of any text, where iOS wants all of the text to be one.
  func parse(_ text: String) throws -> Double? {
    let notKnown = Abandon("how a number formatter reads this text is not known")
    let mayHaveExponent = zip(text, text.dropFirst()).contains { $0.isNumber && $1.isLetter }
    guard !isRuleBased, !mayHaveExponent, text.count(where: \.isNumber) <= 15 else { throw notKnown }
    guard let parsed = number(from: text) else { return nil }
    let parts = text.dropFirst(text.hasPrefix("-") ? 1 : 0).components(separatedBy: decimalSeparator)
    let isPlain = parts.count <= 2 && parts.allSatisfy { part in part.allSatisfy { $0.isASCII && $0.isNumber } }
    guard isPlain || string(from: parsed) == text else { throw notKnown }
    return parsed.doubleValue
  }

  var stepsToFormat: Int { isRuleBased ? 20_000 : 400 }
}

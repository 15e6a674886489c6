import Foundation
import Interpreter

// These read the settings of the styles of numbers.

extension NumberFormatStyleConfiguration.Precision: HostValue {
  static func read(_ value: Value) throws -> Self {
    let limits = try (0..<3).map { try value.field($0).asOptional.map(digits) }
    switch (limits[0], limits[1], limits[2]) {
    case (let significant?, _, _): return .significantDigits(significant)
    case (_, let integer?, let fraction?): return both(integer, fraction)
    case (_, let integer?, _): return .integerLength(integer)
    case (_, _, let fraction?): return .fractionLength(fraction)
    default: throw value.unexpected
    }
  }

  private static func both(_ integer: some RangeExpression<Int>, _ fraction: some RangeExpression<Int>) -> Self {
    .integerAndFractionLength(integerLimits: integer, fractionLimits: fraction)
  }

  private static func digits(_ range: Value) throws -> any RangeExpression<Int> {
    switch try (range.field(0).asInt, range.field(1).asInt) {
    case (.min, let most) where (0...100).contains(most): ...most
    case (let least, .max) where (0...100).contains(least): least...
    case (let least, let most) where 0 <= least && least <= most && most <= 100: least...most
    default: throw Abandon("a number's precision is negative or huge")
    }
  }
}

extension NumberFormatStyleConfiguration.Grouping: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["automatic": .automatic, "never": .never]
}

extension NumberFormatStyleConfiguration.Notation: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "automatic": .automatic, "scientific": .scientific, "compactName": .compactName,
  ]
}

extension NumberFormatStyleConfiguration.DecimalSeparatorDisplayStrategy: HostChoice {
  static let choices: KeyValuePairs<String, Self> = ["automatic": .automatic, "always": .always]
}

extension NumberFormatStyleConfiguration.SignDisplayStrategy: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "automatic": .automatic, "never": .never, "_withZero": .always(), "_withoutZero": .always(includingZero: false),
  ]
}

extension CurrencyFormatStyleConfiguration.SignDisplayStrategy: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "automatic": .automatic, "never": .never, "accounting": .accounting, "_withZero": .always(),
    "_withoutZero": .always(showZero: false),
  ]
}

extension CurrencyFormatStyleConfiguration.Presentation: HostChoice {
  static let choices: KeyValuePairs<String, Self> = [
    "narrow": .narrow, "standard": .standard, "isoCode": .isoCode, "fullName": .fullName,
  ]
}

extension FloatingPointRoundingRule: HostChoice {
  /// These are in the order of the cases that `SwiftLibrary` declares.
  static let choices: KeyValuePairs<String, Self> = [
    "toNearestOrAwayFromZero": .toNearestOrAwayFromZero, "toNearestOrEven": .toNearestOrEven, "up": .up, "down": .down,
    "towardZero": .towardZero, "awayFromZero": .awayFromZero,
  ]
}

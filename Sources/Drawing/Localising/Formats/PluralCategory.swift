/// The forms that a text can take with a count, as Unicode's CLDR names them.
package enum PluralCategory: String, CaseIterable, Sendable {
  case zero, one, two, few, many, other

  /// The form for a count in a language. One that is not listed here has the forms of English.
  package init(of count: Double, in language: String) {
    let tag = LanguageTag(language)
    guard let whole = Int(exactly: count.magnitude) else {
      self = tag.isEuropeanPortuguese ? .other : Self.ofFraction(count.magnitude, in: tag.language)
      return
    }
    self = Self.ofWhole(whole, in: tag)
  }

  private static func ofWhole(_ count: Int, in tag: LanguageTag) -> PluralCategory {
    let isMillions = count != 0 && count.isMultiple(of: 1_000_000)
    switch tag.language {
    case "ja", "ko", "zh", "yue", "th", "vi", "id", "ms", "my", "km", "lo": return .other
    case "fr", "pt":
      if count == 1 || (count == 0 && !tag.isEuropeanPortuguese) { return .one }
      return isMillions ? .many : .other
    case "es", "it", "ca": return count == 1 ? .one : isMillions ? .many : .other
    case "hi", "bn", "fa", "gu", "kn", "am", "zu", "pa", "hy", "si": return count <= 1 ? .one : .other
    case "is", "mk": return endsInOne(count) ? .one : .other
    case "ru", "uk", "be": return endsInOne(count) ? .one : endsInFew(count) ? .few : .many
    case "hr", "sr", "bs": return endsInOne(count) ? .one : endsInFew(count) ? .few : .other
    case "pl": return count == 1 ? .one : endsInFew(count) ? .few : .many
    case "cs", "sk": return count == 1 ? .one : (2...4).contains(count) ? .few : .other
    case "sl": return [1: .one, 2: .two, 3: .few, 4: .few][count % 100] ?? .other
    case "ro": return count == 1 ? .one : count == 0 || (1...19).contains(count % 100) ? .few : .other
    case "lt": return endsInOne(count) ? .one : isTeenOrTens(count) ? .other : .few
    case "lv": return endsInOne(count) ? .one : isTeenOrTens(count) ? .zero : .other
    case "he": return [1: .one, 2: .two][count] ?? .other
    case "cy": return [0: .zero, 1: .one, 2: .two, 3: .few, 6: .many][count] ?? .other
    case "ga": return [1: .one, 2: .two][count] ?? band(of: count, few: 3...6, many: 7...10)
    case "ar": return [0: .zero, 1: .one, 2: .two][count] ?? band(of: count % 100, few: 3...10, many: 11...99)
    default: return count == 1 ? .one : .other
    }
  }

  private static func ofFraction(_ count: Double, in language: String) -> PluralCategory {
    switch language {
    case "fr", "pt", "da", "hy": count < 2 ? .one : .other
    case "hi", "bn", "fa", "gu", "kn", "am", "zu", "he": count < 1 ? .one : .other
    case "cs", "sk", "lt": .many
    case "ro", "sl": .few
    default: .other
    }
  }

  private static func endsInOne(_ count: Int) -> Bool { count % 10 == 1 && count % 100 != 11 }

  private static func endsInFew(_ count: Int) -> Bool {
    (2...4).contains(count % 10) && !(12...14).contains(count % 100)
  }

  private static func isTeenOrTens(_ count: Int) -> Bool { count % 10 == 0 || (11...19).contains(count % 100) }

  private static func band(of count: Int, few: ClosedRange<Int>, many: ClosedRange<Int>) -> PluralCategory {
    few.contains(count) ? .few : many.contains(count) ? .many : .other
  }
}

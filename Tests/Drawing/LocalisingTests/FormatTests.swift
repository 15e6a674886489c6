import Foundation
import Localising
import Testing

extension LocalisedFormat {
  /// An argument that is missing or does not fit shows as `?`.
  func filled(_ arguments: [FormatArgument], locale: Locale? = nil) -> String {
    let texts = pieces(for: arguments).map { piece -> String in
      switch piece {
      case .literal(let text): return text
      case .argument(let position, let placeholder):
        guard arguments.indices.contains(position) else { return "?" }
        return placeholder.text(of: arguments[position], locale: locale) ?? "?"
      }
    }
    return texts.joined()
  }
}

@Test func argumentsAreTakenByPositionOrByName() {
  #expect(LocalisedFormat("%2$@ %1$03d").filled([.integer(7), .text("Bond")]) == "Bond 007")
  #expect(LocalisedFormat("%(a)lld %(b)@ %(a)lld").filled([.integer(1), .text("x")]) == "1 x 1")
}

@Test func numbersFollowTheLocale() {
  let format = LocalisedFormat("%lld %.2f")
  let arguments: [FormatArgument] = [.integer(1_234_567), .real(1234.5)]
  #expect(format.filled(arguments) == "1234567 1234.50")
  #expect(format.filled(arguments, locale: Locale(identifier: "de_DE")) == "1.234.567 1.234,50")
}

@Test func aFaultyFormatDoesNoHarm() {
  #expect(LocalisedFormat("100% done, 5%% %").filled([]) == "100% done, 5% %")
  #expect(LocalisedFormat("%9223372036854775807$@ %d %n").filled([.text("a")]) == "? ? %n")
  let widest = LocalisedFormat("%999999999.999999999f")
  #expect(widest.filled([.real(1e308)], locale: Locale(identifier: "ar_EG")).count < 1000)
}

@Test(arguments: [
  ("en", "other one other other other other other"), ("fr", "one one other other other other one"),
  ("ja", "other other other other other other other"), ("pl", "many one few many many few other"),
  ("ru", "many one few many one few other"), ("ar", "zero one two many many many other"),
  ("cs", "other one few other other other many"), ("pt-PT", "other one other other other other other"),
])
func eachLanguageHasItsOwnPluralForms(language: String, expected: String) {
  let forms = [0, 1, 2, 11, 21, 22, 1.5].map { PluralCategory(of: $0, in: language).rawValue }
  #expect(forms.joined(separator: " ") == expected)
}

@Test func aCountThatIsNoNumberTakesTheLastForm() {
  #expect([Double.nan, .infinity, -1e300].allSatisfy { PluralCategory(of: $0, in: "ru") == .other })
}

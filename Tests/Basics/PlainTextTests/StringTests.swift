import PlainText
import Testing

struct StringTests {
  @Test(arguments: [
    ("exlude", "exclude"), ("inculde", "include"), ("tilte", "title"), ("SOURCEURL", "sourceURL"),
    ("colour", nil), ("", nil),
  ])
  func aMisspellingLeadsToTheClosestCandidateAndAStrangerToNone(typed: String, meant: String?) {
    #expect(typed.closest(among: ["title", "include", "exclude", "sourceURL"]) == meant)
  }

  @Test func naturalOrderCountsNumbersAndSetsCaseAside() {
    let names = ["Row", "row", "Row02", "Row2", "row3", "Row10", "Tab"]
    #expect(names.reversed().sorted { $0.naturallyPrecedes($1) } == names)
  }

  @Test func thousandsAreSetApartAndASignIsNoDigit() {
    #expect([123, -123, 1234, -123_456].map(\.grouped) == ["123", "-123", "1,234", "-123,456"])
  }

  @Test func affixesComeOffOnlyWhenPresent() {
    #expect("testEmpty".removingPrefix("test") == "Empty")
    #expect("CardTests".removingSuffix("Tests") == "Card")
    #expect("s".removingSuffix("Tests") == nil)
    #expect(" \ta b\n".trimmed == "a b")
  }
}

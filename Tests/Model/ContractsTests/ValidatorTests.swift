import Catalog
import Contracts
import Testing

private let anyData = DataShape.unread("AnyCodable is not declared in the repository")

struct ValidatorTests {
  @Test(arguments: [
    (DataShape.text, #""a""#, Payload.Verdict.valid), (.text, "1", .invalid), (.text, "null", .invalid),
    (.nullable(.text), "null", .valid), (.flag, "1", .invalid), (.uuid, #""a""#, .invalid),
    (.integer(0...255), "1.0", .valid), (.integer(0...255), "1.5", .invalid), (.integer(0...255), "256", .invalid),
    (.number(largest: nil), "1e999", .invalid), (.anything, "1e999", .valid),
    (.list(.flag), "[true,]", .valid), (.map(.flag), #"{"k": 1}"#, .invalid),
    (.date, "1", .notKnown), (.presumed(.text, "a wrapper decodes it"), "1", .notKnown),
  ])
  func aValueIsJudgedAsTheDecoderWould(shape: DataShape, value: String, verdict: Payload.Verdict) {
    #expect(contract(noteField: field("a", shape)).read(note: #"{"a": \#(value)}"#).verdict == verdict)
  }

  @Test func aMissingKeyIsLocatedAndAMisspellingIsSuggested() throws {
    let problem = try #require(contract(noteField: field("title", .text)).read(note: #"{"titel": ""}"#).problems.first)
    #expect(problem.pointer == "/0/data")
    #expect(problem.message == #""title" is missing, and Note needs it; is "titel" meant to be it?"#)
  }

  @Test func aLossyListDropsOnlyTheBadElement() {
    let lossy = contract(noteField: field("a", .flag), element: .lossy(.model("Tile"), skippedAs: .anything))
    let payload = lossy.read(#"[{"type": "note", "data": {"a": true}}, {"type": "map"}]"#)
    #expect(payload.verdict == .valid)
    #expect(payload.blocks.map(\.isDropped) == [false, true])
  }

  @Test(arguments: [
    (KeyStrategy.asWritten, Payload.Verdict.invalid), (.fromSnakeCase, .valid), (.notKnown, .notKnown),
    (.custom, .notKnown),
  ])
  func theKeyStrategyDecidesAboutSnakeCase(strategy: KeyStrategy, verdict: Payload.Verdict) {
    var sample = contract(noteField: field("bodyText", .text))
    sample.keyStrategy = strategy
    #expect(sample.read(note: #"{"body_text": ""}"#).verdict == verdict)
  }

  @Test func anUnknownTypeDecidesNothingWhenItsCodeIsNotFollowed() {
    var sample = contract(noteField: field("a", .text))
    #expect(sample.read(#"[{"type": "map"}]"#).verdict == .invalid)
    sample.isFallbackUnchecked = true
    #expect(sample.read(#"[{"type": "map"}]"#).verdict == .notKnown)
  }

  @Test(arguments: [
    (anyData, #""hush""#), (.list(anyData), #"["hush", ["hush"]]"#), (.map(anyData), #"{"hush": "hush"}"#),
    (.list(.anything), #"["hush"]"#), (.text, #"["hush"]"#), (.model("Note"), #"["hush"]"#),
  ])
  func aValueThatIsNotReadAsAKnownTypeIsShownNowhere(shape: DataShape, value: String) {
    let payload = contract(noteField: field("a", shape)).read(note: #"{"a": \#(value), "extra": "hush"}"#)
    #expect(payload.blocks.count == 1)
    #expect(!String(describing: payload).contains("hush"))
  }

  @Test(arguments: [(DataShape.date, #""today""#), (.list(.flag), "[true]"), (.nullable(.text), "null")])
  func aValueThatIsReadIsShown(shape: DataShape, value: String) {
    let payload = contract(noteField: field("a", shape)).read(note: #"{"a": \#(value)}"#)
    #expect(payload.blocks.flatMap(\.data).map(\.value) == [value])
  }

  @Test func ofARepeatedKeyTheFirstValueIsCheckedAndShown() {
    let payload = contract(noteField: field("a", .text)).read(note: #"{"a": "first", "a": 2}"#)
    #expect(payload.verdict == .valid)
    #expect(payload.blocks.flatMap(\.data).map(\.value) == [#""first""#])
  }
}

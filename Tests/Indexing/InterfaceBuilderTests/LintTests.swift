import Catalog
import InterfaceBuilder
import Testing

struct LintTests {
  private func findings(_ text: String) -> [String] {
    read(text).diagnostics.map { "\($0.rule.rawValue) \($0.line ?? 0)" }
  }

  @Test(arguments: [
    (label("a", #"ambiguous="YES""#), ["ambiguous-layout 2"]),
    (label("a", #"ambiguous="YES" verifyAmbiguity="off""#), []),
    (label("a", #"misplaced="YES""#), ["misplaced-view 2"]), (label("a") + "\n" + label("a"), ["duplicate-id 3"]),
    (#"<connections><outlet id="o" property="p" destination="gone"/></connections>"#, ["broken-reference 2"]),
    (#"<connections><action id="o" selector="s" target="-1"/></connections><segue reference="o"/>"#, []),
  ])
  func eachFaultIsFoundOnItsLine(content: String, expected: [String]) { #expect(findings(xib(content)) == expected) }

  @Test(arguments: [
    (pin("d", "a", to: "b", #"relation="greaterThanOrEqual" constant="8.0""#), true),
    (pin("d", "b", to: "a", #"relation="lessThanOrEqual" constant="-8""#), true),
    (pin("d", "b", to: "a", #"relation="greaterThanOrEqual" constant="-8""#), false),
    (pin("d", "a", to: "b", #"relation="greaterThanOrEqual" constant="8" priority="750""#), false),
    (pin("d", "a", to: "b", #"relation="greaterThanOrEqual" constant="8" multiplier="2""#), false),
    (pin("d", "a", to: "b", #"relation="greaterThanOrEqual" constant="8" placeholder="YES""#), false),
  ])
  func aConstraintRepeatsAnotherEitherWayRound(second: String, isDuplicate: Bool) {
    let constraints =
      "<constraints>\(pin("c", "a", to: "b", #"relation="greaterThanOrEqual" constant="8""#))\n\(second)</constraints>"
    #expect(findings(xib(constraints)) == (isDuplicate ? ["duplicate-constraint 3"] : []))
    let variation = #"<variation key="default"><mask key="constraints"><exclude reference="d"/></mask></variation>"#
    #expect(findings(xib(constraints + variation)).isEmpty)
  }

  @Test(arguments: [(#"useAutolayout="NO""#, true), (#"propertyAccessControl="none""#, true), ("", false)])
  func autoLayoutIsOffWhenXcodeSaysSo(settings: String, isOff: Bool) {
    #expect(
      findings(xib("<subviews>\(label("a"))</subviews>", settings: settings)) == (isOff ? ["auto-layout-off 1"] : []))
  }

  @Test(arguments: [
    ("", "unreadable-file 1"), (String(xib(label("a")).dropLast(12)), "unreadable-file 3"),
    ("<?xml version=\"1.0\"?>\n<archive/>", "unsupported-file 2"), ("<plist/>", "unsupported-file 1"),
    ("<a></b>", "syntax-error 1"),
  ])
  func aFileThatCannotBeReadHasOneDiagnosticAndNoScene(text: String, expected: String) {
    #expect(findings(text) == [expected] && read(text).scenes.isEmpty && !read(text).isWhole)
  }

  @Test func aConflictIsReportedAndOurSideIsStillRead() {
    let sides =
      "<subviews>\n<<<<<<< HEAD\n\(label("ours"))\n||||||| base\n\(label("old"))\n=======\n\(label("theirs"))\n>>>>>>> topic\n\(label("both"))</subviews>"
    #expect(findings(xib(sides)) == ["syntax-error 3"])
    #expect(
      read(xib(sides)).scenes.flatMap(\.object.parts).map { "\($0.id ?? "") \($0.line)" } == ["ours 4", "both 10"])
  }

  @Test func aLoneDividerIsAConflictButAnUnderlinedTextIsNot() {
    #expect(findings(xib("<subviews>\n=======\n</subviews>")) == ["syntax-error 3"])
    #expect(findings(xib("<string key=\"text\">Title\n=======\nBody</string>")).isEmpty)
  }
}

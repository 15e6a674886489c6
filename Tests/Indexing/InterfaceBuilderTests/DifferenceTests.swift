import InterfaceBuilder
import Testing

struct DifferenceTests {
  private func sentences(_ old: String, _ new: String) -> [String] {
    SceneDifference(from: read(xib(old)).scenes[0].object, to: read(xib(new)).scenes[0].object).sentences
  }

  private static func views(_ labels: String...) -> String { "<subviews>\(labels.joined())</subviews>" }

  private static func constraints(_ pins: String...) -> String {
    views(label("a"), label("b", x: 60)) + "<constraints>\(pins.joined())</constraints>"
  }

  private static func coloured(_ colour: String) -> String {
    views(label("a", "", #"<color key="textColor" \#(colour)/>"#))
  }

  @Test(arguments: [
    (views(label("a", x: 0.333)), views(label("a", x: 0.5, #"misplaced="YES""#, #"<nil key="textColor"/>"#))),
    (views(label("a"), label("b", x: 60)), views(label("b", x: 60), label("a"))),
    (views(label("a", #"text="Hi""#)), views(label("a", "", #"<string key="text">Hi</string>"#))),
    (
      constraints(pin("c", "a", to: "b", #"constant="4""#), pin("d", "a", to: "root")),
      constraints(pin("e", "a", to: "root"), pin("f", "b", to: "a", #"constant="-4""#))
    ),
    (
      coloured(#"white="0.33333333333333331" alpha="1" colorSpace="calibratedWhite""#),
      coloured(
        #"red="0.33333334" green="0.33333334" blue="0.33333334" alpha="1" colorSpace="custom" customColorSpace="sRGB""#)
    ),
    (coloured(#"systemColor="labelColor" red="0" green="0" blue="0""#), coloured(#"systemColor="labelColor""#)),
  ])
  func whatXcodeChangesByItselfIsNoChange(old: String, new: String) { #expect(sentences(old, new) == []) }

  @Test(arguments: [
    (views(label("a", #"text="Hi""#)), views(label("a", #"text="Ho""#)), "UILabel a: text “Hi” → “Ho”"),
    (views(label("a", #"text="A b""#)), views(label("a", #"text="A&#10;b""#)), "UILabel a: text “A b” → “A⏎b”"),
    (views(label("a")), views(label("a", #"hidden="YES""#)), "UILabel a: hidden (default) → YES"),
    (views(label("a", #"tag="1""#)), views(label("a", #"tag="20000001""#)), "UILabel a: tag 1 → 20000001"),
    (
      views(label("a", #"identifier="1.10""#)), views(label("a", #"identifier="1.1""#)),
      "UILabel a: identifier 1.10 → 1.1"
    ),
    (views(label("a", #"alpha="0.501""#)), views(label("a", #"alpha="0.504""#)), "UILabel a: alpha 0.501 → 0.504"),
    (#"<viewLayoutGuide key="safeArea" id="g"/>"#, "", "UIView (root): safeArea YES → (default)"),
    (views(label("a")), views(label("a", x: 8)), "UILabel a: frame x 0, y 0, 50 × 20 → x 8, y 0, 50 × 20"),
    (coloured(#"name="Brand""#), coloured(#"white="1" alpha="1""#), "UILabel a: textColor Brand → #FFFFFF"),
    (views(), views(label("a", "", views(label("b")))), "Added UILabel a to UIView (root)"),
    (views(label("a", "", views(label("b")))), views(), "Removed UILabel a"),
    (views(label("a"), label("b")), views(label("b"), label("a")), "UIView (root): its contents are in another order"),
    (constraints(), constraints(pin("c", "a", to: "b")), "Added constraint UILabel a.top = UILabel b.top"),
    (
      constraints(pin("c", "a", to: "b", #"constant="4""#)), constraints(pin("c", "a", to: "b", #"constant="9""#)),
      "Changed constraint UILabel a.top = UILabel b.top + 9: constant 4 → 9"
    ),
    (
      views(label("a")) + #"<connections><outlet id="o" property="title" destination="a"/></connections>"#,
      views(label("a")),
      "Removed outlet title → UILabel a of UIView (root)"
    ),
  ])
  func eachEditIsOneSentence(old: String, new: String, expected: String) { #expect(sentences(old, new) == [expected]) }
}

import Catalog
import InterfaceBuilder
import TestSupport
import Testing
import Wireframes

/// The scene of a xib whose one view is 320 by 480 points and holds `subviews`.
private func scene(_ subviews: String, beside files: [String: any FileContent] = [:]) throws -> Scene {
  let repo = try TemporaryRepository(files)
  try repo.write(
    "Base.lproj/Card.xib",
    """
    <document toolsVersion="100"><objects>
    <view id="root">\(frame(0, 0, 320, 480))<subviews>\(subviews)</subviews></view>
    </objects></document>
    """)
  let stories = try repo.edition().catalog.orderedComponents.flatMap(\.stories)
  return try #require(stories.first?.scene).value
}

private func frame(_ x: Int, _ y: Int, _ width: Int, _ height: Int) -> String {
  #"<rect key="frame" x="\#(x)" y="\#(y)" width="\#(width)" height="\#(height)"/>"#
}

extension Wireframe {
  fileprivate var texts: [String] {
    layers.flatMap(\.shapes).compactMap { if case .text(let line, _, _) = $0 { line.text } else { nil } }
  }

  fileprivate init(_ scene: Scene, in setting: Setting) {
    self.init(scene, in: setting) { _ in nil }
  }

  /// The SVG of the views, without the wireframe's marks.
  fileprivate var picture: String {
    layers.flatMap(\.shapes).compactMap { if case .drawing(let svg, _) = $0 { svg } else { nil } }.joined()
  }
}

@Test func aViewIsPlacedRelativeToItsSuperview() throws {
  let card = try scene(
    """
    <view id="outer">\(frame(20, 100, 200, 100))<subviews>
    <view id="inner">\(frame(10, 5, 40, 30))<color key="backgroundColor" red="0" green="1" blue="0" alpha="1"/></view>
    </subviews></view>
    """)
  let wireframe = Wireframe(card, in: .init())
  #expect(wireframe.bounds == Frame(width: 320, height: 480))
  #expect(wireframe.picture.contains("<path d='M30 105L70 105L70 135L30 135Z' fill='#00ff00'/>"))
}

@Test func aHiddenViewIsMarkedAsSuchInPlaceOfItsContent() throws {
  let card = try scene(
    """
    <label id="a" text="Shown">\(frame(0, 0, 300, 30))</label>
    <label id="b" text="Secret" hidden="YES">\(frame(0, 40, 300, 30))</label>
    """)
  #expect(Wireframe(card, in: .init()).texts == ["Shown", "hidden"])
}

@Test func aLabelIsDrawnInTheLanguageThatIsAskedFor() throws {
  let card = try scene(
    #"<label id="greeting" text="Welcome">\#(frame(0, 0, 300, 30))</label>"#,
    beside: ["de.lproj/Card.strings": #""greeting.text" = "Willkommen";"#])
  #expect(Wireframe(card, in: .init()).texts == ["Welcome"])
  #expect(Wireframe(card, in: .init(language: "de")).texts == ["Willkommen"])
}

@Test func aNamedColourFollowsTheAppearance() throws {
  let colours = """
    {"colors": [
      {"color": {"components": {"red": "0xFF", "green": "0x00", "blue": "0x00"}}},
      {"color": {"components": {"red": "0x00", "green": "0x00", "blue": "0xFF"}},
       "appearances": [{"appearance": "luminosity", "value": "dark"}]}]}
    """
  let card = try scene(
    #"<view id="banner">\#(frame(0, 0, 100, 50))<color key="backgroundColor" name="Brand"/></view>"#,
    beside: ["Assets.xcassets/Brand.colorset/Contents.json": colours])
  let banner = "<path d='M0 0L100 0L100 50L0 50Z'"
  #expect(Wireframe(card, in: .init()).picture.contains(banner + " fill='#ff0000'/>"))
  #expect(Wireframe(card, in: .init(isDark: true)).picture.contains(banner + " fill='#0000ff'/>"))
}

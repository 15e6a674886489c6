import DisplayList
import Testing
import Typesetting
import ViewLayout

struct TextTests {
  private let typesetter = Typesetter(scale: 3)

  /// Text in the body style unless another size and pitch are given. Its name is its string.
  private func text(_ string: String, size: Double = 17, pitch: Double? = 22) throws -> View {
    var font = FontRequest(size: size)
    font.pitch = pitch
    let styled = StyledText([TextRun(string, font: font, paint: .colour(.black))])
    return try View.text(styled, typesetter: typesetter).named(string)
  }

  /// The default gap between two views, in hundredths of a point.
  private func gap(_ upper: View, _ lower: View, along axis: Axis = .vertical) throws -> Double {
    let placed = try View.stack(axis, [upper.named("upper"), lower.named("lower")]).placed()
    let first = try #require(placed["upper"])
    let second = try #require(placed["lower"])
    return (100 * (second.origin[axis] - first.origin[axis] - first.size[axis])).rounded()
  }

  @Test func textOverTextKeepsThePitchOfTheLowerOne() throws {
    #expect(try gap(text("a", size: 34, pitch: 41), text("b")) == 200)
    #expect(try gap(text("a"), text("b", pitch: nil)) == 0)
  }

  @Test func textKeepsItsOwnDistanceFromOtherViews() throws {
    #expect(try gap(box("a", 10, 10), text("b")) == 643)
    #expect(try gap(text("a"), box("b", 10, 10)) == 1064)
    #expect(try gap(text("a"), text("b"), along: .horizontal) == 800)
  }

  @Test func aSymbolAndTextHaveNoGap() throws {
    #expect(try gap(symbol("a", height: 20, baseline: 16), text("b")) == 0)
    #expect(try gap(text("a"), symbol("b", height: 20, baseline: 16)) == 0)
  }

  @Test func paddingOrAFrameOnThatAxisMakesTheEdgePlain() throws {
    #expect(try gap(text("a").padding([.bottom], 1), text("b")) == 643)
    #expect(try gap(text("a").frame(height: 30), text("b").frame(minHeight: 30)) == 800)
    #expect(try gap(text("a").padding(.horizontal), text("b").frame(maxWidth: .infinity)) == 200)
  }

  @Test func aStackPassesOnTheEdgesOfItsOuterChildren() throws {
    #expect(try gap(.vStack([box("a", 10, 10), text("b")]), text("c")) == 200)
    #expect(try gap(.hStack([text("a"), .spacer(along: .horizontal)]), text("c")) == 200)
    #expect(try gap(.hStack([text("a"), box("b", 10, 10)]), text("c")) == 643)
  }

  @Test func textWrapsInTheRoomThatAStackLeaves() throws {
    let placed = try View.hStack([text("Wrapped around"), box("b", 100, 10)]).placed(200)
    let frame = try #require(placed["Wrapped around"])
    #expect(frame.width <= 92)
    #expect(abs(frame.height - 42.33) < 0.01)
  }

  @Test func textThatIsOfferedItsOwnSizeAgainDoesNotWrap() throws {
    for count in 1...12 {
      let string = String(repeating: "ab ", count: count) + "c"
      let framed = try text(string).padding(0.1).frame(minHeight: 5)
      let placed = try View.zStack([framed, box("b", 3.3, 3.3)]).placed(400)
      #expect(abs(try #require(placed[string]).height - 20.33) < 0.01)
    }
  }

  @Test func textsOfTwoSizesMeetAtTheirBaselines() throws {
    let placed = try View.hStack(alignment: .firstTextBaseline, [text("a", size: 34), text("b")]).placed()
    #expect(abs(try #require(placed["b"]).minY - 16) < 0.34)
  }

  @Test func textIsPaintedInItsFrameAndListedInTheTree() throws {
    let placed = try text("Hello").padding(30).placed()
    let ink = try #require(placed.displayList.bounds)
    let frame = try #require(placed["Hello"])
    #expect(ink.minX >= frame.minX && ink.maxX <= frame.maxX)
    #expect(ink.minY >= frame.minY && ink.maxY <= frame.maxY)
    #expect(placed.viewTree.text == "Hello")
  }

  @Test func textFarOutsideThePictureIsListedButNotPainted() throws {
    let placed = try text("Hello").offset(y: 900).placed()
    #expect(placed.displayList.isEmpty)
    #expect(placed.viewTree.text == "Hello")
  }
}

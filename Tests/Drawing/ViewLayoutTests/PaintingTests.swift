import DisplayList
import Testing
import ViewLayout

struct PaintingTests {
  @Test func layoutKeepsFractionsAndPaintingRoundsEdgesToPixels() throws {
    let placed = try box("a", 10.1, 10).padding([.leading], 0.1).placed()
    #expect(placed["a"]?.minX == 0.1)
    #expect(placed.fills == [rect(0, 0, 31.0 / 3, 10)])
  }

  @Test func aDividerIsOnePixelThick() throws {
    #expect(try View.divider(colour: .black).placed(50).fills == [rect(0, 0, 50, 1.0 / 3)])
  }

  @Test func aHigherZIndexIsPaintedLater() throws {
    let stack = View.zStack([box("a", 1, 1).zIndex(1).padding(0), box("b", 2, 2), box("c", 3, 3)])
    #expect(try stack.placed().fills.map(\.width) == [2, 3, 1])
  }

  @Test func aHiddenViewKeepsItsRoomButIsNeitherPaintedNorListed() throws {
    let placed = try View.hStack(spacing: 0, [box("a", 10, 10).hidden(), box("b", 10, 10)]).placed()
    #expect(placed.fills == [rect(10, 0, 10, 10)])
    #expect(placed.viewTree.origin.type == "b")
  }

  @Test func whatLiesOutsideAClipOrThePictureIsLeftOut() throws {
    #expect(try box("a", 10, 10).offset(x: 20).clipped().placed().displayList.isEmpty)
    #expect(try box("a", 10, 10).offset(x: 300).placed().displayList.isEmpty)
  }

  @Test func whatAnEffectBringsIntoThePictureIsKept() throws {
    let outside = box("a", 10, 10).offset(x: 300)
    #expect(try outside.transform(Transform(tx: -200)).placed().fills.count == 1)
    #expect(try outside.shadow(.black, radius: 1, x: -200).placed().fills.count == 1)
  }

  @Test func aMaskIsPaintedFromItsOwnView() throws {
    let list = try box("a", 40, 40).mask(box("b", 10, 10)).placed().displayList
    #expect(list.bounds == rect(15, 15, 10, 10))
  }

  @Test func aShapeIsMirroredOnlyWhenAsked() throws {
    let flag = View.shape { [.fill(Path(rect($0.minX, 0, 10, 10)), .colour(.black))] }
    #expect(try flag.placed(100, isRightToLeft: true).displayList.bounds?.minX == 0)
    #expect(try flag.flipsForRightToLeft().placed(100, isRightToLeft: true).displayList.bounds?.minX == 90)
  }

  @Test func capsKeepTheirSizeWhileTheMiddleStretches() throws {
    let caps = Insets(leading: 4, trailing: 4)
    let image = View.image(size: Size(width: 10, height: 10), resizing: .stretch(capInsets: caps)) {
      [.fill(Path($0), .colour(.black))]
    }
    let placed = try image.placed(28, 10)
    #expect(placed.displayList.map(\.bounds) == [rect(0, 0, 4, 10), rect(4, 0, 20, 10), rect(24, 0, 4, 10)])
    #expect(placed.fills == [rect(0, 0, 10, 10), rect(-36, 0, 100, 10), rect(18, 0, 10, 10)])
  }

  @Test func aTiledImageRepeatsAtItsOwnSize() throws {
    let image = View.image(size: Size(width: 10, height: 10), resizing: .tile()) { [.fill(Path($0), .colour(.black))] }
    #expect(try image.placed(25, 10).fills == [0, 10, 20].map { rect($0, 0, 10, 10) })
  }

  @Test func theViewTreeHoldsTheViewsWithAnOriginAsTheyArePainted() throws {
    let scaled = box("a", 10, 10).transform(Transform(a: 2, d: 2), anchor: .zero).padding(5)
    let tree = try View.vStack([scaled]).named("VStack").named("Card").placed().viewTree
    #expect(tree.origin.type == "Card")
    #expect(tree.children.map(\.origin.type) == ["VStack"])
    #expect(tree.children.first?.children.map(\.frame) == [rect(5, 5, 20, 20)])
  }
}

import DisplayList
import Testing
import ViewLayout

struct FrameTests {
  @Test func aFixedFrameAlignsAChildThatDoesNotFillIt() throws {
    let view = box("a", 10, 10).frame(width: 50, height: 30, alignment: .bottomTrailing)
    #expect(try view.placed()["a"] == rect(40, 20, 10, 10))
  }

  @Test(arguments: [(10.0, 20.0), (50, 50), (500, 80)])
  func withBothLimitsAFrameTakesTheClampedProposal(offer: Double, width: Double) throws {
    #expect(try box("a", 60, 10).frame(minWidth: 20, maxWidth: 80).size(offer, 10).width == width)
  }

  @Test(arguments: [(10.0, 60.0), (70, 70), (500, 80)])
  func withOnlyAMaximumAFrameGrowsButDoesNotShrink(offer: Double, width: Double) throws {
    #expect(try box("a", 60, 10).frame(maxWidth: 80).size(offer, 10).width == width)
  }

  @Test(arguments: [(10.0, 20.0), (50, 50), (500, 60)])
  func withOnlyAMinimumAFrameShrinksButDoesNotGrow(offer: Double, width: Double) throws {
    #expect(try box("a", 60, 10).frame(minWidth: 20).size(offer, 10).width == width)
  }

  @Test func withNoProposalTheIdealWins() throws {
    #expect(try box("a", 60, 10).frame(idealWidth: 33).size(nil, nil).width == 33)
    #expect(try fill("a").size(nil, nil) == Size(width: 10, height: 10))
  }

  @Test func anAspectRatioChangesOnlyTheProposal() throws {
    #expect(try fill("a").aspectRatio(2, contentMode: .fit).size(100, 100) == Size(width: 100, height: 50))
    #expect(try fill("a").aspectRatio(2, contentMode: .fill).size(100, 100) == Size(width: 200, height: 100))
    #expect(try box("a", 7, 9).aspectRatio(2, contentMode: .fit).size(100, 100) == Size(width: 7, height: 9))
  }

  @Test func aResizableImageKeepsItsOwnRatio() throws {
    let image = View.image(size: Size(width: 40, height: 10), resizing: .stretch()) { _ in [] }
    #expect(try image.aspectRatio(contentMode: .fit).size(100, nil) == Size(width: 100, height: 25))
  }

  @Test func theDefaultPaddingIsSixteen() throws {
    #expect(try fill("a").padding().placed(100, 100)["a"] == rect(16, 16, 68, 68))
  }

  @Test func layersAreOfferedTheViewsSizeAndDoNotChangeIt() throws {
    let view = box("a", 40, 20).background(fill("back")).overlay(box("badge", 60, 4), alignment: .bottomLeading)
    let placed = try view.named("all").placed()
    #expect(placed["all"] == rect(0, 0, 40, 20))
    #expect(placed["back"] == rect(0, 0, 40, 20))
    #expect(placed["badge"] == rect(0, 16, 60, 4))
  }

  @Test func anOffsetLeavesTheBackgroundBehind() throws {
    let placed = try box("a", 10, 10).offset(x: 5, y: 7).background(fill("back")).placed()
    #expect(placed["a"] == rect(5, 7, 10, 10))
    #expect(placed["back"] == rect(0, 0, 10, 10))
  }

  @Test func aPositionIsThatOfTheCentre() throws {
    #expect(try box("a", 10, 10).position(x: 50, y: 20).placed()["a"] == rect(45, 15, 10, 10))
  }

  @Test func aCircleTakesTheLargestSquare() throws {
    #expect(try View.shape(sizing: \.square) { _ in [] }.size(30, 100) == Size(width: 30, height: 30))
  }

  @Test func aStandInGrowsOnlyOnAnAxisThatAFrameSets() throws {
    #expect(try View.standIn().named("a").clipped().frame(height: 150).onScreen()["a"] == rect(6, 30, 88, 150))
    #expect(try View.standIn().named("a").frame(maxWidth: .infinity).onScreen()["a"] == rect(0, 83, 100, 44))
    #expect(try View.standIn().size(20, 300) == Size(width: 20, height: 44))
  }

  @Test func theFittingSizeHoldsTheInsetsAndIsInWholePixels() throws {
    let context = LayoutContext(scale: 2)
    let size = try box("a", 10.2, 20).fittingSize(for: .zero, safeArea: Insets(top: 5), context: context)
    #expect(size == Size(width: 10.5, height: 25))
  }
}

import DisplayList
import Testing
import ViewLayout

struct StackTests {
  @Test func gapsComeOffTheProposalFirst() throws {
    let placed = try View.hStack(spacing: 20, [fill("a"), fill("b")]).placed(120, 10)
    #expect(placed["a"] == rect(0, 0, 50, 10))
    #expect(placed["b"] == rect(70, 0, 50, 10))
  }

  @Test func theLeastFlexibleChildIsSizedFirst() throws {
    let placed = try View.hStack(spacing: 0, [fill("a"), wrapping("b", 30)]).placed(100, 10)
    #expect(placed["a"]?.width == 70)
    #expect(placed["b"]?.width == 30)
  }

  @Test func aHigherPriorityIsSizedBeforeALessFlexibleChild() throws {
    let placed = try View.hStack(spacing: 0, [wrapping("a", 60), wrapping("b", 80).layoutPriority(1)]).placed(100)
    #expect(placed["a"]?.width == 20)
    #expect(placed["b"]?.width == 80)
  }

  @Test func ofTwoInfiniteChildrenTheLargerMinimumGoesFirst() throws {
    let placed = try View.hStack(spacing: 0, [fill("a"), fill("b").frame(minWidth: 80)]).placed(100)
    #expect(placed["a"]?.width == 20)
    #expect(placed["b"]?.width == 80)
  }

  @Test func tiesKeepTheirOrder() throws {
    func stepped(_ name: String) -> View {
      View.shape(sizing: { Size(width: min(80, ($0.size().width / 40).rounded(.down) * 40), height: 1) }) { _ in [] }
        .named(name)
    }
    let placed = try View.hStack(spacing: 0, [stepped("a"), stepped("b")]).placed(130)
    #expect(placed["a"]?.width == 40)
    #expect(placed["b"]?.width == 80)
  }

  @Test func aPriorityGroupLeavesTheMinimumsOfLowerGroups() throws {
    let children = [fill("a").layoutPriority(2), wrapping("b", 50).layoutPriority(1), box("c", 25, 10)]
    let placed = try View.hStack(spacing: 0, children).placed(100)
    #expect(placed["a"]?.width == 65)
    #expect(placed["b"]?.width == 10)
  }

  @Test func nothingIsRevisitedSoAStackMayOverflow() throws {
    let placed = try View.hStack(spacing: 0, [fill("a").frame(maxWidth: 100), fill("b").frame(minWidth: 100)])
      .placed(150)
    #expect(placed["a"]?.width == 75)
    #expect(placed["b"]?.width == 100)
  }

  @Test func withNoProposalEachChildHasItsIdealLength() throws {
    #expect(try View.hStack(spacing: 0, [fill("a"), wrapping("b", 300)]).size(nil, 10).width == 310)
  }

  @Test func childrenMeetAtTheirGuidesAndTheStackIsTheirUnion() throws {
    let shifted = box("b", 30, 10).alignmentGuide(.leading) { $0.size.width }
    let placed = try View.vStack(alignment: .leading, spacing: 0, [box("a", 20, 10), shifted]).named("stack").placed()
    #expect(placed["stack"] == rect(0, 0, 50, 20))
    #expect(placed["a"]?.minX == 30)
    #expect(placed["b"]?.minX == 0)
  }

  @Test func fixedSizeGivesChildrenOfEqualHeight() throws {
    let stack = View.hStack([box("a", 10, 40), box("", 10, 5).frame(maxHeight: .infinity).named("b")])
    #expect(try stack.fixedSize().placed()["b"]?.height == 40)
  }

  @Test func aSpacerTakesOnlyWhatTheOthersLeave() throws {
    let spacer = View.spacer(along: .horizontal).named("spacer")
    let placed = try View.hStack([fill("a"), spacer, box("b", 20, 10)]).placed(100, 10)
    #expect(placed["a"]?.width == 72)
    #expect(placed["spacer"] == rect(72, 5, 8, 0))
    #expect(placed["b"]?.minX == 80)
  }

  @Test func aFramedSpacerHasNoGapsBesideIt() throws {
    let stack = View.vStack([box("a", 10, 10), View.spacer(along: .vertical).frame(height: 30), box("b", 10, 10)])
    #expect(try stack.placed()["b"]?.minY == 40)
  }

  @Test func theDefaultGapIsEight() throws {
    #expect(try View.vStack([box("a", 10, 10), box("b", 10, 10)]).placed()["b"]?.minY == 18)
  }

  @Test func aPriorityShowsThroughEffectsButNotThroughAFrame() {
    let view = fill("a").layoutPriority(1).zIndex(2)
    #expect(view.opacity(0.5).background(.white).fixedSize().traits.layoutPriority == 1)
    #expect(view.frame(height: 10).traits.layoutPriority == 0)
    #expect(view.frame(height: 10).traits.zIndex == 2)
  }

  @Test func aZStackIsAsLargeAsItsChildrenOfTopPriority() throws {
    let placed = try View.zStack([fill("back").layoutPriority(-1), box("a", 30, 10), box("b", 10, 20)]).placed()
    #expect(placed["back"] == rect(0, 0, 30, 20))
    #expect(placed["a"] == rect(0, 5, 30, 10))
  }

  @Test func aLazyStackFillsTheCrossAxisAndSkipsWhatIsFarAway() throws {
    let rows = (0..<50).map { box("\($0)", 20, 50) }
    let placed = try View.lazyStack(.vertical, alignment: .trailing, spacing: 0, rows).named("stack").placed(100, 100)
    #expect(placed["stack"] == rect(0, 0, 100, 2500))
    #expect(placed["1"] == rect(80, 50, 20, 50))
    #expect(placed["20"] == nil)
  }

  @Test func rightToLeftMirrorsPlacementExceptInASubtreeThatOptsOut() throws {
    let inner = View.hStack(spacing: 0, [box("b", 10, 10), box("c", 10, 10)]).layoutDirection(isRightToLeft: false)
    let placed = try View.hStack(spacing: 0, [box("a", 10, 10).padding([.leading], 5), inner])
      .placed(100, isRightToLeft: true)
    #expect(["a", "b", "c"].map { placed[$0]?.minX } == [85, 65, 75])
  }
}

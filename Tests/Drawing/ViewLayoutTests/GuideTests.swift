import DisplayList
import Testing
import ViewLayout

struct GuideTests {
  @Test func aViewWithoutTextHasItsBaselineAtItsBottom() throws {
    let stack = View.hStack(alignment: .firstTextBaseline, [box("a", 10, 30), symbol("b", height: 20, baseline: 15)])
    #expect(try stack.placed()["b"]?.minY == 15)
  }

  @Test func aStackHasTheFirstAndLastBaselinesOfItsChildren() throws {
    let lines = ["a", "b"].map { symbol($0, height: 20, baseline: 15) }
    let dimensions = try View.vStack(spacing: 2, lines).padding(4).dimensions(for: .unspecified, in: LayoutContext())
    #expect(try dimensions.guide(.firstTextBaseline) == 19)
    #expect(try dimensions.guide(.lastTextBaseline) == 41)
  }

  @Test func aCustomGuideReachesThroughNestedStacks() throws {
    let key = AlignmentKey(name: "Colon", axis: .horizontal) { $0.size.width / 2 }
    let marked = box("b", 10, 10).alignmentGuide(key) { try $0.guide(.leading) }
    let row = View.hStack(spacing: 0, [box("a", 40, 10), marked])
    #expect(try View.vStack(alignment: key, [row, box("c", 20, 10)]).placed()["c"]?.minX == 30)
  }

  @Test func aStacksOwnEdgesIgnoreThoseThatItsChildrenSet() throws {
    let row = View.hStack([box("a", 10, 10).alignmentGuide(.leading) { _ in 5 }, box("b", 10, 10)])
    #expect(try row.dimensions(for: .unspecified, in: LayoutContext()).explicitGuide(.leading) == nil)
  }

  @Test func anOverlayIsAlignedByItsOwnGuides() throws {
    let badge = box("badge", 10, 10).alignmentGuide(.top) { $0.size.height / 2 }
    #expect(try box("a", 40, 40).overlay(badge, alignment: .topLeading).placed()["badge"]?.minY == -5)
  }
}

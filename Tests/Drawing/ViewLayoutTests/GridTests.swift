import DisplayList
import Testing
import ViewLayout

struct GridTests {
  private let divider = View.divider(colour: .black).named("line")

  @Test func aColumnIsAsWideAsItsWidestCellAndGapsAreEight() throws {
    let grid = View.grid([.cells([box("a", 10, 10), box("b", 20, 10)]), .cells([box("c", 30, 20), box("d", 10, 10)])])
    let placed = try grid.named("grid").placed()
    #expect(placed["grid"] == rect(0, 0, 58, 38))
    #expect(placed["a"] == rect(10, 0, 10, 10))
    #expect(placed["d"] == rect(43, 23, 10, 10))
  }

  @Test func flexibleColumnsShareTheSpareRoomEqually() throws {
    let placed = try View.grid([.cells([fill("a"), box("b", 24, 10), fill("c")])]).placed(100, 10)
    #expect(placed["a"] == rect(0, 0, 30, 10))
    #expect(placed["c"] == rect(70, 0, 30, 10))
  }

  @Test func aFullWidthRowWidensTheGridUnlessItIsUnsized() throws {
    let row = GridRow.cells([box("a", 10, 10), box("b", 20, 10)])
    let unsized = divider.withTraits { $0.gridUnsizedAxes = [.horizontal] }
    #expect(try View.grid([row, .fullWidth(divider)]).placed(100)["line"]?.width == 100)
    #expect(try View.grid([row, .fullWidth(unsized)]).placed(100)["line"]?.width == 38)
  }

  @Test func aCellThatSpansColumnsWidensThemEqually() throws {
    let wide = box("wide", 48, 10).withTraits { $0.gridColumns = 2 }
    let grid = View.grid(alignment: .leading, [.cells([box("a", 10, 10), box("b", 10, 10)]), .cells([wide])])
    #expect(try grid.placed()["b"]?.minX == 28)
  }

  @Test func oneCellAlignsItsWholeColumnAndAnAnchorOnlyItself() throws {
    let first = box("a", 40, 10).withTraits { $0.gridColumnAlignment = .trailing }
    let anchored = box("c", 10, 10).withTraits { $0.gridAnchor = .zero }
    let placed = try View.grid([.cells([first]), .cells([box("b", 10, 10)]), .cells([anchored])]).placed()
    #expect(placed["b"]?.minX == 30)
    #expect(placed["c"]?.minX == 0)
  }

  @Test func aRowAlignedOnBaselinesHoldsAllOfItsCells() throws {
    let cells = [box("a", 10, 30), symbol("b", height: 20, baseline: 15)]
    let placed = try View.grid([.cells(cells, alignment: .firstTextBaseline)]).named("grid").placed()
    #expect(placed["b"]?.minY == 15)
    #expect(placed["grid"]?.height == 35)
  }

  @Test func anAdaptiveItemMakesAsManyColumnsAsFit() throws {
    let cells = (0..<4).map { fill("\($0)") }
    let grid = View.lazyGrid(.vertical, items: [GridItem(.adaptive(minimum: 25))], [GridSection(cells: cells)])
    let placed = try grid.placed(106)
    #expect(placed["2"] == rect(76, 0, 30, 10))
    #expect(placed["3"] == rect(0, 18, 30, 10))
  }

  @Test func flexibleItemsShareWhatFixedOnesLeaveUnderAFullWidthHeader() throws {
    let items = [GridItem(spacing: 0), GridItem(.fixed(20), spacing: 10), GridItem()]
    let section = GridSection(header: fill("header"), cells: [fill("a"), fill("b"), fill("c")])
    let placed = try View.lazyGrid(.vertical, items: items, spacing: 2, [section]).placed(100)
    #expect(placed["header"] == rect(0, 0, 100, 10))
    #expect(placed["b"] == rect(35, 12, 20, 10))
    #expect(placed["c"] == rect(65, 12, 35, 10))
  }

  @Test func aHorizontalGridFillsEachColumnInTurnAndCentresItsRows() throws {
    let section = GridSection(cells: [fill("a"), fill("b"), fill("c")])
    let grid = View.lazyGrid(.horizontal, items: [GridItem(.fixed(20)), GridItem(.fixed(20))], [section])
    let placed = try grid.placed(100, 100)
    #expect(placed["b"] == rect(0, 54, 10, 20))
    #expect(placed["c"] == rect(18, 26, 10, 20))
  }
}

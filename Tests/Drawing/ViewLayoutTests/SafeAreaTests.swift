import DisplayList
import Testing
import ViewLayout

struct SafeAreaTests {
  @Test func theRootIsCentredInTheSafeArea() throws {
    #expect(try box("a", 10, 10).onScreen()["a"] == rect(45, 100, 10, 10))
    #expect(try fill("a").onScreen()["a"] == rect(0, 20, 100, 170))
  }

  @Test func onlyAnEdgeThatTouchesTheSafeAreasIsExtended() throws {
    let placed = try View.vStack(spacing: 0, [fill("a").ignoresSafeArea(), fill("b")]).onScreen()
    #expect(placed["a"] == rect(0, 0, 100, 105))
    #expect(try fill("a").ignoresSafeArea().padding(1).onScreen()["a"] == rect(1, 21, 98, 168))
  }

  @Test func onlyTheNamedEdgesAreExtended() throws {
    #expect(try fill("a").ignoresSafeArea([.bottom]).onScreen()["a"] == rect(0, 20, 100, 180))
  }

  @Test func aStyleInTheBackgroundExtendsAndAViewDoesNot() throws {
    let placed = try fill("a").background(fill("view")).background(style: fill("style")).onScreen()
    #expect(placed["view"] == rect(0, 20, 100, 170))
    #expect(placed["style"] == rect(0, 0, 100, 200))
  }

  @Test func aBarTakesItsRoomOutOfTheSafeArea() throws {
    let content = fill("a").background(style: fill("back"))
    let placed = try content.safeAreaInset(.bottom, spacing: 0, box("bar", 50, 30)).onScreen()
    #expect(placed["a"] == rect(0, 20, 100, 140))
    #expect(placed["bar"] == rect(25, 160, 50, 30))
    #expect(placed["back"] == rect(0, 0, 100, 200))
  }

  @Test func safeAreaPaddingAwayFromTheScreensEdgeEndsAtItsOwnFrame() throws {
    let placed = try fill("a").background(style: fill("back")).safeAreaPadding(Insets(5)).padding(10).onScreen()
    #expect(placed["a"] == rect(15, 35, 70, 140))
    #expect(placed["back"] == rect(10, 30, 80, 150))
  }

  @Test func aGeometryReaderReportsTheInsetsUnlessTheyAreIgnored() throws {
    var seen: [Insets] = []
    let reader = View.geometryReader { slot in
      seen.append(slot.safeAreaInsets)
      return []
    }
    _ = try reader.onScreen()
    _ = try reader.ignoresSafeArea().onScreen()
    #expect(seen == [Insets(top: 20, bottom: 10), .zero])
  }

  @Test func aScrollViewStartsInsideTheSafeAreaAndRunsOnUnderIt() throws {
    let rows = (0..<100).map { box("\($0)", 100, 7) }
    let placed = try View.scrollView([.vertical], .vStack(spacing: 0, rows)).onScreen()
    #expect(placed["0"]?.minY == 20)
    #expect(placed.fills.last == rect(0, 195, 100, 7))
  }
}

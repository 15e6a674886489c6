import DisplayList
import Testing
import ViewLayout

struct ContainerTests {
  @Test func aScrollViewFillsItsAxisAndHugsItsContentAcrossIt() throws {
    #expect(try View.scrollView([.vertical], box("a", 30, 900)).size(100, 200) == Size(width: 30, height: 200))
  }

  @Test func aScrollViewKeepsItsMarginsAndStartsAtItsAnchor() throws {
    let view = View.scrollView(
      [.vertical], margins: Insets(10), anchor: Point(x: 0.5, y: 1), fill("a").frame(height: 500))
    #expect(try view.placed(100, 100)["a"] == rect(10, -410, 80, 500))
  }

  @Test func aRelativeFrameFollowsTheNearestContainer() throws {
    let card = fill("a").containerRelativeFrame([.horizontal], count: 2, spacing: 10)
    let shelf = View.scrollView([.horizontal], margins: Insets(5, on: .horizontal), .hStack([card, box("b", 500, 5)]))
    // The stack first measures the scroll view at other widths, whose answers must not be kept.
    #expect(try View.hStack(spacing: 0, [shelf, box("c", 80, 5)]).placed(200)["a"]?.width == 50)
    #expect(try fill("a").containerRelativeFrame([.vertical]).fixedSize().onScreen()["a"]?.height == 170)
  }

  @Test(arguments: [(100.0, "wide"), (60, "narrow"), (5, "last")])
  func theFirstViewWhoseIdealSizeFitsIsShown(width: Double, name: String) throws {
    let names = ["wide", "narrow", "last"]
    let placed = try View.viewThatFits(zip(names, [100, 50, 20]).map(wrapping)).placed(width)
    #expect(names.filter { placed[$0] != nil } == [name])
  }

  @Test func aGeometryReaderKnowsItsFrameInNamedSpaces() throws {
    var frames: [Rect] = []
    let reader = View.geometryReader { slot in
      frames = [slot.frame, slot.frame(in: "card")]
      return [box("a", slot.size.width / 2, 10)]
    }
    let placed = try reader.padding(5).coordinateSpace("card").padding(10).placed(100, 100)
    #expect(frames == [rect(15, 15, 70, 70), rect(5, 5, 70, 70)])
    #expect(placed["a"] == rect(15, 15, 35, 10))
  }

  @Test func aCustomLayoutPlacesItsSubviewsAndTheRestAreCentred() throws {
    let layout = CustomLayout(
      [box("a", 10, 10).layoutValue(30.0, for: "Drop"), box("b", 10, 10)],
      sizeThatFits: { proposal, _ in proposal.size() },
      placeSubviews: { bounds, _, subviews in
        let point = Point(x: bounds.maxX, y: subviews[0].traits.values["Drop"] as? Double ?? 0)
        try subviews[0].place(at: point, anchor: Point(x: 1, y: 0), proposal: .unspecified)
      })
    let placed = try View(layout).padding(10).placed(100, 100)
    #expect(placed["a"] == rect(80, 40, 10, 10))
    #expect(placed["b"] == rect(45, 45, 10, 10))
  }

  @Test func preferencesComeInTreeOrderAndAnOuterValueReplacesInnerOnes() throws {
    let replaced = fill("b").preference("Key", value: 2).preference("Key", value: 3)
    let stack = View.zStack([fill("a").preference("Key", value: 1).zIndex(1).hidden(), replaced])
    var seen: [Int] = []
    let view = stack.transformPreference("Key") { values, _ in values + [4] }
    _ = try view.onPreference("Key") { seen = $0.compactMap { $0 as? Int } }.placed()
    #expect(seen == [1, 3, 4])
  }

  @Test func anOverlayIsMadeFromAnAnchor() throws {
    let tabs = View.hStack(spacing: 0, [box("a", 30, 10), box("b", 20, 10).preference("Tab") { $0.frame }])
    let view = tabs.overlay(preference: "Tab", alignment: .bottomLeading) { values in
      let frame = try #require(values.first as? Rect)
      return box("line", frame.width, 2).offset(x: frame.minX)
    }
    #expect(try view.placed()["line"] == rect(30, 8, 20, 2))
  }
}

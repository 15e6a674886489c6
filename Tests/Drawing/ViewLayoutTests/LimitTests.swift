import DisplayList
import Foundation
import Testing
import ViewLayout

struct LimitTests {
  private struct Exhausted: Error {}

  private func nestedStacks(depth: Int) -> View {
    (0..<depth).reduce(wrapping("core", 50)) { inner, level in
      View.stack(level.isMultiple(of: 2) ? .horizontal : .vertical, [inner, wrapping("side", 20)]).padding(1)
    }
  }

  private func steps(toLayOut view: View) throws -> Int {
    var steps = 0
    _ = try view.layOut(in: Size(width: 400, height: 800), context: LayoutContext { steps += 1 })
    return steps
  }

  @Test func nestedStacksDoNotTakeExponentialWork() throws {
    #expect(try steps(toLayOut: nestedStacks(depth: 24)) < 10 * steps(toLayOut: nestedStacks(depth: 12)))
  }

  @Test func aBudgetStopsTheWork() {
    var left = 20
    let context = LayoutContext {
      left -= 1
      if left < 0 { throw Exhausted() }
    }
    #expect(throws: Exhausted.self) { try nestedStacks(depth: 8).layOut(in: .zero, context: context) }
  }

  @Test func aViewThatHoldsItselfForEverIsRefused() async {
    @Sendable func endless() -> View { .geometryReader { _ in [endless()] } }
    // The threads that run tests have small stacks on macOS.
    let outcome: Result<Rect, any Error> = await withCheckedContinuation { continuation in
      let thread = Thread { continuation.resume(returning: Result { try endless().placed().frame }) }
      thread.stackSize = 16 << 20
      thread.start()
    }
    #expect(throws: LayoutContext.TooDeep.self) { try outcome.get() }
  }

  @Test(arguments: [Double.nan, .infinity, -.infinity, -5, 0, 1e300, 1e-300])
  func anyNumberGivesFiniteFrames(number: Double) throws {
    let size = Size(width: number, height: number)
    let items = [GridItem(.adaptive(minimum: number), spacing: number), GridItem(.fixed(number))]
    let views: [View] = [
      box("a", number, number), fill("a").padding(number), fill("a").offset(x: number).zIndex(number),
      fill("a").frame(minWidth: number, idealHeight: number, maxHeight: number).fixedSize(),
      fill("a").aspectRatio(number, contentMode: .fill).layoutPriority(number), fill("a").position(x: number),
      fill("a").alignmentGuide(.horizontalCentre) { _ in number }, .spacer(along: nil, minLength: number),
      fill("a").safeAreaInset(.top, spacing: number, fill("b")).ignoresSafeArea(), .standIn(ideal: size),
      fill("a").transform(Transform(a: number)).shadow(.black, radius: number),
      .shape(sizing: { _ in size }, paint: { _ in [] }),
      .image(size: size, resizing: .tile(capInsets: Insets(number))) { _ in [] },
      .scrollView([.vertical], margins: Insets(number), anchor: Point(x: number, y: number), fill("a")),
      .grid(horizontalSpacing: number, [.cells([fill("a").withTraits { $0.gridColumns = .max }, fill("b")])]),
      .lazyGrid(.vertical, items: items, spacing: number, [GridSection(cells: [fill("a")])]),
    ]
    func isFinite(_ node: ViewNode) -> Bool {
      node.frame.corners.allSatisfy(\.isFinite) && node.children.allSatisfy(isFinite)
    }
    for picture in [Size(width: 100, height: 100), size] {
      let placed = try View.vStack(spacing: number, views).layOut(in: picture, context: LayoutContext(scale: number))
      #expect(isFinite(placed.viewTree))
      #expect(placed.displayList.count < 10_000)
    }
  }
}

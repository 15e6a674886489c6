import DisplayList
import Testing

struct PathTests {
  let square = Rect(x: 0, y: 0, width: 100, height: 100)
  let line = Path(svgData: "M0 0H100")

  func rounded(_ rect: Rect) -> [Double] {
    [rect.minX, rect.minY, rect.maxX, rect.maxY].map { ($0 * 10).rounded() / 10 }
  }

  @Test func boundsLeaveOutControlPoints() {
    #expect(rounded(Path(svgData: "M0 0Q50 100 100 0").bounds) == [0, 0, 100, 50])
  }

  @Test func roundShapesStartOnTheRightAndRunClockwise() {
    for shape in [Path(ellipseIn: square), Path(capsuleIn: square), Path(roundedRect: square, radius: 10)] {
      #expect(rounded(shape.trimmed(from: 0, to: 0.25).bounds) == [50, 50, 100, 100])
    }
  }

  @Test func aContinuousCornerLeavesTheEdgeEarly() throws {
    let end = try #require(Path(roundedRect: square, radius: 10, isContinuous: true).elements.dropFirst().first)
    #expect(Path([end]).currentPoint?.y.rounded() == 85)
  }

  @Test func aRadiusStopsAtHalfOfTheShorterSide() {
    let wide = Rect(x: 0, y: 0, width: 100, height: 20)
    #expect(Path(roundedRect: wide, radius: 500) == Path(roundedRect: wide, radius: 10))
  }

  @Test func eachCornerHasItsOwnRadius() {
    let shape = Path(roundedRect: square, radii: CornerRadii(topRight: 30))
    #expect(square.inset(by: 2).corners.map { shape.contains($0) } == [true, false, true, true])
  }

  @Test(arguments: [(false, [0.0, 0, 10, 10]), (true, [-10, -10, 10, 10])])
  func aClockwiseArcRunsTowardsSmallerAngles(clockwise: Bool, bounds: [Double]) {
    var path = Path()
    path.addArc(centre: .zero, radius: 10, startAngle: 0, endAngle: .pi / 2, clockwise: clockwise)
    #expect(rounded(path.bounds) == bounds)
  }

  @Test func aTangentArcEndsOnTheSecondTangent() throws {
    var path = Path([.move(.zero)])
    path.addArc(tangent1: Point(x: 100, y: 0), tangent2: Point(x: 100, y: 100), radius: 10)
    #expect(try #require(path.currentPoint).distance(to: Point(x: 100, y: 10)) < 0.001)
  }

  @Test func aStrokedOutlineHasCapsAndDashes() {
    #expect(rounded(line.stroked(Stroke(width: 10, cap: .round)).bounds) == [-5, -5, 105, 5])
    var stroke = Stroke(width: 2)
    stroke.dash = [10]
    #expect([5, 15, 25].map { line.stroked(stroke).contains(Point(x: $0, y: 0)) } == [true, false, true])
  }

  @Test func aStrokedSquareIsHollowWithSharpCorners() {
    let outline = Path(square).stroked(Stroke(width: 10))
    #expect(outline.contains(Point(x: -4, y: -4)) && outline.contains(Point(x: 3, y: 3)))
    #expect(!outline.contains(square.centre))
  }

  @Test func pathDataMayBePackedAndRelative() {
    #expect(rounded(Path(svgData: "m10-10 .5.5-.5-.5a5 5 0 0110 0z").bounds) == [10, -15, 20, -9.5])
  }

  @Test func pathDataIsKeptUpToAMistake() { #expect(Path(svgData: "M0 0H100L5 ?") == line) }

  @Test func aTransformTurnsAboutAnAnchorAndBack() throws {
    let turn = Transform(rotation: .pi / 2).about(square.centre)
    #expect(turn.apply(to: .zero).distance(to: Point(x: 100, y: 0)) < 0.001)
    #expect(try turn.then(#require(turn.inverted)).apply(to: .zero).distance(to: .zero) < 0.001)
    #expect(Transform(scaleX: 0, y: 1).inverted == nil)
  }
}

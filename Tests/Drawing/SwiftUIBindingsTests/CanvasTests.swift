import DisplayList
import Testing

private let square = "Path(CGRect(x: 0, y: 0, width: 10, height: 10)), with: .color(.black)"

@Test(arguments: [
  ("context.fill(Path(CGRect(origin: .zero, size: size)), with: .foreground)", [0.0, 0, 300, 600]),
  ("context.translateBy(x: 5, y: 7); context.scaleBy(x: 2, y: 3); context.fill(\(square))", [5, 7, 20, 30]),
  ("var copy = context; copy.translateBy(x: 50, y: 0); copy.fill(\(square)); context.fill(\(square))", [0, 0, 60, 10]),
  ("context.clip(to: Path(CGRect(x: 4, y: 0, width: 50, height: 5))); context.fill(\(square))", [4, 0, 6, 5]),
  ("context.translateBy(x: 9, y: 0); context.drawLayer { $0.fill(\(square)) }", [9, 0, 10, 10]),
])
func aCanvasDrawsThroughItsTransformAndClips(code: String, bounds: [Double]) throws {
  let drawn = try Drawn("Canvas { context, size in \(code) }")
  #expect(drawn.items.bounds == Rect(x: bounds[0], y: bounds[1], width: bounds[2], height: bounds[3]))
  #expect(drawn.notes == [])
}

@Test func aCanvasCentresTextOnItsPoint() throws {
  let drawn = try Drawn(#"Canvas { context, _ in context.draw(Text("HH"), at: CGPoint(x: 100, y: 200)) }"#)
  let centre = try #require(drawn.items.bounds).centre
  #expect(centre.distance(to: Point(x: 100, y: 200)) < 1)
}

@Test(arguments: [
  (#"TimelineView(.everyMinute) { Text("\(Calendar.current.component(.minute, from: $0.date))") }"#, "41"),
  (#"PhaseAnimator(["first", "second"]) { Text($0) }"#, "first"),
  (#"KeyframeAnimator(initialValue: 3) { Text("\($0)") } keyframes: { _ in LinearKeyframe(9, duration: 1) }"#, "3"),
])
func whatChangesWithTimeIsInItsFirstState(story: String, text: String) throws {
  #expect(try Drawn(story).texts == [text])
}

@Test func aVisualEffectSeesTheFrameOfItsView() throws {
  let drawn = try Drawn("Color.red.frame(width: 20, height: 20).visualEffect { $0.offset(x: $1.size.width) }")
  #expect(drawn.frames(of: "Color") == [[160, 290, 20, 20]])
}

import Testing

@Test(arguments: [
  ("systemSmall", [28.0, 28, 126, 126]), ("systemMedium", [28, 28, 306, 126]), ("accessoryCircular", [12, 12, 72, 72]),
])
func aPreviewContextGivesAViewItsFamilyAndMargins(family: String, frame: [Double]) throws {
  let drawn = try Drawn(
    "Tile().previewContext(WidgetPreviewContext(family: .\(family)))",
    with: """
      struct Tile: View {
        @Environment(\\.widgetFamily) var family
        var body: some View { Color.red.overlay(Text(verbatim: "\\(family)")) }
      }
      """
  ) { $0.sizing = .automatic }
  #expect(drawn.frames(of: "Tile") == [frame])
  #expect(drawn.texts == [family])
}

@Test func aContainerBackgroundShowsOnlyInAWidget() throws {
  let view = "Color.white.containerBackground(.black, for: .widget)"
  #expect(try Drawn(view).colours == ["FFFFFFFF"])
  let widget = try Drawn(view + ".previewContext(WidgetPreviewContext(family: .systemSmall))")
  #expect(widget.colours.suffix(2) == ["000000FF", "FFFFFFFF"])
}

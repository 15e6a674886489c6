import Testing

@Test(arguments: [
  ("Color.red.frame(width: 100, height: 50)", [[100.0, 275, 100, 50]]),
  ("Color.red.padding()", [[16, 16, 268, 568]]),
  ("Color.red.padding(.horizontal, 10).padding([.top], 20)", [[10, 20, 280, 580]]),
  ("Color.red.padding(EdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4))", [[2, 1, 294, 596]]),
  ("HStack(spacing: 20) { Color.red; Color.blue.frame(width: 80) }", [[0, 0, 200, 600], [220, 0, 80, 600]]),
  (
    "VStack(alignment: .leading, spacing: 0) { Color.red.frame(width: 10); Color.blue }",
    [[0, 0, 10, 300], [0, 300, 300, 300]]
  ),
  (
    "Color.red.frame(width: 9, height: 9).frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topTrailing)",
    [[291, 0, 9, 9]]
  ),
  ("Color.red.aspectRatio(2, contentMode: .fit)", [[0, 225, 300, 150]]),
  ("Color.red.overlay(alignment: .bottom) { Color.blue.frame(height: 5) }", [[0, 0, 300, 600], [0, 595, 300, 5]]),
  ("Color.red.frame(width: 10, height: 10).offset(x: 5).position(x: 20, y: 30)", [[20, 25, 10, 10]]),
  ("GeometryReader { Color.red.frame(width: $0.size.width / 3, height: 7) }", [[0, 0, 100, 7]]),
  (
    "Color.red.safeAreaInset(edge: .bottom, spacing: 0) { Color.blue.frame(height: 40) }",
    [[0, 0, 300, 560], [0, 560, 300, 40]]
  ),
  ("ScrollView { Color.red.frame(height: 30) }.contentMargins(.top, 12)", [[0, 12, 300, 30]]),
  ("ViewThatFits { Color.red.frame(width: 400); Color.blue.frame(width: 200) }", [[50, 0, 200, 600]]),
  (
    "Grid(horizontalSpacing: 0) { GridRow { Color.red.frame(width: 60); Color.blue } }",
    [[0, 0, 60, 600], [60, 0, 240, 600]]
  ),
  (
    "ScrollView { LazyVGrid(columns: [GridItem(.fixed(50), spacing: 10), GridItem(.flexible())]) { ForEach(0..<2) { _ in Color.red } } }",
    [[0, 0, 50, 10], [60, 0, 240, 10]]
  ),
  (
    "VStack(alignment: .leading, spacing: 0) { Color.red.frame(width: 20).alignmentGuide(.leading) { $0[.trailing] }; Color.red.frame(width: 20) }",
    [[130, 0, 20, 300], [150, 300, 20, 300]]
  ),
  (
    "let layout = AnyLayout(HStackLayout(spacing: 0)); layout { Color.red; Color.blue }",
    [[0, 0, 150, 600], [150, 0, 150, 600]]
  ),
  (
    "HStack(spacing: 0) { Color.red.frame(width: 50); Spacer() }.environment(\\.layoutDirection, .rightToLeft)",
    [[250, 0, 50, 600]]
  ),
])
func viewsTakeTheFramesThatSwiftUIGives(story: String, frames: [[Double]]) throws {
  let drawn = try Drawn(story)
  #expect(drawn.notes == [])
  #expect(drawn.frames(of: "Color") == frames)
}

@Test func aLayoutOfTheRepositoryPlacesItsSubviews() throws {
  let drawn = try Drawn(
    "Stairs { ForEach(0..<2) { _ in Color.red.frame(width: 20, height: 10) } }",
    with: """
      struct Stairs: Layout {
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
          proposal.replacingUnspecifiedDimensions()
        }
        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
          var corner = bounds.origin
          for subview in subviews {
            subview.place(at: corner, proposal: .unspecified)
            corner.x += subview.sizeThatFits(.unspecified).width
            corner.y += 15
          }
        }
      }
      """)
  #expect(drawn.notes == [])
  #expect(drawn.frames(of: "Color") == [[0, 0, 20, 10], [20, 15, 20, 10]])
}

@Test func anAnchorGivesAnOverlayTheFrameOfAViewInside() throws {
  let drawn = try Drawn(
    """
    Circle().frame(width: 40, height: 40).anchorPreference(key: Spot.self, value: .bounds) { $0 }.padding(10)
      .overlayPreferenceValue(Spot.self) { anchor in
        GeometryReader { proxy in
          if let anchor { Color.red.frame(width: proxy[anchor].width, height: proxy[anchor].minY) }
        }
      }
    """,
    with: """
      struct Spot: PreferenceKey {
        static var defaultValue: Anchor<CGRect>? = nil
        static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
      }
      """)
  #expect(drawn.notes == [])
  #expect(drawn.frames(of: "Color") == [[120, 270, 40, 10]])
}

@Test func aPictureFitsASmallViewAndIsAScreenForOneThatFillsIt() throws {
  #expect(try Drawn("Color.red.frame(width: 40, height: 30)") { $0.sizing = .automatic }.size.height == 30)
  #expect(try Drawn("VStack { Spacer() }") { $0.sizing = .automatic }.size.width == 300)
}

import Testing

@Test(arguments: [
  ("@State private var count = 1", "Text(\"\\(count)\").onAppear { count += 1 }", "2"),
  ("@State var name: String?", "Text(name ?? \"none\")", "none"),
  ("@State var on = false", "Inner(on: $on).onAppear { withAnimation(.easeIn) { on.toggle() } }", "on"),
  ("@StateObject var model = Model()", "Text(model.title).onAppear { model.title += \"!\" }", "Inbox!"),
  ("@ObservedObject var model = Model()", "Inner(on: $model.isOn)", "on"),
  ("@State var shop = Shop()", "Reader().environment(shop).onAppear { shop.name = \"Open\" }", "Open"),
  ("@AppStorage(\"key\") var size = 7", "Text(\"\\(size)\")", "7"),
  (
    "@AppStorage(\"key\") var size = 7",
    "Text(\"\\(size)\").onAppear { UserDefaults.standard.set(9, forKey: \"key\") }", "9"
  ),
  ("@FocusState var isFocused: Bool", "Text(isFocused ? \"in\" : \"out\")", "out"),
  ("@Environment(\\.colorScheme) var scheme", "Text(scheme == .dark ? \"dark\" : \"light\")", "light"),
  ("@Environment(\\.horizontalSizeClass) var width", "Text(width == .compact ? \"narrow\" : \"wide\")", "narrow"),
  ("", "Themed().environment(\\.theme, \"sea\").environment(\\.gap, 4)", "sea 4"),
  ("", "Themed()", "plain 0"),
  ("", "Shared().environmentObject(Model())", "Inbox"),
  ("@State var rows = [Row(id: 1, on: true)]", "ForEach($rows) { $row in Inner(on: $row.on) }", "on"),
  ("@ScaledMetric var side = 10", "Text(\"\\(Int(side))\")", "10"),
  (
    "@State var width = 0.0",
    "Text(\"\\(Int(width))\").frame(width: 120).onGeometryChange(for: Double.self) { $0.size.width } action: { width = $0 }",
    "120"
  ),
  (
    "@State var width: CGFloat = 0",
    """
    Text("\\(Int(width))").frame(width: 90)
      .background(GeometryReader { Color.clear.preference(key: Widest.self, value: $0.size.width) })
      .onPreferenceChange(Widest.self) { width = $0 }
    """, "90"
  ),
])
func aBodyRunsAgainUntilItsStateSettles(property: String, body: String, text: String) throws {
  let drawn = try Drawn(
    "Outer()",
    with: """
      struct Outer: View { var body: some View { Screen() } }
      struct Screen: View {
        \(property)
        var body: some View { \(body) }
      }
      struct Inner: View {
        @Binding var on: Bool
        var body: some View { Text(on ? "on" : "off") }
      }
      struct Row: Identifiable { let id: Int; var on: Bool }
      final class Model: ObservableObject {
        @Published var title = "Inbox"
        @Published var isOn = true
      }
      struct Shared: View {
        @EnvironmentObject var model: Model
        var body: some View { Text(model.title) }
      }
      @Observable final class Shop { var name = "Closed" }
      struct Reader: View {
        @Environment(Shop.self) private var shop
        var body: some View { Text(shop.name) }
      }
      struct ThemeKey: EnvironmentKey { static let defaultValue = "plain" }
      extension EnvironmentValues {
        var theme: String {
          get { self[ThemeKey.self] }
          set { self[ThemeKey.self] = newValue }
        }
        @Entry var gap = 0
      }
      struct Themed: View {
        @Environment(\\.theme) var theme
        @Environment(\\.gap) var gap
        var body: some View { Text("\\(theme) \\(gap)") }
      }
      struct Widest: PreferenceKey {
        static var defaultValue: CGFloat = 0
        static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
      }
      """)
  #expect(drawn.notes == [])
  #expect(drawn.texts == [text])
}

@Test func previewableStateLastsWhileTheStoryRunsAgain() throws {
  let drawn = try Drawn("@Previewable @State var count = 1\nText(\"\\(count)\").onAppear { count = 5 }")
  #expect(drawn.texts == ["5"])
}

@Test func aViewThatNeverSettlesIsStillDrawn() throws {
  let drawn = try Drawn(
    """
    @Previewable @State var width = 10.0
    Color.red.frame(width: width).onGeometryChange(for: Double.self) { $0.size.width } action: { width = $0 + 1 }
    """)
  #expect(drawn.frames(of: "Color").first?[2] == 17)
}

@Test(arguments: [
  ("Counter(count: 1).overlay(Counter(count: 2)).overlay(Counter(count: 3))", ["1", "2", "3"]),
  ("Counter(count: 1).background { Counter(count: 2) }.overlay { Counter(count: 3) }", ["2", "1", "3"]),
  ("VStack { ForEach(list, id: \\.self) { Counter(count: $0) } }.onAppear { list = [7, 1, 2] }", ["7", "1", "2"]),
  ("Counter(count: list[0]).id(list[0]).onAppear { list = [5] }", ["5"]),
  ("Counter(count: list[0]).onAppear { list = [5] }", ["1"]),
  ("Text(\"\\(list[0])\").onAppear { list[0] += 1 }.onAppear { list[0] *= 10 }", ["20"]),
  ("Text(\"\\(list[1])\").onChange(of: list[0], initial: true) { _, new in list[1] = new + 8 }", ["9"]),
  ("VStack { ForEach($list, id: \\.self) { $number in Text(\"\\(number)\").onAppear { number = 4 } } }", ["4", "4"]),
])
func stateBelongsToAViewsIdentity(body: String, texts: [String]) throws {
  let drawn = try Drawn(
    "Screen()",
    with: """
      struct Screen: View {
        @State var list = [1, 2]
        var body: some View { \(body) }
      }
      struct Counter: View {
        @State var count: Int
        var body: some View { Text("\\(count)") }
      }
      """)
  #expect(drawn.notes == [])
  #expect(drawn.texts == texts)
}

@Test(arguments: [
  ("10", 500.0), ("10, anchor: .top", 0), ("10, anchor: .center", 250), ("2", 200), ("1, anchor: .bottom", 100),
  ("19, anchor: .top", 500), (#""end""#, 500),
])
func scrollToShowsItsRowAsFarAsTheContentAllows(arguments: String, top: Double) throws {
  let row = Int(arguments.prefix(while: \.isNumber)) ?? 19
  let drawn = try Drawn(
    """
    ScrollViewReader { proxy in
      ScrollView {
        LazyVStack(spacing: 0) {
          ForEach(0..<20) { row in
            if row == \(row) { Circle().frame(height: 100) } else { Color.clear.frame(height: 100) }
          }
          Color.clear.frame(height: 0).id("end")
        }
      }
      .onAppear { proxy.scrollTo(\(arguments)) }
    }
    """)
  #expect(drawn.frames(of: "Circle").map { $0[1] } == [top])
  #expect(drawn.notes.isEmpty)
}

@Test(arguments: [
  "ScrollViewReader { proxy in HStack { ScrollView { FIRST }; ScrollView { SECOND } } }",
  "HStack { ScrollView { ScrollViewReader { proxy in FIRST } }; ScrollView { ScrollViewReader { proxy in SECOND } } }",
])
func eachScrollViewFollowsItsOwnTarget(story: String) throws {
  func column(_ id: Int) -> String {
    "Color.clear.frame(height: 900); Circle().frame(height: 100).id(\(id)).onAppear { proxy.scrollTo(\(id)) }"
  }
  let drawn = try Drawn(story.replacing("FIRST", with: column(1)).replacing("SECOND", with: column(2)))
  #expect(drawn.frames(of: "Circle").map { $0[1] } == [500, 500])
}

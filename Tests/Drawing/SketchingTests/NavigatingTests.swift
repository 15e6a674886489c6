import Catalog
import Testing

private let detail = """
  struct Detail: View {
    let name: String
    @State var likes = 0
    @Environment(\\.dismiss) var dismiss
    var body: some View {
      VStack {
        Text("\\(name) has \\(likes)")
        Button("Like") { likes += 1 }
        Button("Close") { dismiss() }
        NavigationLink("Deeper", value: name + "+")
      }
    }
  }
  """

@Test(arguments: ["", "(path: $names)", "(path: $path)"])
func linksPushScreensThatKeepTheirStateUntilTheyArePopped(path: String) {
  let members = """
    @State var names: [String] = []
    @State var path = NavigationPath()
    var body: some View {
      NavigationStack\(path) {
        List {
          NavigationLink("By value", value: "Pear")
          NavigationLink("By view") { Detail(name: "Plum") }
        }
        .navigationDestination(for: String.self) { Detail(name: $0) }
      }
    }
    """
  func after(_ events: [Sketch.Event]) -> Sketch { played(members, below: detail, events) }
  expect(after(taps("By value", "Like", "Deeper")), shows: "Pear+ has 0", lacks: "Pear has 1")
  expect(after(taps("By value", "Like", "Deeper", "Back")), shows: "Pear has 1")
  expect(after(taps("By value", "Like", "Close", "By value")), shows: "Pear has 0")
  expect(after(taps("By view", "Like", "Deeper", "Close")), shows: "Plum has 1")
  expect(after(taps("By view", "Back")), shows: "By value")
}

@Test func aLinkInAListTakesItsWholeRow() {
  let drawn = played("var body: some View { NavigationStack { List { NavigationLink(\"Go\") { Text(\"A\") } } } }", [])
  #expect(drawn.targets.map(\.frame.width) == [358])
}

private let presenter = """
  @State var isShown = false
  @State var isAsking = false
  @State var words = "start"
  var body: some View {
    VStack {
      Text(words)
      Button("Open") { isShown = true }
      Button("Ask") { isAsking = true }
      Menu("More") {
        Button("Rename") { words = "renamed" }
        Divider()
        Menu("Share") { Button("Mail") { words = "mailed" } }
      }
    }
    .sheet(isPresented: $isShown, onDismiss: { words = "dismissed" }) { Detail(name: "Sheet") }
    .alert("Sure?", isPresented: $isAsking) {
      Button("Delete", role: .destructive) { words = "deleted" }
      Button("Cancel", role: .cancel) {}
    }
  }
  """

@Test func aSheetCoversTheControlsUnderItUntilItIsDismissed() {
  let open = played(presenter, below: detail, taps("Open", "Like"))
  expect(open, shows: "Sheet has 1")
  #expect(open.targets.map(\.name) == ["Dismiss", "Like", "Close", "Deeper"])
  for closer in ["Close", "Dismiss"] {
    expect(played(presenter, below: detail, taps("Open", closer)), shows: "dismissed", lacks: "Like")
  }
}

@Test func anyButtonClosesAnAlertOrAMenu() {
  func after(_ events: [Sketch.Event]) -> Sketch { played(presenter, below: detail, events) }
  expect(after(taps("Ask", "Delete")), shows: "deleted", lacks: "Sure?")
  expect(after(taps("Ask", "Cancel")), shows: "start", lacks: "Sure?")
  #expect(after(taps("More")).targets.map(\.name) == ["Dismiss", "Rename", "Share"])
  expect(after(taps("More", "Rename")), shows: "renamed", lacks: "Share")
  expect(after(taps("More", "Share", "Mail")), shows: "mailed", lacks: "Share")
}

@Test(arguments: ["", "(selection: $tab)"]) func aTabKeepsItsStateWhileAnotherIsShown(selection: String) {
  let members = """
    @State var tab = 1
    var body: some View {
      TabView\(selection) {
        Detail(name: "One").tabItem { Label("First", systemImage: "house") }.tag(1)
        DisclosureGroup("Fold") { Text("Inside") }.tabItem { Text("Second") }.tag(2)
      }
    }
    """
  expect(played(members, below: detail, taps("Like", "Second", "Fold")), shows: "Inside", lacks: "One has 1")
  expect(played(members, below: detail, taps("Like", "Second", "First")), shows: "One has 1")
}

@Test(arguments: ["List { ROWS }", "ScrollView { LazyVStack { ROWS } }"])
func aListScrollsAsFarAsItsEndAndARowBelowTheScreenCanBeTapped(list: String) throws {
  let rows = "ForEach(0..<60) { row in Button(\"Row \\(row)\") { picked = row }.frame(height: 50) }"
  let members = """
    @State var picked = -1
    var body: some View { VStack { Text("Picked \\(picked)"); \(list.replacing("ROWS", with: rows)) } }
    """
  func top(of row: String, _ events: [Sketch.Event]) -> Double? {
    played(members, events).allViews.first { $0.text == row }?.frame.y
  }
  let moved = try #require(top(of: "Row 5", [])) - #require(top(of: "Row 5", [.scroll(to: 200)]))
  #expect(moved.rounded() == 200)
  let end = played(members, [.scroll(to: 1e6)])
  #expect(end.targets.last?.name == "Row 59")
  #expect(end.svg == played(members, [.scroll(to: 1e5)]).svg)
  expect(played(members, taps("Row 50")), shows: "Picked 50")
}

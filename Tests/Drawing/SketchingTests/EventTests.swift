import Catalog
import Testing

/// Draws `Card`, whose members are given, after some events. A text stands for a tap on it.
func played(_ members: String, below others: String = "", _ events: [Sketch.Event]) -> Sketch {
  sketch("Card()", below: "\(others)\nstruct Card: View {\n\(members)\n}", after: events)
}

/// Expects that the events are all played with nothing guessed, and that the picture then has some texts and lacks others.
func expect(
  _ sketch: Sketch, shows shown: String..., lacks lacking: String..., sourceLocation: SourceLocation = #_sourceLocation
) {
  #expect(sketch.refusal == nil, sourceLocation: sourceLocation)
  #expect(sketch.steps.compactMap(\.problem) == [], sourceLocation: sourceLocation)
  #expect(sketch.notes.map(\.message) == [], sourceLocation: sourceLocation)
  let texts = sketch.texts
  #expect(
    shown.allSatisfy(texts.contains) && !lacking.contains(where: texts.contains), "\(texts)",
    sourceLocation: sourceLocation)
}

func taps(_ names: String...) -> [Sketch.Event] { names.map { .tap($0) } }

private let counter = """
  @State var count = 0
  var body: some View {
    Text("Count \\(count)")
    Button("Add") { count += 1 }
    Button { count += 10 } label: { Image(systemName: "plus") }
    Button { count = 0 } label: { Image(systemName: "trash") }.accessibilityLabel("Clear")
    Button("Add") { count += 100 }
    Button("Off") { count = -1 }.disabled(true)
    Text("Free").onTapGesture { count += 5 }
    Text("Deaf").onTapGesture { count = -2 }.allowsHitTesting(false)
  }
  """

@Test func aControlIsKnownByItsLabelItsTextOrItsSymbol() {
  #expect(played(counter, []).targets.map(\.name) == ["Add", "plus", "Clear", "Add#2", "Free"])
  expect(played(counter, taps("Add", "Add", "plus", "Add#2", "Free")), shows: "Count 117")
  expect(played(counter, taps("Add", "Clear")), shows: "Count 0")
}

@Test func aTapThatFindsNoControlEndsThePlayAndNamesTheControls() {
  let drawn = played(counter, taps("Add", "Off", "Add"))
  #expect(drawn.texts.first == "Count 1")
  #expect(
    drawn.steps.map(\.problem) == [
      nil, "there is no control “Off”; the screen has “Add”, “plus”, “Clear”, “Add#2”, “Free”",
    ])
}

@Test func aControlWithANewTextIsFoundByItsPlaceWhileTheScreenHasAsMany() {
  let renamed = played(counter, [.tap("More", place: .init(position: 0, count: 5))])
  expect(renamed, shows: "Count 1")
  #expect(renamed.steps.map(\.event) == [.tap("Add", place: renamed.targets[0].place)])
  // A save has taken the first control away and added a last one, so its place is now another's.
  let former = Sketch.Target.Place(0, among: ["Save", "Add", "plus", "Clear", "Add#2"])
  #expect(played(counter, [.tap("Save", place: former)]).steps[0].problem != nil)
  #expect(played(counter, [.tap("More", place: .init(position: 0, count: 6))]).steps[0].problem != nil)
}

private let form = """
  enum Size: String, CaseIterable { case small, large }
  @State var name = ""
  @State var secret = "hunter2"
  @State var age: Int? = nil
  @State var isOn = false
  @State var size = Size.small
  @State var fruit: String? = "Apple"
  @State var cups = 1
  @State var volume = 0.0
  @State var sent = "no"
  @State var day = Date(timeIntervalSince1970: 0)
  var body: some View {
    Form {
      Text("\\(name)|\\(age ?? 0)|\\(String(isOn))|\\(size.rawValue)|\\(fruit ?? "")|\\(cups)|\\(Int(volume))|\\(sent)")
      TextField("Name", text: $name).onSubmit { sent = name }
      SecureField("Secret", text: $secret)
      TextField("Age", value: $age, format: .number)
      Toggle("Alerts", isOn: $isOn)
      Picker("Size", selection: $size) { ForEach(Size.allCases, id: \\.self) { Text($0.rawValue) } }.pickerStyle(.segmented)
      Picker("Fruit", selection: $fruit) { ForEach(["Apple", "Pear"], id: \\.self) { Text($0) } }
      Stepper("Cups", value: $cups, in: 1...3)
      Slider(value: $volume, in: 0...10, step: 2)
      DatePicker("Day", selection: $day, displayedComponents: .date)
    }
  }
  """

@Test func eachControlOfAFormWritesToItsBinding() {
  let events: [Sketch.Event] =
    [.tap("Name"), .set("A"), .set("Ann\n"), .tap("Age"), .set("41"), .tap("Slider"), .set("5.2")]
    + [.tap("Day"), .set("2024-03-05T00:00")]
    + taps("Alerts", "large", "Fruit", "Pear", "Cups, Increment", "Cups, Increment", "Cups, Decrement")
  expect(played(form, events), shows: "Ann|41|true|large|Pear|2|6|Ann", "Mar 5, 2024", lacks: "Apple")
}

@Test func aControlSaysItsValueUnlessThatIsSecret() {
  let kinds = Dictionary(played(form, []).targets.map { ($0.name, $0.kind) }) { first, _ in first }
  #expect(kinds["Secret"] == .field(text: "", isSecure: true))
  #expect(kinds["Alerts"] == .toggle(isOn: false))
  #expect(kinds["small"] == .option(isSelected: true))
  #expect(kinds["Slider"] == .slider(value: 0, lower: 0, upper: 10, step: 2))
  #expect(kinds["Decrement"] == nil)
  #expect(played(form, [.tap("Alerts"), .set("x")]).steps[1].problem?.contains("needs a tap on a field") == true)
}

@Test func aStyleOfTheAppsOwnPassesTheTapOn() {
  let styles = """
    struct Twice: PrimitiveButtonStyle {
      func makeBody(configuration: Configuration) -> some View {
        Button { configuration.trigger(); configuration.trigger() } label: { configuration.label }
      }
    }
    struct Box: ToggleStyle {
      func makeBody(configuration: Configuration) -> some View {
        HStack { configuration.label; Circle().frame(width: 9, height: 9).onTapGesture { configuration.isOn.toggle() } }
      }
    }
    """
  let members = """
    @State var count = 0
    @State var isOn = false
    var body: some View {
      Text("\\(count) \\(String(isOn))")
      Button("Go") { count += 1 }.buttonStyle(Twice())
      Toggle("Agree", isOn: $isOn).toggleStyle(Box())
    }
    """
  #expect(played(members, below: styles, []).targets.map(\.name) == ["Go", "Agree"])
  expect(played(members, below: styles, taps("Go", "Agree")), shows: "2 true")
}

@Test func whatATapStartsHasTimeToFinishButAToastIsStillThere() {
  let members = """
    @State var words = "idle"
    var body: some View {
      Text(words)
      Button("Load") {
        Task {
          try await Task.sleep(for: .seconds(1))
          words = "loaded"
          try await Task.sleep(for: .seconds(2))
          words = "gone"
        }
      }
    }
    """
  expect(played(members, taps("Load")), shows: "loaded")
}

@Test func callsOfTheComponentsClosuresAreLoggedWithoutWhatIsNotShown() {
  let card = """
    enum Mood { case glad }
    struct Card: View {
      let onPick: (String, Int, Mood, String) -> Void
      var onClose: (() -> Void)? = nil
      @Environment(\\.dismiss) var dismiss
      var body: some View {
        Button("Pear") { onPick("Pear", 2, .glad, "s3cret") }
        Button("Close") { onClose?(); dismiss() }
        Link("Help", destination: URL(string: "https://example.com")!)
      }
    }
    """
  let drawn = sketch("Card(onPick: { _, _, _, _ in }, onClose: {})", below: card, after: taps("Pear", "Close", "Help"))
  #expect(
    drawn.steps.map(\.actions) == [["onPick(\"Pear\", 2, .glad, String)"], ["onClose()", "dismiss()"], ["openURL()"]])
  #expect(drawn.steps.map(\.line) == [7, 8, 9])
}

@Test func anActionThatCrashesIsNotedAndLeavesThePicture() {
  let drawn = played("let all: [Int] = []\nvar body: some View { Button(\"Go\") { print(all[3]) } }", taps("Go"))
  #expect(drawn.texts == ["Go"])
  #expect(drawn.notes.map(\.message).contains { $0.contains("it would crash") })
}

@Test func aPictureThatFitsItsViewLeavesEachTextItsRoom() {
  let members = """
    var body: some View {
      HStack { ForEach(["All", "Pending orders", "Paid"], id: \\.self) { Text($0).lineLimit(1).padding() } }
    }
    """
  let fitted = played(members, []).allViews.filter { $0.text != nil }.map(\.frame.width)
  let free = sketch("Card().fixedSize()", below: "struct Card: View { \(members) }").allViews
  #expect(fitted == free.filter { $0.text != nil }.map(\.frame.width))
}

@Test func eachEventBringsALongSleepNearerToItsEnd() {
  let members = """
    @State var word = "Idle"
    var body: some View {
      Text(word)
      Button("Go") { Task { word = "Loading"; try? await Task.sleep(for: .seconds(2)); word = "Loaded" } }
      Button("Wait") {}
    }
    """
  expect(played(members, taps("Go")), shows: "Loading")
  expect(played(members, taps("Go", "Wait")), shows: "Loaded")
}

@Test(arguments: [".hidden()", ".opacity(0)", ".redacted(reason: .placeholder)"])
func aTextThatCannotBeReadIsNotGivenAway(modifier: String) {
  let card = """
    struct Card: View {
      let onSave: (String, Int) -> Void
      var body: some View { Text("s3cret")\(modifier); Button("Save") { onSave("s3cret", 731) } }
    }
    """
  let drawn = sketch("Card(onSave: { _, _ in })", below: card, after: taps("Save"))
  #expect(drawn.steps.flatMap(\.actions) == ["onSave(String, Int)"])
  #expect(drawn.texts == ["Save"])
}

@Test func aFieldKeepsTheFocusWhenTypingChangesItsName() {
  let members = """
    @State var query = ""
    var body: some View {
      if !query.isEmpty { TextField("Search", text: .constant("")) }
      TextField(query.isEmpty ? "Search" : "Searching", text: $query)
      Text("For " + query)
    }
    """
  let typed = played(members, [.tap("Search"), .set("a"), .set("ab")])
  expect(typed, shows: "For ab")
  #expect(typed.targets.last?.identity == played(members, []).targets.last?.identity)
}

@Test func noTwoControlsShareAName() {
  let members = #"var body: some View { Button("Order") {}; Button("Order") {}; Button("Order#2") {} }"#
  #expect(played(members, []).targets.map(\.name) == ["Order", "Order#3", "Order#2"])
}

@Test(arguments: [("Slider", "loud"), ("Slider", "nan"), ("When", "2020-02-03")])
func aValueThatAControlCannotTakeIsRefused(name: String, value: String) {
  let members = """
    @State var volume = 0.0
    @State var date = Date()
    var body: some View { Slider(value: $volume); DatePicker("When", selection: $date) }
    """
  #expect(played(members, [.tap(name), .set(value)]).steps.map { $0.problem != nil } == [false, true])
}

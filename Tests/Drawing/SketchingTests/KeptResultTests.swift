import Testing

/// A body runs again only when what it reads has changed, so a model that it makes keeps what has been done to it.
struct KeptResultTests {
  private let code =
    #"""
    final class Service {
      static let shared = Service()
      var starts = 0
    }
    final class Model: ObservableObject {
      let id = UUID()
      let made = Date()
      let service = Service.shared
      let formatter = DateFormatter()
      @Published var text: String
      init(_ text: String = "idle", loadsAtOnce: Bool = false) {
        self.text = text
        service.starts += 1
        if loadsAtOnce { Task { await load() } }
      }
      func load() async {
        try? await Task.sleep(for: .seconds(1))
        text += " loaded"
      }
    }
    struct Loading: View {
      @ObservedObject var model: Model
      var body: some View { Text(model.text).task { await model.load() } }
    }
    struct Showing: View {
      @ObservedObject var model: Model
      var body: some View { Text(model.text) }
    }
    struct Inheriting: View {
      @EnvironmentObject var model: Model
      var body: some View { Loading(model: model) }
    }
    struct Owning: View {
      @StateObject var model = Model()
      var body: some View { Text(model.text).task { await model.load() } }
    }
    struct Renaming: View {
      @State var name = "old"
      var body: some View { Showing(model: Model(name)).onAppear { name = "new" } }
    }
    """#

  @Test(arguments: [
    "NavigationStack { Loading(model: Model()) }", "VStack { Inheriting().environmentObject(Model()) }",
    "VStack { Showing(model: Model(loadsAtOnce: true)) }", "GeometryReader { _ in Loading(model: Model()) }",
    "Owning()",
  ])
  func aModelThatIsMadeInAContainerLoads(story: String) { expectTexts(["idle loaded"], in: story, below: code) }

  @Test func aModelIsMadeOnceAndAllItsUsersSeeTheSameOne() {
    let story = #"""
      VStack {
        let model = Model()
        Loading(model: model)
        HStack { Text("\(model.text) \(Service.shared.starts)") }
      }
      """#
    expectTexts(["idle loaded", "idle loaded 1"], in: story, below: code)
  }

  @Test func aModelThatIsMadeFromOtherInputsIsANewOne() { expectTexts(["new"], in: "Renaming()", below: code) }

  @Test func rowsAndActionsGetIdentifiersOfTheirOwn() {
    let code =
      #"""
      struct Row: View {
        let id = UUID()
        @Binding var ids: Set<UUID>
        var body: some View { Color.red.onAppear { ids.formUnion([id, UUID()]) } }
      }
      struct Card: View {
        @State var ids: Set<UUID> = []
        var body: some View {
          Text("\(ids.count)").onChange(of: ids.count) { if ids.count == 6 { ids.insert(UUID()) } }
          ForEach(0..<3) { _ in Row(ids: $ids) }
        }
      }
      """#
    expectTexts(["7"], in: "Card()", below: code)
  }

  @Test(arguments: [
    ("Service.shared.starts", "Service.shared.starts += 1"), ("counter", "counter += 1"),
    (#"UserDefaults.standard.integer(forKey: "a")"#, #"UserDefaults.standard.set(1, forKey: "a")"#),
    ("stored", #"UserDefaults.standard.set(1, forKey: "a")"#), ("settings.width", "settings.height += 1"),
  ])
  func aChangeThatSwiftUIWouldNotHearOfMakesNoModelAgain(reading: String, change: String) {
    let screen = #"""
      var counter = 0
      @Observable final class Settings { var width = 0, height = 0 }
      struct Screen: View {
        @AppStorage("b") var stored = 0
        let settings = Settings()
        var body: some View {
          let _ = \#(reading)
          Loading(model: Model()).task { \#(change) }
        }
      }
      """#
    expectTexts(["idle loaded"], in: "Screen()", below: code + "\n" + screen)
  }

  @Test(arguments: [
    ("", "objectWillChange.send()", "1"), ("@Published var other = 0", "other = 1", "1"), ("", "", "0"),
    (#"@AppStorage("a") var stored = 0"#, "stored = 1", "1"),
    ("let objectWillChange = ObservableObjectPublisher()", "objectWillChange.send()", "1"),
  ])
  func aPlainPropertyShowsOnceItsObjectAnnouncesAChange(member: String, announcement: String, text: String) {
    let code = #"""
      final class Counter: ObservableObject {
        var count = 0
        \#(member)
        init() { _ = objectWillChange }
        func add() {
          \#(announcement)
          count += 1
        }
      }
      struct Card: View {
        @StateObject var counter = Counter()
        var body: some View { Text("\(counter.count)").onAppear { counter.add() } }
      }
      """#
    expectTexts([text], in: "Card()", below: code)
  }

  @Test(arguments: ["@StateObject var model = Model()", "@ObservedObject var model = Model()"])
  func aViewHearsOfAnObjectThatItsBodyDoesNotRead(property: String) {
    let card = #"""
      struct Card: View {
        \#(property)
        var body: some View { Text(Service.shared.starts > 5 ? "new" : "old").onAppear(perform: change) }
        func change() {
          Service.shared.starts = 9
          model.objectWillChange.send()
        }
      }
      """#
    expectTexts(["new"], in: "Card()", below: code + "\n" + card)
  }

  @Test func aParentPassesOnWhatItsChildAnnounces() {
    let parent = #"""
      final class Parent: ObservableObject {
        let child = Model(loadsAtOnce: true)
        var changes = 0
        var token: AnyCancellable?
        init() {
          token = child.objectWillChange.sink { [weak self] in
            self?.objectWillChange.send()
            self?.changes += 1
          }
        }
      }
      struct Card: View {
        @StateObject var parent = Parent()
        var body: some View { Text("\(parent.changes)") }
      }
      """#
    expectTexts(["1"], in: "Card()", below: code + "\n" + parent)
  }

  @Test(arguments: [
    ("@State var count = 0", "Text(String(count))", "count = 0"),
    ("let settings = Settings()", "Text(String(settings.hits))", "settings.hits = 1"),
    ("let other = Model()", "Text(other.text)", #"other.text = "b""#),
    ("@State var count = 0", "Text(String(count)); Inner(count: $flag).disabled(count > 0)", "count = 1"),
  ])
  func aWriteThatSwiftUIIgnoresMakesNoModelAgain(property: String, content: String, change: String) {
    let screen = #"""
      @Observable final class Settings { @ObservationIgnored var hits = 0 }
      struct Inner: View {
        @Binding var count: Int
        @Environment(\.colorScheme) var scheme
        @AppStorage("a") var stored = 0
        var body: some View { Loading(model: Model()) }
      }
      struct Screen: View {
        @State var flag = 0
        \#(property)
        var body: some View {
          \#(content)
          \#(content.contains("Inner") ? "" : "Loading(model: Model())")
          Color.red.task { try? await Task.sleep(for: .seconds(0.5)); \#(change) }
        }
      }
      """#
    #expect(sketch("Screen()", below: code + "\n" + screen).texts.last == "idle loaded")
  }

  @Test(arguments: [
    """
    final class Names: ObservableObject {
      let objectWillChange = ObservableObjectPublisher()
      var name: String { get { stored } set { objectWillChange.send(); stored = newValue } }
    }
    """,
    #"""
    @Observable final class Names {
      var name: String {
        get { access(keyPath: \.name); return stored }
        set { withMutation(keyPath: \.name) { stored = newValue } }
      }
    }
    """#,
  ])
  func aValueThatIsKeptElsewhereShowsWhenItsObjectSaysSo(model: String) {
    let wrapper = model.contains("ObservableObject") ? "@StateObject" : "@State"
    let card = """
      var stored = "old"
      struct Card: View {
        \(wrapper) var names = Names()
        var body: some View { Text(names.name).onAppear { names.name = "new" } }
      }
      """
    expectTexts(["new"], in: "Card()", below: model + "\n" + card)
  }
}

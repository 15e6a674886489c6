import Testing

/// A card that shows its `stage`, with some modifiers.
private func card(_ modifiers: String, members: String = "") -> String {
  """
  struct Card: View {
    @State var stage = "new"
    \(members)
    var body: some View { Text(stage)\(modifiers) }
  }
  """
}

struct LifeCycleTests {
  @Test func aTaskRunsAfterTheViewHasAppeared() {
    expectTexts(
      ["new, appeared, loaded"], in: "Card()",
      below: card(#".task { stage += ", loaded" }.onAppear { stage += ", appeared" }"#))
  }

  @Test(arguments: [(1, "woken"), (60, "new")])
  func theClockRunsOnlyForAMoment(seconds: Int, text: String) {
    let task = #".task { try? await Task.sleep(for: .seconds(\#(seconds))); stage = "woken" }"#
    expectTexts([text], in: "Card()", below: card(task))
  }

  @Test func aTaskIsCancelledWhenItsIdChanges() {
    let modifiers = """
      .task { query = "b" }.task(id: query) {
        guard (try? await Task.sleep(for: .milliseconds(300))) != nil else { return }
        stage += " searched"
      }
      """
    expectTexts(["new searched"], in: "Card()", below: card(modifiers, members: #"@State var query = "a""#))
  }

  @Test func aViewThatGoesEndsItsTaskAndSaysSo() {
    let modifiers = """
      .task { isLoading = false }.background {
        if isLoading {
          Color.red.onDisappear { stage += " gone" }.task {
            if (try? await Task.sleep(for: .seconds(1))) != nil { stage = "timed out" }
          }
        }
      }
      """
    expectTexts(["new gone"], in: "Card()", below: card(modifiers, members: "@State var isLoading = true"))
  }

  @Test func aChangeIsFollowed() {
    let modifiers = #".onAppear { count = 2 }.onChange(of: count) { old, new in stage = "\(old) to \(new)" }"#
    expectTexts(["0 to 2"], in: "Card()", below: card(modifiers, members: "@State var count = 0"))
  }

  @Test func aPublisherIsHeard() {
    expectTexts(
      ["HEARD"], in: "Card()", below: card(#".onReceive(Just("heard").map { $0.uppercased() }) { stage = $0 }"#))
  }

  @Test func theNetworkFailsAtOnce() {
    let task = """
      .task {
        do { _ = try await URLSession.shared.data(from: URL(string: "https://example.invalid")!) } catch { stage = "offline" }
      }
      """
    expectTexts(["offline"], in: "Card()", below: card(task))
  }

  @Test func aTaskThatCrashesLeavesTheViewAsItAppeared() {
    let drawn = sketch("Card()", below: card(".task { stage = [String]()[0] }"))
    #expect(drawn.texts == ["new"])
    #expect(drawn.notes.map(\.kind) == [.ignored])
  }

  @Test func stateThatAnInitialiserSetsIsKept() {
    let code = """
      struct Card: View {
        @State var title: String
        init() { title = "Set" }
        var body: some View { Text(title) }
      }
      """
    expectTexts(["Set"], in: "Card()", below: code)
  }

  @Test func anUnknownOptionDoesNotCostAThrowingCall() {
    let code = """
      func load() throws -> String {
        let file = FileManager.default.temporaryDirectory.appendingPathComponent("note")
        try Data("Kept".utf8).write(to: file, options: .atomic)
        return try String(contentsOf: file)
      }
      """
    expectTexts(["Kept"], in: "Text(try! load())", below: code)
  }
}

@Test func anAnimationLeavesItsEndAndNoMark() {
  let code = """
    struct Card: View {
      @State var stage = "start"
      let duration = 2.0
      var body: some View {
        Text(stage).onAppear { withAnimation(Animation.linear(duration: duration).repeatForever()) { stage = "end" } }
      }
    }
    """
  expectTexts(["end"], in: "Card()", below: code)
}

@Test func anAnimationsCompletionRunsAfterIt() {
  let story = """
    @Previewable @State var stage = "start"
    Text(stage).onAppear { withAnimation { stage = "end" } completion: { stage += " done" } }
    """
  expectTexts(["end done"], in: story)
}

@Test func anActionThatCannotBeCheckedIsNoted() {
  let drawn = sketch(#"Text("a").onAppear { withAnimation(.easeIn, other: 1) {} }"#, below: "")
  #expect(drawn.notes.map(\.message) == ["`onAppear` is not run, so what it would change is not shown"])
}

@Test func aNotificationCallsTheMethodThatASelectorNames() {
  let listener = """
    final class Listener: NSObject {
      var heard = ""
      @objc func hear(note: Notification) { heard = note.name.rawValue }
    }
    """
  let code = """
    let listener = Listener()
    NotificationCenter.default.addObserver(listener, selector: #selector(Listener.hear), name: .init("a"), object: nil)
    NotificationCenter.default.post(name: .init("a"), object: nil)
    return listener.heard
    """
  expectAnswer("a", from: code, below: listener)
}

import Testing

/// A sketch shows its view after two seconds on the screen.
struct VirtualClockTests {
  private func card(_ modifiers: String) -> String {
    #"""
    struct Card: View {
      @State var count = 0
      let timer = Timer.publish(every: 0.5, on: .main, in: .common).autoconnect()
      var body: some View { Text("\(count)")\#(modifiers) }
    }
    """#
  }

  @Test(arguments: [
    (".onReceive(timer) { _ in count += 1 }", "4"),
    (".onReceive(timer) { _ in count += 1; timer.upstream.connect().cancel() }", "1"),
    (".background { if count < 2 { Color.red.onReceive(timer) { _ in count += 1 } } }", "2"),
    (".onAppear { Timer.scheduledTimer(withTimeInterval: 0.3, repeats: true) { _ in count += 1 } }", "6"),
    (".onAppear { Timer.scheduledTimer(withTimeInterval: 0.3, repeats: false) { _ in count += 1 } }", "1"),
    (".onAppear { Timer.scheduledTimer(withTimeInterval: 3, repeats: true) { _ in count += 1 } }", "0"),
    (".onAppear { Timer.scheduledTimer(withTimeInterval: 1 / 64, repeats: true) { _ in count += 1 } }", "128"),
    (".onAppear { _ = Timer(timeInterval: 0.3, repeats: true) { _ in count += 1 } }", "0"),
    (".task(id: count) { try? await Task.sleep(for: .seconds(0.375)); count += 1 }", "5"),
    (
      ".task { count = 1; try? await Task.sleep(for: .seconds(0.01)); count = 2; "
        + "try? await Task.sleep(for: .seconds(0.01)); count += 1 }.onChange(of: count) { if count == 2 { count = 10 } }",
      "11"
    ),
  ])
  func timersAndTasksRunInThatTime(modifiers: String, count: String) {
    expectTexts([count], in: "Card()", below: card(modifiers))
  }

  @Test func aTimerThatIsTooFastToFollowIsNoted() {
    let code = card(".onAppear { Timer.scheduledTimer(withTimeInterval: 0, repeats: true) { _ in count += 1 } }")
    #expect(sketch("Card()", below: code).notes.map(\.message) == ["its state does not stop changing"])
  }

  @Test func aViewThatComesBackAppearsAgainWithFreshState() {
    let code = #"""
      struct Row: View {
        @State var own = 0
        @Binding var all: Int
        var body: some View { Text("\(own) \(all)").onAppear { own += 1; all += 1 } }
      }
      struct Card: View {
        @State var all = 0
        @State var isShown = true
        var body: some View {
          VStack { if isShown { Row(all: $all) } }.task {
            isShown = false
            try? await Task.sleep(for: .seconds(1))
            isShown = true
          }
        }
      }
      """#
    expectTexts(["1 2"], in: "Card()", below: code)
  }

  @Test func aViewListensToItsLatestPublisher() {
    let code = """
      struct Card: View {
        @State var source = CurrentValueSubject<String, Never>("old")
        @State var text = ""
        var body: some View { Text(text).onReceive(source) { text = $0 }.task { source = CurrentValueSubject("new") } }
      }
      """
    expectTexts(["new"], in: "Card()", below: code)
  }
}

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
  ])
  func timersAndTasksRunInThatTime(modifiers: String, count: String) {
    expectTexts([count], in: "Card()", below: card(modifiers))
  }

  @Test func aTimerThatIsTooFastToFollowIsNoted() {
    let code = card(".onAppear { Timer.scheduledTimer(withTimeInterval: 0, repeats: true) { _ in count += 1 } }")
    #expect(sketch("Card()", below: code).notes.map(\.message) == ["its state does not stop changing"])
  }
}

import Testing

struct ControlledTimeTests {
  @Test func anImmediateClockDoesNotWait() {
    let code =
      #"""
      struct Card: View {
        @Dependency(\.continuousClock) var clock
        @State var text = "waiting"
        var body: some View {
          Text(text).task {
            try? await clock.sleep(for: .seconds(600))
            text = "done"
          }
        }
      }
      """#
    let story = "withDependencies { $0.continuousClock = ImmediateClock() } operation: { Card() }"
    expectTexts(["done"], in: story, below: code)
  }

  @Test func theUsualClockWaits() {
    let code =
      #"""
      struct Card: View {
        @Dependency(\.continuousClock) var clock
        @State var text = "waiting"
        var body: some View {
          Text(text).task { for await _ in clock.timer(interval: .seconds(600)) { text = "done" } }
        }
      }
      """#
    let story = "Card()"
    expectTexts(["waiting"], in: story, below: code)
  }

  @Test func theMainQueueRunsWhatIsScheduled() {
    let code =
      #"""
      struct Card: View {
        @Dependency(\.mainQueue) var queue
        @State var text = "waiting"
        var body: some View { Text(text).onAppear { queue.schedule { text = "done" } } }
      }
      """#
    let story = "Card()"
    expectTexts(["done"], in: story, below: code)
  }
}

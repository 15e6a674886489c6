import Testing

struct RareEnvironmentValuesTests {
  @Test func aStoryIsNotPresented() {
    let code =
      #"""
      struct Card: View {
        @Environment(\.presentationMode) var value
        var body: some View { Text(value.wrappedValue.isPresented ? "Close" : "Root") }
      }
      """#
    let story = "Card()"
    expectTexts(["Root"], in: story, below: code)
  }

  @Test func switchControlIsOff() {
    let code =
      #"""
      struct Card: View {
        @Environment(\.accessibilitySwitchControlEnabled) var value
        var body: some View { Text(value ? "On" : "Off") }
      }
      """#
    let story = "Card()"
    expectTexts(["Off"], in: story, below: code)
  }

  @Test func dismissingASearchDoesNothing() {
    let code =
      #"""
      struct Card: View {
        @Environment(\.dismissSearch) var value
        var body: some View { Text("Search").onAppear { value() } }
      }
      """#
    let story = "Card()"
    expectTexts(["Search"], in: story, below: code)
  }
}

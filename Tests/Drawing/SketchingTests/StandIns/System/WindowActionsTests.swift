import Testing

struct WindowActionsTests {
  @Test func openingAWindowDoesNothing() {
    let code =
      #"""
      struct Card: View {
        @Environment(\.openWindow) var act
        @State var text = "Waiting"
        var body: some View {
          Text(text).onAppear {
            act(value: 3)
            text = "Done"
          }
        }
      }
      """#
    let story = "Card()"
    expectTexts(["Done"], in: story, below: code)
  }

  @Test func dismissingAWindowDoesNothing() {
    let code =
      #"""
      struct Card: View {
        @Environment(\.dismissWindow) var act
        @State var text = "Waiting"
        var body: some View {
          Text(text).onAppear {
            act(id: "main")
            text = "Done"
          }
        }
      }
      """#
    let story = "Card()"
    expectTexts(["Done"], in: story, below: code)
  }

  @Test func openingAWindowByItsNameDoesNothing() {
    let code =
      #"""
      struct Card: View {
        @Environment(\.openWindow) var act
        @State var text = "Waiting"
        var body: some View {
          Text(text).onAppear {
            act(id: "main")
            text = "Done"
          }
        }
      }
      """#
    let story = "Card()"
    expectTexts(["Done"], in: story, below: code)
  }
}

import Catalog
import Testing

private let card = #"struct Card: View { var title = "Plain"; var body: some View { Text(title) } }"#

@Test func aControlChangesOnlyTheFirstCall() {
  let drawn = sketch("VStack { Card(); Card() }", below: card, inputs: ["title": "New"])
  #expect(drawn.texts == ["New", "Plain"])
  #expect(drawn.call == #"Card(title: "New")"#)
}

@Test func aChoiceHoldsWhenTheCallRunsAgain() {
  let screen = """
    struct Screen: View {
      @State private var title = "Before"
      var body: some View { VStack { Text(title); Card(title: title) }.onAppear { title = "After" } }
    }
    """
  #expect(sketch("Screen()", below: card + "\n" + screen, inputs: ["title": "New"]).texts == ["After", "New"])
}

@Test func aBindingIsChangedToAConstant() {
  let card = #"struct Card: View { @Binding var count: Int; var body: some View { Text(verbatim: "\(count)") } }"#
  #expect(sketch("Card(count: .constant(2))", below: card).controls.map(\.value) == ["2"])
  let drawn = sketch("Card(count: .constant(2))", below: card, inputs: ["count": "7"])
  #expect(drawn.texts == ["7"])
  #expect(drawn.call == "Card(count: .constant(7))")
}

@Test func plainInputsGetControlsAndAViewsOwnStateDoesNot() {
  let card = """
    enum Tone { case quiet, loud }
    struct Card: View {
      var tone = Tone.loud
      var gap: CGFloat? = -2.5
      var isOn = true
      var rows = [1]
      @State var isOpen = false
      var body: some View { Text("Hello") }
    }
    """
  let controls = sketch("Card()", below: card).controls
  #expect(controls.map(\.kind) == [.choice(["quiet", "loud"]), .number, .flag])
  #expect(controls.map(\.value) == ["loud", "-2.5", "true"])
}

@Test(arguments: ["300", "-1", "1.5", "many"]) func aChoiceThatTheTypeCannotHoldIsIgnored(_ choice: String) {
  let card = #"struct Card: View { let count: UInt8; var body: some View { Text(verbatim: "\(count)") } }"#
  #expect(sketch("Card(count: 2)", below: card, inputs: ["count": choice]).texts == ["2"])
}

import Testing

struct StoreEffectsTests {
  /// A card that shows the actions which its store has received, after the first has returned an effect.
  private func card(startingWith effect: String) -> String {
    """
    struct Log: Reducer {
      typealias State = String
      func reduce(into state: inout String, action: String) -> Effect<String> {
        state += action
        guard action == "" else { return .none }
        return \(effect)
      }
    }
    struct Card: View {
      let store = Store(initialState: "got ") { Log() }
      var body: some View { Text(store.state).onAppear { store.send("") } }
    }
    """
  }

  @Test func mergedEffectsAllRunAndASentActionComesFirst() {
    let effect = #".merge(.run { await $0("b") }, .send("a"))"#
    expectTexts(["got ab"], in: "Card()", below: card(startingWith: effect))
  }

  @Test func aCancelledEffectSendsNothing() {
    let effect = #".merge(.run { await $0("a") }.cancellable(id: 1), .cancel(id: 1), .send("b"))"#
    expectTexts(["got b"], in: "Card()", below: card(startingWith: effect))
  }

  @Test func anErrorGoesToTheHandler() {
    let effect = #".run { _ in throw URLError(.badURL) } catch: { _, send in await send("error") }"#
    expectTexts(["got error"], in: "Card()", below: card(startingWith: effect))
  }

  @Test func aCancellableEffectRuns() {
    let effect = #".run { send in await send("a") }.cancellable(id: 1, cancelInFlight: true)"#
    expectTexts(["got a"], in: "Card()", below: card(startingWith: effect))
  }

  @Test func concatenatedEffectsRunInOrder() {
    let effect = #".concatenate(.run { await $0("a") }, .send("b"))"#
    expectTexts(["got ab"], in: "Card()", below: card(startingWith: effect))
  }
}

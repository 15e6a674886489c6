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

  @Test func eachRowCancelsOnlyItsOwnEffects() {
    let code =
      #"""
      @Reducer struct Row {
        @ObservableState struct State: Identifiable { let id: Int; var count = 0 }
        enum Action { case appeared, loaded }
        var body: some ReducerOf<Self> {
          Reduce { state, action in
            if action == .loaded { state.count += 1 }
            return action == .loaded ? .none : .run { await $0(.loaded) }.cancellable(id: "load", cancelInFlight: true)
          }
        }
      }
      \#(Samples.rowView)
      @Reducer struct Rows {
        @ObservableState struct State { var rows: IdentifiedArrayOf<Row.State> = [.init(id: 1), .init(id: 2)] }
        enum Action { case rows(IdentifiedActionOf<Row>) }
        var body: some ReducerOf<Self> { EmptyReducer().forEach(\.rows, action: \.rows) { Row() } }
      }
      """#
    let story =
      #"""
      let store = Store(initialState: Rows.State()) { Rows().dependency(\.continuousClock, ImmediateClock()) }
      let _ = store.scope(state: \.rows[id: 1], action: \.rows[id: 1])?.send(.appeared)
      ForEach(store.scope(state: \.rows, action: \.rows)) { RowView(store: $0) }
      """#
    expectTexts(["1", "1"], in: story, below: code)
  }
}

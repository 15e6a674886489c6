import Testing

struct StoreEffectsTests {
  private static let card =
    """
    struct Card: View {
      let store = Store(initialState: "got ") { Log() }
      var body: some View { Text(store.state).onAppear { store.send("") } }
    }
    """

  @Test func mergedEffectsAllRunAndASentActionComesFirst() {
    let code =
      """
      struct Log: Reducer {
        typealias State = String
        func reduce(into state: inout String, action: String) -> Effect<String> {
          state += action
          guard action == "" else { return .none }
          return .merge(.run { await $0("b") }, .send("a"))
        }
      }
      \(Self.card)
      """
    let story = "Card()"
    expectTexts(["got ab"], in: story, below: code)
  }

  @Test func aCancelledEffectSendsNothing() {
    let code =
      """
      struct Log: Reducer {
        typealias State = String
        func reduce(into state: inout String, action: String) -> Effect<String> {
          state += action
          guard action == "" else { return .none }
          return .merge(.run { await $0("a") }.cancellable(id: 1), .cancel(id: 1), .send("b"))
        }
      }
      \(Self.card)
      """
    let story = "Card()"
    expectTexts(["got b"], in: story, below: code)
  }

  @Test func anErrorGoesToTheHandler() {
    let code =
      """
      struct Log: Reducer {
        typealias State = String
        func reduce(into state: inout String, action: String) -> Effect<String> {
          state += action
          guard action == "" else { return .none }
          return .run { _ in throw URLError(.badURL) } catch: { _, send in await send("error") }
        }
      }
      \(Self.card)
      """
    let story = "Card()"
    expectTexts(["got error"], in: story, below: code)
  }

  @Test func aCancellableEffectRuns() {
    let code =
      """
      struct Log: Reducer {
        typealias State = String
        func reduce(into state: inout String, action: String) -> Effect<String> {
          state += action
          guard action == "" else { return .none }
          return .run { send in await send("a") }.cancellable(id: 1, cancelInFlight: true)
        }
      }
      \(Self.card)
      """
    let story = "Card()"
    expectTexts(["got a"], in: story, below: code)
  }

  @Test func concatenatedEffectsRunInOrder() {
    let code =
      """
      struct Log: Reducer {
        typealias State = String
        func reduce(into state: inout String, action: String) -> Effect<String> {
          state += action
          guard action == "" else { return .none }
          return .concatenate(.run { await $0("a") }, .send("b"))
        }
      }
      \(Self.card)
      """
    let story = "Card()"
    expectTexts(["got ab"], in: story, below: code)
  }
}

import Testing

struct StoresTests {
  @Test func anActionRunsTheReducerAndItsEffect() {
    let code =
      """
      @Reducer struct Feature {
        @ObservableState struct State: Equatable { var title = "waiting" }
        enum Action { case appeared, loaded(String) }
        var body: some ReducerOf<Self> {
          Reduce { state, action in
            switch action {
            case .appeared: return .run { send in await send(.loaded("done")) }
            case .loaded(let title):
              state.title = title
              return .none
            }
          }
        }
      }
      struct Card: View {
        let store: StoreOf<Feature>
        var body: some View { Text(store.title).onAppear { store.send(.appeared) } }
      }
      """
    let story = "Card(store: Store(initialState: Feature.State()) { Feature() })"
    expectTexts(["done"], in: story, below: code)
  }

  @Test func plainOptionalAndListedChildrenSendThroughTheirParent() {
    let code =
      #"""
      @Reducer struct Row {
        @ObservableState struct State: Identifiable { let id: Int; var count = 0 }
        enum Action { case appeared }
        func reduce(into state: inout State, action: Action) -> Effect<Action> {
          state.count = state.id * 10
          return .none
        }
      }
      @Reducer struct Feature {
        @ObservableState struct State {
          var first = Row.State(id: 1)
          var second: Row.State? = Row.State(id: 2)
          var rows: IdentifiedArrayOf<Row.State> = [Row.State(id: 3), Row.State(id: 4)]
        }
        enum Action { case first(Row.Action), second(Row.Action), rows(IdentifiedActionOf<Row>) }
        var body: some Reducer<State, Action> {
          Scope(state: \.first, action: \.first) { Row() }
          Reduce { state, action in .none }
            .ifLet(\.second, action: \.second) { Row() }
            .forEach(\.rows, action: \.rows) { Row() }
        }
      }
      struct RowView: View {
        let store: StoreOf<Row>
        var body: some View { Text("\(store.count)").onAppear { store.send(.appeared) } }
      }
      struct Card: View {
        let store: StoreOf<Feature>
        var body: some View {
          RowView(store: store.scope(state: \.first, action: \.first))
          if let store = store.scope(state: \.second, action: \.second) { RowView(store: store) }
          ForEach(store.scope(state: \.rows, action: \.rows)) { RowView(store: $0) }
        }
      }
      """#
    let story = "Card(store: Store(initialState: Feature.State()) { Feature() })"
    expectTexts(["10", "20", "30", "40"], in: story, below: code)
  }

  @Test func aStoresDependenciesReachItsEffects() {
    let code =
      """
      enum NameKey: DependencyKey { static let liveValue = "live" }
      @Reducer struct Feature {
        @ObservableState struct State { var title = "waiting" }
        enum Action { case appeared, loaded(String) }
        func reduce(into state: inout State, action: Action) -> Effect<Action> {
          if case .loaded(let title) = action {
            state.title = title
            return .none
          }
          return .run { send in
            @Dependency(NameKey.self) var name
            await send(.loaded(name))
          }
        }
      }
      struct Card: View {
        let store: StoreOf<Feature>
        var body: some View { Text(store.title).task { await store.send(.appeared).finish() } }
      }
      """
    let story =
      """
      Card(store: Store(initialState: .init()) { Feature() } withDependencies: { $0[NameKey.self] = "mock" })
      """
    expectTexts(["mock"], in: story, below: code)
  }

  @Test func aReducerThatIsNotKnownMarksTheSketchOnceAnActionIsSent() {
    let code = Samples.row.replacing("Reduce {", with: "Analytics()\nReduce {") + "\n" + Samples.rowView
    let drawn = sketch("RowView(store: Store(initialState: Row.State(id: 2)) { Row() })", below: code)
    #expect(drawn.texts == ["20"])
    let note = "`Analytics` is not in the repository or in the interpreter's library, and is taken to change nothing"
    #expect(drawn.notes.map(\.message) == [note])
  }

  @Test func aReducerMayTakeItsTypesFromItsParametersAndItsBody() {
    let code =
      """
      @Reducer struct Logging<State> {
        var body: some Reducer<State, Row.Action> { Reduce { _, _ in .none } }
      }
      \(Samples.row.replacing("Reduce {", with: "Logging<State>()\nReduce {"))
      \(Samples.rowView)
      """
    expectTexts(["20"], in: "RowView(store: Store(initialState: Row.State(id: 2)) { Row() })", below: code)
  }

  @Test func anArgumentThatDoesNotMatterLeavesNoMark() {
    let view = Samples.rowView.replacing(".appeared)", with: ".appeared, animation: .custom(store))")
    expectTexts(
      ["20"], in: "RowView(store: Store(initialState: Row.State(id: 2)) { Row() })", below: Samples.row + "\n" + view)
  }
}

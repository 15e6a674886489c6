import Testing

struct ViewStoresTests {
  @Test func aStoreWithAnEnvironmentHoldsItsState() {
    let code =
      #"""
      struct Form { @BindableState var name = "Ada"; var detail: Int? = 3 }
      enum Change { case detail(Int) }
      struct Card: View {
        let store: Store<Form, Change>
        var body: some View {
          WithViewStore(store) { viewStore in TextField("Name", text: viewStore.binding(\.$name)) }
          IfLetStore(store.scope(state: \.detail, action: Change.detail)) { store in
            WithViewStore(store) { Text("\($0.state)") }
          }
        }
      }
      """#
    let story = "Card(store: Store(initialState: Form(), reducer: formReducer, environment: ()))"
    expectTexts(["Ada", "3"], in: story, below: code)
  }

  @Test func aCasePathMadeWithASlashRoutesActionsToAChild() {
    let code =
      #"""
      \#(Samples.row)
      \#(Samples.rowView)
      struct Feature: Reducer {
        struct State { var row = Row.State(id: 1) }
        enum Action { case row(Row.Action) }
        var body: some ReducerOf<Self> { Scope(state: \.row, action: /Action.row) { Row() } }
      }
      """#
    let story =
      #"""
      let store = Store(initialState: Feature.State()) { Feature() }
      let _ = store.send(.row(.appeared))
      WithViewStore(store, observe: \.row) { Text("\($0.count)") }
      """#
    expectTexts(["10"], in: story, below: code)
  }

  @Test func eachRowGetsAStore() {
    let code =
      #"""
      \#(Samples.row)
      \#(Samples.rowView)
      enum Change { case rows(IdentifiedActionOf<Row>) }
      struct Rows { var rows: IdentifiedArrayOf<Row.State> = [Row.State(id: 1, count: 5), Row.State(id: 2, count: 6)] }
      """#
    let story =
      #"""
      let store = Store<Rows, Change>(initialState: Rows()) {}
      ForEachStore(store.scope(state: \.rows, action: \.rows)) { RowView(store: $0) }
      """#
    expectTexts(["5", "6"], in: story, below: code)
  }
}

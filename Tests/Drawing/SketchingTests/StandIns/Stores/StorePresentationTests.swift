import Testing

struct StorePresentationTests {
  @Test func aPresentedChildIsShownAndItsReducerRuns() {
    let code =
      #"""
      \#(Samples.row)
      \#(Samples.rowView)
      @Reducer struct Feature {
        @ObservableState struct State { @Presents var row: Row.State? }
        enum Action { case row(PresentationAction<Row.Action>) }
        var body: some ReducerOf<Self> { EmptyReducer().ifLet(\.$row, action: \.row) { Row() } }
      }
      struct Card: View {
        @Bindable var store: StoreOf<Feature>
        var body: some View {
          Text("root").sheet(item: $store.scope(state: \.row, action: \.row)) { RowView(store: $0) }
        }
      }
      """#
    let story = "Card(store: Store(initialState: Feature.State(row: Row.State(id: 2))) { Feature() })"
    expectTexts(["root", "20"], in: story, below: code)
  }

  @Test func aStackShowsItsLastScreen() {
    let code =
      #"""
      \#(Samples.row)
      \#(Samples.rowView)
      @Reducer struct Feature {
        @ObservableState struct State { var path = StackState<Row.State>() }
        enum Action { case path(StackActionOf<Row>) }
        var body: some ReducerOf<Self> { EmptyReducer().forEach(\.path, action: \.path) { Row() } }
      }
      struct Card: View {
        @Bindable var store: StoreOf<Feature>
        var body: some View {
          NavigationStack(path: $store.scope(state: \.path, action: \.path)) { Text("root") } destination: { RowView(store: $0) }
        }
      }
      """#
    let story =
      """
      Card(store: Store(initialState: Feature.State(path: StackState([Row.State(id: 1), Row.State(id: 2)]))) { Feature() })
      """
    expectTexts(["20"], in: story, below: code)
  }
}

import Testing

struct StoreBindingsTests {
  @Test func aBindingReadsTheStateAndSettingItRunsTheBindingReducer() {
    let code =
      #"""
      @Reducer struct Feature {
        @ObservableState struct State { var name = "Ada"; var city = "London" }
        enum Action: BindableAction { case binding(BindingAction<State>), cityChanged(String) }
        var body: some ReducerOf<Self> {
          BindingReducer()
          Reduce { state, action in
            switch action {
            case .binding(\.name): state.city = "Arlington"
            default: break
            }
            return .none
          }
        }
      }
      struct Card: View {
        @Perception.Bindable var store: StoreOf<Feature>
        var body: some View {
          WithPerceptionTracking {
            TextField("Name", text: $store.name).onAppear { store.name = "Grace" }
            TextField("City", text: $store.city.sending(\.cityChanged))
          }
        }
      }
      """#
    let story = "Card(store: Store(initialState: Feature.State()) { Feature() })"
    expectTexts(["Grace", "Arlington"], in: story, below: code)
  }

  @Test func aBindingSendsTheActionThatItNames() {
    let code =
      #"""
      @Reducer struct Counter {
        @ObservableState struct State { var count = 0 }
        enum Action { case set(Int) }
        var body: some ReducerOf<Self> {
          Reduce { state, action in
            if case .set(let count) = action { state.count = count * 2 }
            return .none
          }
        }
      }
      struct Setter: View {
        @Binding var count: Int
        var body: some View { Text("\(count)").onAppear { count = 4 } }
      }
      struct Card: View {
        @Bindable var store: StoreOf<Counter>
        var body: some View { Setter(count: $store.count.sending(\.set)) }
      }
      """#
    expectTexts(["8"], in: "Card(store: Store(initialState: Counter.State()) { Counter() })", below: code)
  }
}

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
}

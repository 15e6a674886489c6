import Testing

struct AlertStatesTests {
  @Test func anAlertIsDrawnFromItsState() {
    let code =
      #"""
      @Reducer struct Feature {
        @ObservableState struct State { @Presents var alert: AlertState<Int>? }
        enum Action { case alert(PresentationAction<Int>) }
      }
      struct Card: View {
        @Bindable var store: StoreOf<Feature>
        var body: some View { Text("root").alert($store.scope(state: \.alert, action: \.alert)) }
      }
      """#
    let story =
      """
      let alert: AlertState<Int> = AlertState { TextState("Delete?") } actions: {
        ButtonState(role: .destructive, action: 1) { TextState("Yes") }
      } message: { TextState("For good") }
      Card(store: Store(initialState: Feature.State(alert: alert)) { Feature() })
      """
    expectTexts(["root", "Delete?", "For good", "Yes"], in: story, below: code)
  }
}

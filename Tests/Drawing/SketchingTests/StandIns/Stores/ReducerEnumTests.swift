import Testing

struct ReducerEnumTests {
  private let code =
    #"""
    \#(Samples.row)
    \#(Samples.rowView)
    @Reducer struct Leaving {
      enum Action { case appeared }
      @Dependency(\.dismiss) var dismiss
      var body: some ReducerOf<Self> { Reduce { _, _ in .run { _ in await dismiss() } } }
    }
    @Reducer struct Feature {
      @Reducer enum Screen {
        case row(Row)
        case leaving(Leaving)
        case help
        @ReducerCaseIgnored case note(String)
        case alert(AlertState<Bool>)
      }
      @ObservableState struct State {
        var path = StackState<Screen.State>()
        @Presents var screen: Screen.State?
      }
      enum Action {
        case path(StackActionOf<Screen>)
        case screen(PresentationAction<Screen.Action>)
      }
      var body: some ReducerOf<Self> {
        EmptyReducer().forEach(\.path, action: \.path).ifLet(\.$screen, action: \.screen)
      }
    }
    struct Stack: View {
      @Bindable var store: StoreOf<Feature>
      var body: some View {
        NavigationStack(path: $store.scope(state: \.path, action: \.path)) { Text("root") } destination: { store in
          switch store.case {
          case .row(let store): RowView(store: store)
          case .leaving(let store): Text("leaving").task { store.send(.appeared) }
          case .help: Text("help")
          case .note(let text): Text(text)
          case .alert: EmptyView()
          }
        }
      }
    }
    func store(_ state: Feature.State) -> StoreOf<Feature> { Store(initialState: state) { Feature() } }
    """#

  @Test(arguments: [
    (".row(Row.State(id: 2))", "20"), (".help", "help"), (#".note("hello")"#, "hello"),
    (".leaving(Leaving.State())", "root"),
  ])
  func aStackShowsAndRunsTheCaseOnTop(screen: String, text: String) {
    expectTexts([text], in: "Stack(store: store(Feature.State(path: StackState([\(screen)]))))", below: code)
  }

  @Test(arguments: [
    #"$store.scope(state: \.screen?.row, action: \.screen.row)"#, #"$store.scope(\.$screen, action: \.screen).row"#,
    #".constant(store.scope(state: \.screen?.row, action: \.screen.presented.row))"#,
  ])
  func aSheetSendsItsActionsThroughTwoCases(item: String) {
    let card =
      """
      struct Card: View {
        @Bindable var store: StoreOf<Feature>
        var body: some View { Text("root").sheet(item: \(item)) { RowView(store: $0) } }
      }
      """
    expectTexts(["root", "30"], in: "Card(store: store(.init(screen: .row(.init(id: 3)))))", below: code + "\n" + card)
    expectTexts(["root"], in: "Card(store: store(.init(screen: .help)))", below: code + "\n" + card)
  }

  @Test func anAlertGoesOnceItHasSentAnAction() {
    let story = """
      let store = store(.init(screen: .alert(AlertState { TextState("Sure?") })))
      let _ = store.send(.screen(.presented(.alert(true))))
      Text(store.screen == nil ? "gone" : "shown")
      """
    expectTexts(["gone"], in: story, below: code)
  }
}

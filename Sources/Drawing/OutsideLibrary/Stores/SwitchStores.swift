import Interpreter

/// The views with which the Composable Architecture chose by the case of a store's state before version 1.7.
enum SwitchStores {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "final class _SwitchedStore", of: "ComposableArchitecture",
      """
      let read: () -> Any
      let send: (Any) -> StoreTask
      init<State, Action>(_ store: Store<State, Action>) {
        read = { store.state }
        send = { action in (action as? Action).map { store._send($0) } ?? StoreTask([]) }
      }
      """),
    LibraryTable(
      "extension EnvironmentValues", of: "ComposableArchitecture",
      """
      var _switchedStore: _SwitchedStore? {
        get { _stored("switchedStore", or: nil as _SwitchedStore?) }
        set { _store(newValue, as: "switchedStore") }
      }
      """),
    LibraryTable(
      "struct SwitchStore<State, Action, Content: View>: View", of: "ComposableArchitecture",
      #"""
      let _store: Store<State, Action>
      let _content: (State) -> Content
      init(_ store: Store<State, Action>, @ViewBuilder content: @escaping (State) -> Content) {
        _store = store
        _content = content
      }
      init(_ store: Store<State, Action>, @ViewBuilder content: @escaping () -> Content) {
        _store = store
        _content = { _ in content() }
      }
      var body: some View { _content(_store.state).environment(\._switchedStore, Optional(_SwitchedStore(_store))) }
      """#),
    LibraryTable(
      "struct CaseLet<State, Action, Content: View>: View", of: "ComposableArchitecture",
      #"""
      var _switched = Environment(\._switchedStore)
      let _open: (Any) -> State?
      let _embed: (Action) -> Any
      let _content: (Store<State, Action>) -> Content
      init<Whole, WholeAction>(
        _ path: AnyCasePath<Whole, State>, action: @escaping (Action) -> WholeAction,
        @ViewBuilder then content: @escaping (Store<State, Action>) -> Content
      ) {
        self.init(path._open, action: action, then: content)
      }
      init<Whole, WholeAction>(
        state path: AnyCasePath<Whole, State>, action: @escaping (Action) -> WholeAction,
        @ViewBuilder then content: @escaping (Store<State, Action>) -> Content
      ) {
        self.init(path, action: action, then: content)
      }
      init<Whole, WholeAction>(
        _ open: @escaping (Whole) -> State?, action: @escaping (Action) -> WholeAction,
        @ViewBuilder then content: @escaping (Store<State, Action>) -> Content
      ) {
        _open = { state in (state as? Whole).flatMap(open) }
        _embed = { action($0) }
        _content = content
      }
      var _child: Store<State, Action>? {
        guard let parent = _switched.wrappedValue, let state = _open(parent.read()) else { return nil }
        return Store<State, Action>(_read: { self._open(parent.read()) ?? state }, send: { parent.send(_embed($0)) })
      }
      @ViewBuilder var body: some View {
        if let _child { _content(_child) }
      }
      """#),
    LibraryTable(
      "struct NavigationStackStore: View", of: "ComposableArchitecture",
      #"""
      let body: AnyView
      init<Part, Inner, Root: View, Destination: View>(
        _ path: Store<StackState<Part>, StackAction<Part, Inner>>, @ViewBuilder root: () -> Root,
        @ViewBuilder destination: @escaping (Part) -> Destination
      ) {
        let stack = NavigationStack(path: .constant(path), root: root) { (store: Store<Part, Inner>) in
          destination(store.state).environment(\._switchedStore, Optional(_SwitchedStore(store)))
        }
        body = AnyView(stack)
      }
      """#),
  ]
}

import Interpreter

/// The views with which the Composable Architecture observed a store before version 1.7.
enum ViewStores {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "@dynamicMemberLookup final class ViewStore<State, Action>: ObservableObject", of: "ComposableArchitecture",
      """
      let _store: Store<State, Action>
      init(_ store: Store<State, Action>, removeDuplicates: _Outside = 0) { _store = store }
      init<Whole>(
        _ store: Store<Whole, Action>, observe: @escaping (Whole) -> State, removeDuplicates: _Outside = 0
      ) {
        _store = store.scope(state: observe)
      }
      var state: State { _store.state }
      subscript<Value>(dynamicMember path: KeyPath<State, Value>) -> Value { state[keyPath: path] }
      subscript<Value>(dynamicMember path: WritableKeyPath<State, BindingState<Value>>) -> Binding<Value> {
        binding(path)
      }
      @discardableResult func send(_ action: Action, animation: _Outside = 0) -> StoreTask { _store.send(action) }
      func binding<Value>(get: @escaping (State) -> Value, send: _Outside) -> Binding<Value> {
        Binding<Value>(get: { get(self.state) }, set: { _ in })
      }
      func binding(send: _Outside) -> Binding<State> { binding(get: { $0 }, send: 0) }
      func binding<Value>(_ path: WritableKeyPath<State, BindingState<Value>>) -> Binding<Value> {
        binding(get: { $0[keyPath: path].wrappedValue }, send: 0)
      }
      """),
    LibraryTable(
      "struct WithViewStore<State, Action, Content: View>: View", of: "ComposableArchitecture",
      """
      let _viewStore: ViewStore<State, Action>
      let _content: (ViewStore<State, Action>) -> Content
      init(
        _ store: Store<State, Action>, removeDuplicates: _Outside = 0,
        @ViewBuilder content: @escaping (ViewStore<State, Action>) -> Content
      ) {
        _viewStore = ViewStore<State, Action>(store)
        _content = content
      }
      init<Whole>(
        _ store: Store<Whole, Action>, observe: @escaping (Whole) -> State, removeDuplicates: _Outside = 0,
        @ViewBuilder content: @escaping (ViewStore<State, Action>) -> Content
      ) {
        self.init(store.scope(state: observe), content: content)
      }
      init<Whole, WholeAction>(
        _ store: Store<Whole, WholeAction>, observe: @escaping (Whole) -> State,
        send: @escaping (Action) -> WholeAction,
        @ViewBuilder content: @escaping (ViewStore<State, Action>) -> Content
      ) {
        self.init(store._child(observe, { send($0) }), content: content)
      }
      var body: some View { _content(_viewStore) }
      """),
    LibraryTable(
      "struct IfLetStore: View", of: "ComposableArchitecture",
      """
      let body: AnyView
      init<State, Action, Content: View>(
        _ store: Store<State?, Action>, @ViewBuilder then content: (Store<State, Action>) -> Content
      ) {
        self.init(store, then: content, else: { EmptyView() })
      }
      init<State, Action, Content: View, Other: View>(
        _ store: Store<State?, Action>, @ViewBuilder then content: (Store<State, Action>) -> Content,
        @ViewBuilder else other: () -> Other
      ) {
        let child: Store<State, Action>? = store._optionalChild({ $0 }, { $0 })
        if let child { body = AnyView(content(child)) } else { body = AnyView(other()) }
      }
      init<State, Content: View>(
        _ store: Store<State, _Outside>?, @ViewBuilder then content: (Store<State, _Outside>) -> Content
      ) {
        if let store { body = AnyView(content(store)) } else { body = AnyView(EmptyView()) }
      }
      init<State, Content: View>(
        _ presented: _PresentedStore<State>, @ViewBuilder then content: (Store<State, _Outside>) -> Content
      ) {
        self.init(presented.store, then: content)
      }
      """),
    LibraryTable(
      "struct ForEachStore<State, Action, Content: View>: View", of: "ComposableArchitecture",
      #"""
      let _rows: [Store<State, Action>]
      let _content: (Store<State, Action>) -> Content
      init(_ rows: [Store<State, Action>], @ViewBuilder content: @escaping (Store<State, Action>) -> Content) {
        _rows = rows
        _content = content
      }
      init<ID: Hashable>(
        _ store: Store<IdentifiedArray<ID, State>, (ID, Action)>,
        @ViewBuilder content: @escaping (Store<State, Action>) -> Content
      ) {
        self.init(store._rows(at: \.self) { id, action in (id, action) }, content: content)
      }
      var body: some View { ForEach(_rows) { _content($0) } }
      """#),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        """
        typealias ViewStoreOf<R: Reducer> = ViewStore<R.State, R.Action>
        """),
  ]
}

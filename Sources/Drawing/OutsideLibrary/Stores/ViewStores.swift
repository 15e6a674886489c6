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
      var state: State { _selecting { self._store.state } }
      subscript<Value>(dynamicMember path: KeyPath<State, Value>) -> Value { state[keyPath: path] }
      subscript<Value>(dynamicMember path: WritableKeyPath<State, BindingState<Value>>) -> Binding<Value> {
        binding(path)
      }
      @discardableResult func send(_ action: Action, animation: _Outside = 0) -> StoreTask { _store.send(action) }
      func binding<Value>(get: @escaping (State) -> Value, send make: @escaping (Value) -> Action) -> Binding<Value> {
        Binding<Value>(get: { get(self.state) }, set: { self.send(make($0)) })
      }
      func binding<Value>(get: @escaping (State) -> Value, send action: Action) -> Binding<Value> {
        Binding<Value>(get: { get(self.state) }, set: { _ in self.send(action) })
      }
      func binding(send make: @escaping (State) -> Action) -> Binding<State> { binding(get: { $0 }, send: make) }
      func binding(send action: Action) -> Binding<State> { binding(get: { $0 }, send: action) }
      func binding<Value>(_ path: WritableKeyPath<State, BindingState<Value>>) -> Binding<Value> {
        binding(get: { $0[keyPath: path].wrappedValue }) { value in
          _embed(BindingAction<State>(path) { $0[keyPath: path].wrappedValue = value }, asCase: "binding")!
        }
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
      init<State, Action, Content: View, Other: View>(
        _ store: Store<PresentationState<State>, PresentationAction<Action>>,
        @ViewBuilder then content: (Store<State, Action>) -> Content, @ViewBuilder else other: () -> Other
      ) {
        let optional: Store<State?, Action> = store._child({ $0.wrappedValue }, { .presented($0) })
        self.init(optional, then: content, else: other)
      }
      init<State, Action, Content: View>(
        _ store: Store<PresentationState<State>, PresentationAction<Action>>,
        @ViewBuilder then content: (Store<State, Action>) -> Content
      ) {
        self.init(store, then: content, else: { EmptyView() })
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
      init<ID: Hashable>(
        _ store: Store<IdentifiedArray<ID, State>, IdentifiedAction<ID, Action>>,
        @ViewBuilder content: @escaping (Store<State, Action>) -> Content
      ) {
        self.init(store._rows(at: \.self) { id, action in .element(id: id, action: action) }, content: content)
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

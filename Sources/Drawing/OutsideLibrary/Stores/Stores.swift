import Interpreter

/// The store of the Composable Architecture. A scoped store holds nothing, and reads and sends through its
/// parent.
enum Stores {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "final class _RootStore<State, Action>", of: "ComposableArchitecture",
      """
      var state: State
      let reducer: Reduce<State, Action>
      let dependencies: DependencyValues
      var waiting: [Action] = []
      var isSending = false
      init(_ state: State, _ reducer: Reduce<State, Action>) {
        self.state = state
        self.reducer = reducer
        dependencies = DependencyValues._current
      }
      func send(_ action: Action) -> StoreTask {
        waiting.append(action)
        guard !isSending else { return StoreTask([]) }
        isSending = true
        defer { isSending = false }
        var tasks: [Task<Void, Never>] = []
        while !waiting.isEmpty { tasks += run(waiting.removeFirst()) }
        return StoreTask(tasks)
      }
      /// The reducer works on a copy, so the state outlasts a reducer that cannot be run.
      func run(_ action: Action) -> [Task<Void, Never>] {
        var next = state
        let effect = dependencies._apply { reducer.reduce(into: &next, action: action) }
        if _isKnown(next) { state = next }
        return effect._start(Send<Action> { _ = self.send($0) })
      }
      """),
    LibraryTable(
      "@dynamicMemberLookup final class Store<State, Action>: Identifiable", of: "ComposableArchitecture",
      """
      /// Scoping makes a new store each time, so the store of a row is identified by its row.
      var id = AnyHashable(0)
      let _read: () -> State
      let _send: (Action) -> StoreTask
      init(_read: @escaping () -> State, send: @escaping (Action) -> StoreTask) {
        self._read = _read
        _send = send
      }
      init<R: Reducer>(
        initialState: @autoclosure () -> State, reducer: () -> R,
        withDependencies prepare: ((inout DependencyValues) -> Void)? = nil
      ) where R.State == State, R.Action == Action {
        var values = DependencyValues._current
        prepare?(&values)
        let root = values._apply { _RootStore<State, Action>(initialState(), Reduce<State, Action>(reducer())) }
        _read = { root.state }
        _send = { root.send($0) }
      }
      @_disfavoredOverload convenience init(initialState: State, reducer: () -> Void) {
        self.init(_read: { initialState }, send: { _ in StoreTask([]) })
      }
      @_disfavoredOverload convenience init<R: Reducer>(initialState: State, reducer: R)
      where R.State == State, R.Action == Action {
        self.init(initialState: initialState, reducer: { reducer })
      }
      /// Before version 1.0 a reducer was a struct with an environment. Such a store only holds its state.
      convenience init(initialState: State, reducer: _Outside, environment: _Outside) {
        self.init(_read: { initialState }, send: { _ in StoreTask([]) })
      }
      var state: State { _read() }
      func withState<Result>(_ body: (State) -> Result) -> Result { body(state) }
      @discardableResult func send(_ action: Action, animation: _Outside = 0) -> StoreTask { _send(action) }
      subscript<Value>(dynamicMember path: KeyPath<State, Value>) -> Value { state[keyPath: path] }
      func _child<ChildState, ChildAction>(
        _ read: @escaping (State) -> ChildState, _ embed: @escaping (ChildAction) -> Action?
      ) -> Store<ChildState, ChildAction> {
        Store<ChildState, ChildAction>(
          _read: { read(self.state) }, send: { action in embed(action).map { self._send($0) } ?? StoreTask([]) })
      }
      /// The child keeps its first state once the parent has none for it.
      func _optionalChild<ChildState, ChildAction>(
        _ read: @escaping (State) -> ChildState?, _ embed: @escaping (ChildAction) -> Action?
      ) -> Store<ChildState, ChildAction>? {
        guard let first = read(state) else { return nil }
        return _child({ read($0) ?? first }, embed)
      }
      /// A case key path does not say what type the child's actions have. The view that takes the store says so.
      func scope<Child>(state: KeyPath<State, Child>, action: _CaseKeyPath) -> Store<Child, _Outside> {
        _child({ $0[keyPath: state] }, AnyCasePath<Action, _Outside>(action)._make)
      }
      func scope<Child>(state: KeyPath<State, Child?>, action: _CaseKeyPath) -> Store<Child, _Outside>? {
        _optionalChild({ $0[keyPath: state] }, AnyCasePath<Action, _Outside>(action)._make)
      }
      func scope<ID: Hashable, Child>(
        state: KeyPath<State, IdentifiedArray<ID, Child>>, action: _CaseKeyPath
      ) -> [Store<Child, _Outside>] {
        let path = AnyCasePath<Action, IdentifiedAction<ID, _Outside>>(action)
        return _rows(at: state) { (id: ID, inner: _Outside) in path._make(.element(id: id, action: inner)) }
      }
      func scope<Child>(_ state: KeyPath<State, Child>, action: _CaseKeyPath) -> Store<Child, _Outside> {
        _child({ $0[keyPath: state] }, AnyCasePath<Action, _Outside>(action)._make)
      }
      func scope<Child>(_ state: KeyPath<State, Child?>, action: _CaseKeyPath) -> Store<Child, _Outside>? {
        _optionalChild({ $0[keyPath: state] }, AnyCasePath<Action, _Outside>(action)._make)
      }
      func scope<ID: Hashable, Child>(
        _ state: KeyPath<State, IdentifiedArray<ID, Child>>, action: _CaseKeyPath
      ) -> [Store<Child, _Outside>] {
        let path = AnyCasePath<Action, IdentifiedAction<ID, _Outside>>(action)
        return _rows(at: state) { (id: ID, inner: _Outside) in path._make(.element(id: id, action: inner)) }
      }
      func _rows<ID: Hashable, Child, ChildAction>(
        at rows: KeyPath<State, IdentifiedArray<ID, Child>>, embed: @escaping (ID, ChildAction) -> Action?
      ) -> [Store<Child, ChildAction>] {
        state[keyPath: rows].ids.compactMap { id -> Store<Child, ChildAction>? in
          let row: Store<Child, ChildAction>? =
            _optionalChild({ $0[keyPath: rows][id: id] }, { embed(id, $0) })
          row?.id = AnyHashable(id)
          return row
        }
      }
      @_disfavoredOverload func scope<ChildState, ChildAction>(
        state: @escaping (State) -> ChildState, action: @escaping (ChildAction) -> Action
      ) -> Store<ChildState, ChildAction> {
        _child(state, { action($0) })
      }
      func scope<ChildState>(state: @escaping (State) -> ChildState) -> Store<ChildState, Action> {
        _child(state, { $0 })
      }
      var actionless: Store<State, Never> { _child({ $0 }, { _ in nil }) }
      var stateless: Store<Void, Action> { _child({ _ in () }, { $0 }) }
      """),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        """
        typealias StoreOf<R: Reducer> = Store<R.State, R.Action>
        """),
  ]
}

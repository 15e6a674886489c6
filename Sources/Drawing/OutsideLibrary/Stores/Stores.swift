import Interpreter

/// The store of the Composable Architecture. A scoped store holds nothing, and reads and sends through its
/// parent.
enum Stores {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "@_observed final class _RootStore<State, Action>", of: "ComposableArchitecture",
      """
      var state: State
      let reducer: Reduce<State, Action>
      var dependencies = DependencyValues._current
      var waiting: [Action] = []
      var isSending = false
      init(_ state: State, _ reducer: Reduce<State, Action>) {
        self.state = state
        self.reducer = reducer
        dependencies._place = [NSObject()]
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
        if _isKnownOrPassedOver(next) { state = next }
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
      @_disfavoredOverload convenience init(
        initialState: @autoclosure () -> State, @ReducerBuilder<State, Action> reducer: () -> Reduce<State, Action>,
        withDependencies prepare: ((inout DependencyValues) -> Void)? = nil
      ) {
        self.init(initialState: initialState(), reducer: { reducer() }, withDependencies: prepare)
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
      @discardableResult func send(_ action: Action, animation: _Outside = 0, transaction: _Outside = 0) -> StoreTask {
        _send(action)
      }
      subscript<Value>(dynamicMember path: KeyPath<State, Value>) -> Value { _selecting { self.state[keyPath: path] } }
      func _child<Part, Inner>(
        _ read: @escaping (State) -> Part, _ embed: @escaping (Inner) -> Action
      ) -> Store<Part, Inner> {
        Store<Part, Inner>(_read: { read(self.state) }, send: { self._send(embed($0)) })
      }
      /// The child keeps its first state once the parent has none for it.
      func _optionalChild<Part, Inner>(
        _ read: @escaping (State) -> Part?, _ embed: @escaping (Inner) -> Action
      ) -> Store<Part, Inner>? {
        guard let first = read(state) else { return nil }
        return _child({ read($0) ?? first }, embed)
      }
      func _child<Part, Inner>(in part: CaseKeyPath<State, Part>, action: CaseKeyPath<Action, Inner>) -> Store<Part, Inner> {
        _optionalChild(AnyCasePath<State, Part>(part)._open, AnyCasePath<Action, Inner>(action)._make)!
      }
      func _rows<ID: Hashable, Part, Inner>(
        at rows: KeyPath<State, IdentifiedArray<ID, Part>>, embed: @escaping (ID, Inner) -> Action
      ) -> [Store<Part, Inner>] {
        state[keyPath: rows].ids.compactMap { id -> Store<Part, Inner>? in
          let row: Store<Part, Inner>? = _optionalChild({ $0[keyPath: rows][id: id] }, { embed(id, $0) })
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
      var actionless: Store<State, Never> { _child({ $0 }, { _ in fatalError() }) }
      var stateless: Store<Void, Action> { _child({ _ in () }, { $0 }) }
      """),
    LibraryTable(
      "extension Store", of: "ComposableArchitecture",
      [
        scope(
          "Part, Inner", state: "Part", action: "Inner", giving: "Store<Part, Inner>",
          "_child({ $0[keyPath: state] }, embed)"),
        scope(
          "Part, Inner", state: "Part?", action: "Inner", giving: "Store<Part, Inner>?",
          "_optionalChild({ $0[keyPath: state] }, embed)"),
        scope(
          "ID: Hashable, Part, Inner", state: "IdentifiedArray<ID, Part>", action: "IdentifiedAction<ID, Inner>",
          giving: "[Store<Part, Inner>]", "_rows(at: state) { id, inner in embed(.element(id: id, action: inner)) }"),
      ].joined(separator: "\n")),
    LibraryTable(
      "extension Store where State: CaseReducerState, State.StateReducer.Action == Action",
      of: "ComposableArchitecture",
      "var `case`: State.StateReducer.CaseScope { State.StateReducer.scope(self) }"),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        """
        typealias StoreOf<R: Reducer> = Store<R.State, R.Action>
        """),
  ]

  /// A method `scope`, with and without its first label.
  ///
  /// - Parameter body: An expression, in which `state` is the key path and `embed` makes the parent's action.
  static func scope(
    _ generics: String, state: String, action: String, giving result: String, where condition: String = "",
    _ body: String
  ) -> String {
    let methods = ["state", "_ state"].map { label in
      """
      func scope<\(generics)>(
        \(label): KeyPath<State, \(state)>, action: CaseKeyPath<Action, \(action)>
      ) -> \(result) \(condition.isEmpty ? "" : "where " + condition) {
        let embed = AnyCasePath<Action, \(action)>(action)._make
        return \(body)
      }
      """
    }
    return methods.joined(separator: "\n")
  }

  /// The same method on each kind of `$store`.
  static func bindingScopes(state: String, action: String, giving result: String, _ body: String) -> [LibraryTable] {
    let source = scope(
      "State, Action, Part, Inner", state: state, action: action, giving: result,
      where: "Value == Store<State, Action>",
      body)
    return ["Bindable", "Binding"].map { LibraryTable("extension \($0)", of: "ComposableArchitecture", source) }
  }
}

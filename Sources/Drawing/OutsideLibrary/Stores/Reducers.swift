import Interpreter

/// The reducers of the Composable Architecture, and the ways to combine them. Each combination is a `Reduce`.
enum Reducers {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol Reducer<State, Action>", of: "ComposableArchitecture",
      """
      associatedtype State
      associatedtype Action
      associatedtype Body = Never
      func reduce(into state: inout State, action: Action) -> Effect<Action>
      @ReducerBodyBuilder var body: Body { get }
      """),
    LibraryTable(
      "extension Reducer", of: "ComposableArchitecture",
      """
      /// The checker cannot learn the types of `Reduce { … }.ifLet(…)` from its place, so a reducer names them
      /// here.
      typealias Reduce = ComposableArchitecture.Reduce<State, Action>
      typealias Scope = ComposableArchitecture.Scope<State, Action>
      typealias EmptyReducer = ComposableArchitecture.EmptyReducer<State, Action>
      typealias CombineReducers = ComposableArchitecture.CombineReducers<State, Action>
      typealias BindingReducer = ComposableArchitecture.BindingReducer<State, Action>
      """),
    LibraryTable(
      "extension Reducer where Body: Reducer, Body.State == State, Body.Action == Action", of: "ComposableArchitecture",
      """
      func reduce(into state: inout State, action: Action) -> Effect<Action> {
        body.reduce(into: &state, action: action)
      }
      """),
    LibraryTable("protocol ObservableState", of: "ComposableArchitecture"),
    LibraryTable(
      "struct Reduce<State, Action>: Reducer", of: "ComposableArchitecture",
      """
      let _reduce: (inout State, Action) -> Effect<Action>
      init(_ reduce: @escaping (inout State, Action) -> Effect<Action>) { _reduce = reduce }
      init<R: Reducer>(_ reducer: R) where R.State == State, R.Action == Action {
        _reduce = { state, action in reducer.reduce(into: &state, action: action) }
      }
      func reduce(into state: inout State, action: Action) -> Effect<Action> { _reduce(&state, action) }
      """),
    LibraryTable(
      "struct EmptyReducer<State, Action>: Reducer", of: "ComposableArchitecture",
      """
      init() {}
      func reduce(into state: inout State, action: Action) -> Effect<Action> { .none }
      """),
    LibraryTable(
      "@resultBuilder enum ReducerBuilder<State, Action>", of: "ComposableArchitecture",
      """
      typealias Part = Reduce<State, Action>
      static func buildExpression<R: Reducer>(_ reducer: R) -> Part where R.State == State, R.Action == Action {
        Part(reducer)
      }
      static func buildExpression(_ part: Part) -> Part { part }
      static func buildBlock(_ parts: Part...) -> Part { buildArray(parts) }
      static func buildOptional(_ part: Part?) -> Part { part ?? buildArray([]) }
      static func buildEither(first part: Part) -> Part { part }
      static func buildEither(second part: Part) -> Part { part }
      static func buildArray(_ parts: [Part]) -> Part {
        Part { state, action in
          var effects: [Effect<Action>] = []
          for part in parts where _isKnown(part) { effects.append(part._reduce(&state, action)) }
          return .merge(effects.filter { _isKnown($0) })
        }
      }
      """),
    LibraryTable(
      "@resultBuilder enum ReducerBodyBuilder", of: "ComposableArchitecture",
      """
      static func buildExpression<R: Reducer>(_ reducer: R) -> Reduce<R.State, R.Action> {
        Reduce<R.State, R.Action>(reducer)
      }
      static func buildBlock<State, Action>(_ parts: Reduce<State, Action>...) -> Reduce<State, Action> {
        ReducerBuilder<State, Action>.buildArray(parts)
      }
      static func buildOptional<State, Action>(_ part: Reduce<State, Action>?) -> Reduce<State, Action> {
        ReducerBuilder<State, Action>.buildOptional(part)
      }
      static func buildEither<Part>(first part: Part) -> Part { part }
      static func buildEither<Part>(second part: Part) -> Part { part }
      """),
    LibraryTable(
      "struct CombineReducers<State, Action>: Reducer", of: "ComposableArchitecture",
      """
      let body: Reduce<State, Action>
      init(@ReducerBuilder<State, Action> _ build: () -> Reduce<State, Action>) { body = build() }
      """),
    LibraryTable(
      "struct Scope<State, Action>: Reducer", of: "ComposableArchitecture",
      """
      let body: Reduce<State, Action>
      init<Child: Reducer>(state: WritableKeyPath<State, Child.State>, action: _CaseKeyPath, child: () -> Child) {
        self.init(state: state, action: AnyCasePath<Action, Child.Action>(action), child: child)
      }
      init<Child: Reducer>(_ state: WritableKeyPath<State, Child.State>, action: _CaseKeyPath, child: () -> Child) {
        self.init(state: state, action: action, child: child)
      }
      init<Child: Reducer>(
        state path: WritableKeyPath<State, Child.State>, action: AnyCasePath<Action, Child.Action>,
        child: () -> Child
      ) {
        let reducer = child()
        body = Reduce<State, Action> { state, outer in
          guard let inner = action._open(outer) else { return .none }
          return reducer.reduce(into: &state[keyPath: path], action: inner)._compactMap(action._make)
        }
      }
      @_disfavoredOverload init<Child: Reducer>(state: _CaseKeyPath, action: _CaseKeyPath, child: () -> Child) {
        body = EmptyReducer<State, Action>().ifCaseLet(state, action: action, then: child)
      }
      """),
    LibraryTable(
      "extension Reducer", of: "ComposableArchitecture",
      """
      func _printChanges(_ printer: _Outside = 0) -> Self { self }
      func signpost(_ prefix: String = "") -> Self { self }
      func transformDependency<Value>(
        _ path: WritableKeyPath<DependencyValues, Value>, transform: @escaping (inout Value) -> Void
      ) -> Reduce<State, Action> {
        Reduce<State, Action> { state, action in
          var values = DependencyValues._current
          transform(&values[keyPath: path])
          return values._apply { self.reduce(into: &state, action: action) }
        }
      }
      func dependency<Value>(
        _ path: WritableKeyPath<DependencyValues, Value>, _ value: Value
      ) -> Reduce<State, Action> {
        transformDependency(path) { $0 = value }
      }
      func onChange<Value: Equatable, R: Reducer>(
        of read: @escaping (State) -> Value, _ make: @escaping (Value, Value) -> R
      ) -> Reduce<State, Action> where R.State == State, R.Action == Action {
        Reduce<State, Action> { state, action in
          let old = read(state)
          let effect = self.reduce(into: &state, action: action)
          let new = read(state)
          return old == new ? effect : effect.merge(with: make(old, new).reduce(into: &state, action: action))
        }
      }
      /// Runs a child before this reducer. The child is skipped while `get` finds no state for it.
      func _after<Child: Reducer>(
        _ child: Child, action path: AnyCasePath<Action, Child.Action>,
        get: @escaping (State) -> Child.State?, set: @escaping (inout State, Child.State) -> Void
      ) -> Reduce<State, Action> {
        Reduce<State, Action> { state, action in
          guard let inner = path._open(action), var childState = get(state) else {
            return self.reduce(into: &state, action: action)
          }
          let effect: Effect<Action> = child.reduce(into: &childState, action: inner)._compactMap(path._make)
          set(&state, childState)
          return effect.merge(with: self.reduce(into: &state, action: action))
        }
      }
      func ifLet<Child: Reducer>(
        _ path: WritableKeyPath<State, Child.State?>, action: _CaseKeyPath, then child: () -> Child
      ) -> Reduce<State, Action> {
        ifLet(path, action: AnyCasePath<Action, Child.Action>(action), then: child)
      }
      func ifLet<Child: Reducer>(
        _ path: WritableKeyPath<State, Child.State?>, action: AnyCasePath<Action, Child.Action>,
        then child: () -> Child
      ) -> Reduce<State, Action> {
        _after(child(), action: action, get: { $0[keyPath: path] }, set: { $0[keyPath: path] = $1 })
      }
      func ifCaseLet<Child: Reducer>(
        _ state: _CaseKeyPath, action: _CaseKeyPath, then child: () -> Child
      ) -> Reduce<State, Action> {
        let path = AnyCasePath<State, Child.State>(state)
        let action = AnyCasePath<Action, Child.Action>(action)
        return _after(child(), action: action, get: path._open, set: { $0 = path.embed($1) })
      }
      func forEach<ID: Hashable, Child: Reducer>(
        _ path: WritableKeyPath<State, IdentifiedArray<ID, Child.State>>, action: _CaseKeyPath, element: () -> Child
      ) -> Reduce<State, Action> {
        let child = element()
        let rows = _Reduce<IdentifiedArray<ID, Child.State>, IdentifiedAction<ID, Child.Action>> { rows, action in
          guard case .element(let id, let inner) = action, let position = rows.index(id: id) else { return .none }
          return child.reduce(into: &rows[position], action: inner).map { .element(id: id, action: $0) }
        }
        return _after(rows, at: path, action: action)
      }
      func _after<Part, Inner>(
        _ child: _Reduce<Part, Inner>, at path: WritableKeyPath<State, Part>, action: _CaseKeyPath
      ) -> Reduce<State, Action> {
        let actions = AnyCasePath<Action, Inner>(action)
        return _after(child, action: actions, get: { $0[keyPath: path] }, set: { $0[keyPath: path] = $1 })
      }
      """),
    LibraryTable(
      "enum IdentifiedAction<ID: Hashable, Action>", of: "ComposableArchitecture",
      "case element(id: ID, action: Action)"),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        """
        typealias ReducerOf<R: Reducer> = Reducer<R.State, R.Action>
        typealias ReducerProtocol = Reducer
        typealias IdentifiedActionOf<R: Reducer> = IdentifiedAction<R.State.ID, R.Action> where R.State: Identifiable
        /// Inside a reducer, `Reduce` always has that reducer's own types.
        typealias _Reduce<State, Action> = Reduce<State, Action>
        """),
  ]
}

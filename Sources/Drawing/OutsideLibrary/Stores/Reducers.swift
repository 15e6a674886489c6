import Interpreter

/// The reducers of the Composable Architecture, and the ways to join them. Each combination is a `Reduce`.
enum Reducers {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol Reducer<State, Action>", of: "ComposableArchitecture",
      """
      associatedtype State
      associatedtype Action
      associatedtype Body = Never
      func reduce(into state: inout State, action: Action) -> Effect<Action>
      @ReducerBuilder<State, Action> var body: Body { get }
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
      static func buildExpression<R: Reducer>(_ reducer: R?) -> Part where R.State == State, R.Action == Action {
        buildOptional(reducer.map { Part($0) })
      }
      static func buildOptional(_ part: Part?) -> Part { part ?? buildArray([]) }
      static func buildEither(first part: Part) -> Part { part }
      static func buildEither(second part: Part) -> Part { part }
      static func buildArray(_ parts: [Part]) -> Part {
        Part { state, action in
          var effects: [Effect<Action>] = []
          for part in parts where _isKnownOrPassedOver(part) { effects.append(part._reduce(&state, action)) }
          return .merge(effects.filter { _isKnownOrPassedOver($0) })
        }
      }
      """),
    LibraryTable(
      "struct CombineReducers<State, Action>: Reducer", of: "ComposableArchitecture",
      """
      let body: Reduce<State, Action>
      init(@ReducerBuilder<State, Action> _ build: () -> Reduce<State, Action>) { body = build() }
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
      /// The checker takes the type from the value, where the key path may want a protocol that it conforms to.
      @_disfavoredOverload
      func dependency<Value>(_ path: WritableKeyPath<DependencyValues, Value>, _ value: Any) -> Reduce<State, Action> {
        transformDependency(path) { $0 = value as! Value }
      }
      func dependency<Key: TestDependencyKey>(_ value: Key) -> Reduce<State, Action> where Key.Value == Key {
        transformDependency(\\.self) { $0[Key.self] = value }
      }
      func onChange<Value: Equatable>(
        of read: @escaping (State) -> Value,
        @ReducerBuilder<State, Action> _ make: @escaping (Value, Value) -> Reduce<State, Action>
      ) -> Reduce<State, Action> {
        Reduce<State, Action> { state, action in
          let old = read(state)
          let effect = self.reduce(into: &state, action: action)
          let new = read(state)
          return old == new ? effect : effect.merge(with: make(old, new).reduce(into: &state, action: action))
        }
      }
      func onChange<Value: Equatable>(
        of read: @escaping (State) -> Value, _ perform: @escaping (Value, inout State) -> Effect<Action>
      ) -> Reduce<State, Action> {
        onChange(of: read) { old, _ in Reduce<State, Action> { state, _ in perform(old, &state) } }
      }
      """),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        """
        typealias ReducerOf<R: Reducer> = Reducer<R.State, R.Action>
        typealias ReducerProtocol = Reducer
        /// Inside a reducer, `Reduce` and `Scope` always have that reducer's own types.
        typealias _Scope<State, Action> = Scope<State, Action>
        typealias _Reduce<State, Action> = Reduce<State, Action>
        """),
  ]
}

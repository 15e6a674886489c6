import Interpreter

/// The reducers of the Composable Architecture that run a child on a part of the state.
enum ChildReducers {
  /// The last parameter of a function that takes a child.
  private static func child(_ label: String) -> String {
    "@ReducerBuilder<Part, Inner> \(label): () -> some Reducer<Part, Inner>"
  }

  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Scope<State, Action>: Reducer", of: "ComposableArchitecture",
      #"""
      let body: _Reduce<State, Action>
      init<Part, Inner>(state: WritableKeyPath<State, Part>, action: AnyCasePath<Action, Inner>, \#(child("child"))) {
        body = EmptyReducer<State, Action>()._after(_Reduce<Part, Inner>(child()), at: state, action: action)
      }
      init<Part, Inner>(state: WritableKeyPath<State, Part>, action: CaseKeyPath<Action, Inner>, \#(child("child"))) {
        self.init(state: state, action: AnyCasePath<Action, Inner>(action), child: child)
      }
      init<Part, Inner>(_ state: WritableKeyPath<State, Part>, action: CaseKeyPath<Action, Inner>, \#(child("_ child"))) {
        self.init(state: state, action: action, child: child)
      }
      init<Part, Inner>(state: AnyCasePath<State, Part>, action: AnyCasePath<Action, Inner>, \#(child("child"))) {
        body = EmptyReducer<State, Action>().ifCaseLet(state, action: action, then: child)
      }
      init<Part, Inner>(state: CaseKeyPath<State, Part>, action: CaseKeyPath<Action, Inner>, \#(child("child"))) {
        body = EmptyReducer<State, Action>().ifCaseLet(state, action: action, then: child)
      }
      """#),
    LibraryTable(
      "extension Reducer", of: "ComposableArchitecture",
      #"""
      /// Runs a child before this reducer. The child is skipped while `get` finds no state for it.
      func _after<Part, Inner>(
        _ child: _Reduce<Part, Inner>, action path: AnyCasePath<Action, Inner>,
        get: @escaping (State) -> Part?, set: @escaping (inout State, Part) -> Void
      ) -> Reduce {
        Reduce { state, action in
          guard let inner = path._open(action), var part = get(state) else {
            return self.reduce(into: &state, action: action)
          }
          let effect: Effect<Action> = child.reduce(into: &part, action: inner).map(path._make)
          set(&state, part)
          return effect.merge(with: self.reduce(into: &state, action: action))
        }
      }
      func _after<Part, Inner>(
        _ child: _Reduce<Part, Inner>, at path: WritableKeyPath<State, Part>, action: AnyCasePath<Action, Inner>
      ) -> Reduce {
        _after(child, action: action, get: { .some($0[keyPath: path]) }, set: { $0[keyPath: path] = $1 })
      }
      func ifLet<Part, Inner>(
        _ path: WritableKeyPath<State, Part?>, action: AnyCasePath<Action, Inner>, \#(child("then child"))
      ) -> Reduce {
        _after(_Reduce<Part, Inner>(child()), action: action, get: { $0[keyPath: path] }, set: { $0[keyPath: path] = $1 })
      }
      func ifLet<Part, Inner>(
        _ path: WritableKeyPath<State, Part?>, action: CaseKeyPath<Action, Inner>, \#(child("then child"))
      ) -> Reduce {
        ifLet(path, action: AnyCasePath<Action, Inner>(action), then: child)
      }
      func ifCaseLet<Part, Inner>(
        _ path: AnyCasePath<State, Part>, action: AnyCasePath<Action, Inner>, \#(child("then child"))
      ) -> Reduce {
        _after(_Reduce<Part, Inner>(child()), action: action, get: path._open, set: { $0 = path._make($1) })
      }
      func ifCaseLet<Part, Inner>(
        _ path: CaseKeyPath<State, Part>, action: CaseKeyPath<Action, Inner>, \#(child("then child"))
      ) -> Reduce {
        ifCaseLet(AnyCasePath<State, Part>(path), action: AnyCasePath<Action, Inner>(action), then: child)
      }
      func forEach<ID: Hashable, Part, Inner>(
        _ path: WritableKeyPath<State, IdentifiedArray<ID, Part>>, action: AnyCasePath<Action, (ID, Inner)>,
        \#(child("element"))
      ) -> Reduce {
        let child = element()
        let rows = _Reduce<IdentifiedArray<ID, Part>, (ID, Inner)> { rows, action in
          guard let position = rows.index(id: action.0) else { return .none }
          let row = child.transformDependency(\._place) { $0 += [AnyHashable(action.0)] }
          return row.reduce(into: &rows[position], action: action.1).map { (action.0, $0) }
        }
        return _after(rows, at: path, action: action)
      }
      func forEach<ID: Hashable, Part, Inner>(
        _ path: WritableKeyPath<State, IdentifiedArray<ID, Part>>,
        action: CaseKeyPath<Action, IdentifiedAction<ID, Inner>>, \#(child("element"))
      ) -> Reduce {
        let row = AnyCasePath<Action, IdentifiedAction<ID, Inner>>(action)
        return forEach(path, action: row.appending(path: IdentifiedAction<ID, Inner>._pair), element: element)
      }
      """#),
    LibraryTable(
      "enum IdentifiedAction<ID: Hashable, Action>", of: "ComposableArchitecture",
      """
      case element(id: ID, action: Action)
      static var _pair: AnyCasePath<IdentifiedAction<ID, Action>, (ID, Action)> {
        AnyCasePath(
          embed: { pair in .element(id: pair.0, action: pair.1) },
          extract: { if case .element(let id, let action) = $0 { (id, action) } else { nil } })
      }
      """),
    CasePaths.conformance(
      of: "IdentifiedAction", generics: "ID, Action", cases: [:],
      others:
        """
        var element: AnyCasePath<IdentifiedAction<ID, Action>, (ID, Action)> { IdentifiedAction<ID, Action>._pair }
        subscript(id id: ID) -> AnyCasePath<IdentifiedAction<ID, Action>, Action> {
          let row = AnyCasePath<(ID, Action), Action>(embed: { (id, $0) }, extract: { $0.0 == id ? $0.1 : nil })
          return element.appending(path: row)
        }
        """),
    LibraryTable(
      "extension _Case", of: "ComposableArchitecture",
      """
      subscript<ID: Hashable, Inner>(id id: ID) -> _Case<Root, Inner> where Value == IdentifiedAction<ID, Inner> {
        _Case<Root, Inner>(_path: _path.appending(path: IdentifiedAction<ID, Inner>.allCasePaths[id: id]))
      }
      """),
    LibraryTable(
      "protocol CaseReducer: Reducer", of: "ComposableArchitecture",
      """
      associatedtype CaseScope
      static var body: _Reduce<State, Action> { get }
      static func scope(_ store: Store<State, Action>) -> CaseScope
      """),
    LibraryTable(
      "extension CaseReducer", of: "ComposableArchitecture",
      """
      func reduce(into state: inout State, action: Action) -> Effect<Action> {
        Self.body.reduce(into: &state, action: action)
      }
      """),
    LibraryTable(
      "protocol CaseReducerState", of: "ComposableArchitecture",
      "associatedtype StateReducer: CaseReducer where StateReducer.State == Self"),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        "typealias IdentifiedActionOf<R: Reducer> = IdentifiedAction<R.State.ID, R.Action> where R.State: Identifiable"),
  ]
}

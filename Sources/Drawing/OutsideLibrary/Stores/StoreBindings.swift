import Interpreter

/// Bindings to the state of a store, which send an action when they are set.
enum StoreBindings {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct BindingAction<Root>", of: "ComposableArchitecture",
      """
      let keyPath: PartialKeyPath<Root>
      let _set: (inout Root) -> Void
      init(_ keyPath: PartialKeyPath<Root>, set: @escaping (inout Root) -> Void) {
        self.keyPath = keyPath
        _set = set
      }
      static func set<Value>(_ path: WritableKeyPath<Root, Value>, _ value: Value) -> BindingAction<Root> {
        BindingAction<Root>(path) { $0[keyPath: path] = value }
      }
      static func ~= <Value>(path: WritableKeyPath<Root, Value>, action: BindingAction<Root>) -> Bool {
        path == action.keyPath
      }
      """),
    LibraryTable("protocol BindableAction", of: "ComposableArchitecture"),
    LibraryTable(
      "protocol ViewAction", of: "ComposableArchitecture",
      """
      associatedtype ViewAction
      static func view(_ action: ViewAction) -> Self
      """),
    LibraryTable(
      "struct BindingReducer<State, Action>: Reducer", of: "ComposableArchitecture",
      """
      let _open: (Action) -> BindingAction<State>?
      init() { _open = { _extract(case: "binding", from: $0) } }
      init<Inner>(action path: CaseKeyPath<Action, Inner>) {
        _open = { action in AnyCasePath<Action, Inner>(path)._open(action).flatMap { _extract(case: "binding", from: $0) } }
      }
      func reduce(into state: inout State, action: Action) -> Effect<Action> {
        _open(action)?._set(&state)
        return .none
      }
      """),
    LibraryTable(
      "@propertyWrapper struct BindingState<Value>", of: "ComposableArchitecture",
      """
      var wrappedValue: Value
      init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
      var projectedValue: BindingState<Value> {
        get { self }
        set { self = newValue }
      }
      """),
    LibraryTable(
      "extension BindingState: Equatable where Value: Equatable", of: "ComposableArchitecture",
      "static func == (lhs: Self, rhs: Self) -> Bool { lhs.wrappedValue == rhs.wrappedValue }"),
    LibraryTable(
      "extension Store where Action: BindableAction", of: "ComposableArchitecture",
      """
      subscript<Value>(dynamicMember path: WritableKeyPath<State, Value>) -> Value {
        get { state[keyPath: path] }
        set { send(_embed(BindingAction<State>.set(path, newValue), asCase: "binding")!) }
      }
      """),
    LibraryTable(
      "extension Store where Action: ViewAction, Action.ViewAction: BindableAction", of: "ComposableArchitecture",
      """
      subscript<Value>(dynamicMember path: WritableKeyPath<State, Value>) -> Value {
        get { state[keyPath: path] }
        set { send(Action.view(_embed(BindingAction<State>.set(path, newValue), asCase: "binding")!)) }
      }
      """),
    LibraryTable(
      "@dynamicMemberLookup struct _StoreMember<Action, Value>", of: "ComposableArchitecture",
      """
      let _read: () -> Value
      let _send: (Action) -> StoreTask
      subscript<Member>(dynamicMember path: KeyPath<Value, Member>) -> _StoreMember<Action, Member> {
        _StoreMember<Action, Member>(_read: { self._read()[keyPath: path] }, _send: _send)
      }
      func sending(_ action: CaseKeyPath<Action, Value>) -> Binding<Value> {
        Binding<Value>(get: _read, set: { _ = self._send(AnyCasePath<Action, Value>(action)._make($0)) })
      }
      """),
    LibraryTable(
      "extension Bindable", of: "ComposableArchitecture",
      """
      @_disfavoredOverload
      subscript<State, Action, Member>(dynamicMember path: KeyPath<State, Member>) -> _StoreMember<Action, Member>
      where Value == Store<State, Action> {
        let store = wrappedValue
        return _StoreMember<Action, Member>(_read: { store.state[keyPath: path] }, _send: store._send)
      }
      """),
    LibraryTable(
      "extension Binding", of: "ComposableArchitecture",
      """
      /// A store whose actions are bindable gives plain bindings, which no longer know its type.
      func sending(_ action: _Outside) -> Binding<Value> {
        Binding<Value>(get: _get, set: { _ in _passOver("the action that a binding sends is not known") })
      }
      """),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        """
        typealias BindableState = BindingState
        """),
    LibraryTable(
      "struct WithPerceptionTracking<Content: View>: View", of: "Perception",
      """
      let _content: () -> Content
      init(@ViewBuilder content: @escaping () -> Content) { _content = content }
      var body: some View { _content() }
      """),
    LibraryTable("enum Perception", of: "Perception", "typealias Bindable = SwiftUI.Bindable"),
  ]
}

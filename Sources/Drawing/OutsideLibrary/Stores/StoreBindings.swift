import Interpreter

/// Bindings to the state of a store. Nobody touches a drawing, so most of them are only read.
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
    LibraryTable("protocol ViewAction", of: "ComposableArchitecture"),
    LibraryTable(
      "struct BindingReducer<State, Action>: Reducer", of: "ComposableArchitecture",
      """
      let _names: [String]
      init() { _names = ["binding"] }
      init(action: _CaseKeyPath) { _names = _CaseNames([])[keyPath: action]._names + ["binding"] }
      func reduce(into state: inout State, action: Action) -> Effect<Action> {
        if let binding = _payload(of: action, at: _names) as? BindingAction<State> { binding._set(&state) }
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
      "extension Store", of: "ComposableArchitecture",
      """
      subscript<Value>(dynamicMember path: WritableKeyPath<State, Value>) -> Value {
        get { state[keyPath: path] }
        set {
          let action: Action? = _embed(BindingAction<State>.set(path, newValue), asCase: "binding")
          if let action { send(action) }
        }
      }
      """),
    LibraryTable(
      "extension Binding", of: "ComposableArchitecture",
      "func sending(_ action: _Outside) -> Binding<Value> { .constant(wrappedValue) }"),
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

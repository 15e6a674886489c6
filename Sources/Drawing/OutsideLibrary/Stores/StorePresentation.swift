import Interpreter

/// The children that a feature of the Composable Architecture presents, as in a sheet or an alert.
enum StorePresentation {
  static let tables: [LibraryTable] =
    [
      LibraryTable(
        "@dynamicMemberLookup @propertyWrapper struct PresentationState<State>", of: "ComposableArchitecture",
        """
        var wrappedValue: State?
        init(wrappedValue: State? = nil) { self.wrappedValue = wrappedValue }
        var projectedValue: PresentationState<State> {
          get { self }
          set { self = newValue }
        }
        """),
      LibraryTable(
        "extension PresentationState where State: CasePathable", of: "ComposableArchitecture",
        """
        subscript<Held>(dynamicMember path: CaseKeyPath<State, Held>) -> PresentationState<Held> {
          PresentationState<Held>(wrappedValue: self[case: path])
        }
        subscript<Held>(case path: CaseKeyPath<State, Held>) -> Held? {
          get { wrappedValue.flatMap(AnyCasePath<State, Held>(path)._open) }
          set { wrappedValue = newValue.map(AnyCasePath<State, Held>(path)._make) }
        }
        """),
      LibraryTable(
        "extension PresentationState: Equatable where State: Equatable", of: "ComposableArchitecture",
        "static func == (lhs: Self, rhs: Self) -> Bool { lhs.wrappedValue == rhs.wrappedValue }"),
      LibraryTable(
        "enum PresentationAction<Action>", of: "ComposableArchitecture",
        """
        case dismiss
        case presented(Action)
        var _presented: Action? { if case .presented(let action) = self { action } else { nil } }
        """),
      CasePaths.conformance(
        of: "PresentationAction", generics: "Action", cases: ["presented": "Action"],
        others:
          """
          var dismiss: AnyCasePath<PresentationAction<Action>, Void> {
            AnyCasePath(embed: { _ in .dismiss }, extract: { $0._presented == nil ? () : nil })
          }
          subscript<Inner>(
            dynamicMember path: CaseKeyPath<Action, Inner>
          ) -> AnyCasePath<PresentationAction<Action>, PresentationAction<Inner>> {
            let inner = AnyCasePath<Action, Inner>(path)
            return AnyCasePath(
              embed: { action in action._presented.map { .presented(inner._make($0)) } ?? .dismiss },
              extract: { action in action._presented.flatMap(inner._open).map { .presented($0) } })
          }
          """),
      LibraryTable(
        "extension Reduce", of: "ComposableArchitecture",
        """
        /// Wraps a child's actions for its parent, to whom the child's `dismiss` dependency sends an action.
        func _reduce<Outer>(
          into state: inout State, action: Action, at place: AnyHashable, wrap: @escaping (Action) -> Outer, dismissal: Outer
        ) -> Effect<Outer> {
          let parent = _Storage<Send<Outer>?>(nil)
          var values = DependencyValues._current
          values.dismiss = DismissEffect { parent.value?._send(dismissal) }
          values.isPresented = true
          values._place += [place]
          let effect = values._apply { self.reduce(into: &state, action: action) }.map(wrap)
          return Effect<Outer>(_start: { send in
            parent.value = send
            return effect._start(send)
          })
        }
        """),
      LibraryTable(
        "extension Reducer", of: "ComposableArchitecture",
        """
        /// An alert goes once it has sent an action, also if it is one case of an enum of destinations.
        func _alert(in state: Any) -> NSObject? {
          if let alert = state as? any _Ephemeral { return alert._identity }
          guard state is any CaseReducerState else { return nil }
          return Mirror(reflecting: state).children.compactMap { ($0.value as? any _Ephemeral)?._identity }.first
        }
        func ifLet<Part, Inner>(
          _ path: WritableKeyPath<State, PresentationState<Part>>, action: AnyCasePath<Action, PresentationAction<Inner>>,
          @ReducerBuilder<Part, Inner> destination: () -> some Reducer<Part, Inner>
        ) -> Reduce {
          let child = _Reduce<Part, Inner>(destination())
          let presented = _Reduce<PresentationState<Part>, PresentationAction<Inner>> { state, action in
            guard let inner = action._presented, var part = state.wrappedValue else { return .none }
            defer { state.wrappedValue = part }
            return child._reduce(into: &part, action: inner, at: path, wrap: { .presented($0) }, dismissal: .dismiss)
          }
          let both = _after(presented, at: path, action: action)
          return Reduce { state, outer in
            let shown = state[keyPath: path].wrappedValue.flatMap { _alert(in: $0) }
            let effect = both.reduce(into: &state, action: outer)
            guard let own = action._open(outer) else { return effect }
            let isAnswered = shown != nil && shown === state[keyPath: path].wrappedValue.flatMap { _alert(in: $0) }
            if own._presented == nil || isAnswered { state[keyPath: path].wrappedValue = nil }
            return effect
          }
        }
        func ifLet<Part, Inner>(
          _ path: WritableKeyPath<State, PresentationState<Part>>, action: CaseKeyPath<Action, PresentationAction<Inner>>,
          @ReducerBuilder<Part, Inner> destination: () -> some Reducer<Part, Inner>
        ) -> Reduce {
          ifLet(path, action: AnyCasePath<Action, PresentationAction<Inner>>(action), destination: destination)
        }
        func ifLet<Part: CaseReducerState>(
          _ path: WritableKeyPath<State, PresentationState<Part>>,
          action: CaseKeyPath<Action, PresentationAction<Part.StateReducer.Action>>
        ) -> Reduce {
          ifLet(path, action: action) { Part.StateReducer.body }
        }
        /// An alert has no reducer.
        @_disfavoredOverload func ifLet<Part, Inner>(
          _ path: WritableKeyPath<State, PresentationState<Part>>, action: CaseKeyPath<Action, PresentationAction<Inner>>
        ) -> Reduce {
          ifLet(path, action: action) { _Reduce<Part, Inner> { _, _ in .none } }
        }
        func ifLet<Part, Inner>(
          _ path: WritableKeyPath<State, PresentationState<Part>>, action: AnyCasePath<Action, PresentationAction<Inner>>
        ) -> Reduce {
          ifLet(path, action: action) { _Reduce<Part, Inner> { _, _ in .none } }
        }
        """),
      LibraryTable(
        "extension Store", of: "ComposableArchitecture",
        """
        func _presented<Part, Inner>(
          _ read: @escaping (State) -> Part?, _ embed: @escaping (PresentationAction<Inner>) -> Action
        ) -> Binding<Store<Part, Inner>?> {
          Binding<Store<Part, Inner>?>(
            get: { self._optionalChild(read, { embed(.presented($0)) }) },
            set: { if $0 == nil, read(self.state) != nil { self.send(embed(.dismiss)) } })
        }
        func _presented<Part, Inner>() -> Binding<Store<Part, Inner>?>
        where State == PresentationState<Part>, Action == PresentationAction<Inner> {
          _presented({ $0.wrappedValue }, { $0 })
        }
        """),
      LibraryTable(
        "extension Store", of: "ComposableArchitecture",
        Stores.scope(
          "Part, Inner", state: "Part?", action: "PresentationAction<Inner>", giving: "Store<Part, Inner>?",
          "_presented({ $0[keyPath: state] }, embed).wrappedValue")),
      LibraryTable(
        "extension Binding", of: "ComposableArchitecture",
        """
        subscript<State: CaseReducerState, Held>(
          dynamicMember path: KeyPath<State.StateReducer.CaseScope.AllCasePaths, AnyCasePath<State.StateReducer.CaseScope, Held>>
        ) -> Binding<Held?> where Value == Store<State, State.StateReducer.Action>?, State.StateReducer.CaseScope: CasePathable {
          let opening = State.StateReducer.CaseScope.allCasePaths[keyPath: path]
          return Binding<Held?>(
            get: { self.wrappedValue.flatMap { opening._open($0.case) } },
            set: { if $0 == nil { self.wrappedValue = nil } })
        }
        """),
      LibraryTable(
        "extension View", of: "ComposableArchitecture",
        ["sheet", "fullScreenCover", "popover", "navigationDestination"].map(presenting).joined(separator: "\n")),
      LibraryTable(globalsOf: "ComposableArchitecture", source: "typealias Presents = PresentationState"),
    ] + bindingScopes

  private static let bindingScopes = [
    (state: "Part?", read: "$0[keyPath: state]"),
    (state: "PresentationState<Part>", read: "$0[keyPath: state].wrappedValue"),
  ].flatMap { state, read in
    Stores.bindingScopes(
      state: state, action: "PresentationAction<Inner>", giving: "Binding<Store<Part, Inner>?>",
      "wrappedValue._presented({ \(read) }, embed)")
  }

  /// The modifiers that took a store before version 1.7. They do what those that take an item do.
  private static func presenting(_ name: String) -> String {
    let last = name == "navigationDestination" ? "destination" : "content"
    return """
      func \(name)<Part, Inner, Content: View>(
        store: Store<PresentationState<Part>, PresentationAction<Inner>>, onDismiss: _Outside = 0,
        @ViewBuilder \(last): @escaping (Store<Part, Inner>) -> Content
      ) -> some View {
        \(name)(item: store._presented()) { \(last)($0) }
      }
      func \(name)<Whole, Outer, Part, Inner, Content: View>(
        store: Store<PresentationState<Whole>, PresentationAction<Outer>>, state: @escaping (Whole) -> Part?,
        action: @escaping (Inner) -> Outer, onDismiss: _Outside = 0,
        @ViewBuilder \(last): @escaping (Store<Part, Inner>) -> Content
      ) -> some View {
        let whole: Store<Whole, Outer>? = store._presented().wrappedValue
        return \(name)(item: .constant(whole?._optionalChild(state, action))) { \(last)($0) }
      }
      """
  }
}

import Interpreter

/// What a feature of the Composable Architecture presents: children in sheets, and screens on a stack.
enum StorePresentation {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "@propertyWrapper struct PresentationState<State>", of: "ComposableArchitecture",
      """
      var wrappedValue: State?
      init(wrappedValue: State? = nil) { self.wrappedValue = wrappedValue }
      var projectedValue: PresentationState<State> {
        get { self }
        set { self = newValue }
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
      """),
    LibraryTable("protocol CaseReducer: Reducer", of: "ComposableArchitecture"),
    LibraryTable(
      "struct StackState<Element>: RandomAccessCollection, RangeReplaceableCollection", of: "ComposableArchitecture",
      """
      typealias Index = Int
      var _elements: [Element] = []
      var ids: [StackElementID] = []
      var _nextID = 0
      init() {}
      var startIndex: Int { 0 }
      var endIndex: Int { _elements.count }
      func index(after position: Int) -> Int { position + 1 }
      func index(before position: Int) -> Int { position - 1 }
      subscript(position: Int) -> Element { _elements[position] }
      subscript(id id: StackElementID) -> Element? { ids.firstIndex(of: id).map { _elements[$0] } }
      mutating func replaceSubrange<C: Collection>(_ range: Range<Int>, with new: C) where C.Element == Element {
        _elements.replaceSubrange(range, with: new)
        ids.replaceSubrange(range, with: Array(_nextID..<_nextID + new.count))
        _nextID += new.count
      }
      mutating func pop(from id: StackElementID) {
        if let position = ids.firstIndex(of: id) { replaceSubrange(position..<endIndex, with: [Element]()) }
      }
      """),
    LibraryTable(
      "extension StackState: Equatable where Element: Equatable", of: "ComposableArchitecture",
      "static func == (lhs: Self, rhs: Self) -> Bool { lhs._elements == rhs._elements }"),
    LibraryTable(
      "enum StackAction<State, Action>", of: "ComposableArchitecture",
      """
      case element(id: StackElementID, action: Action)
      case popFrom(id: StackElementID)
      case push(id: StackElementID, state: State)
      """),
    LibraryTable(
      "extension Reducer", of: "ComposableArchitecture",
      """
      func ifLet<Child: Reducer>(
        _ path: WritableKeyPath<State, PresentationState<Child.State>>, action: _CaseKeyPath,
        destination: () -> Child
      ) -> Reduce {
        let child = destination()
        let presented = _Reduce<PresentationState<Child.State>, PresentationAction<Child.Action>> { state, action in
          guard case .presented(let inner) = action, var childState = state.wrappedValue else { return .none }
          let effect = child.reduce(into: &childState, action: inner)
          state.wrappedValue = childState
          return effect.map { .presented($0) }
        }
        return _after(presented, at: path, action: action).ifLet(path, action: action)
      }
      /// The reducers of an enum of destinations are not run.
      func ifLet<Child>(_ path: WritableKeyPath<State, PresentationState<Child>>, action: _CaseKeyPath) -> Reduce {
        let presentation = AnyCasePath<Action, PresentationAction<_Outside>>(action)
        return Reduce { state, action in
          let effect = self.reduce(into: &state, action: action)
          if case .dismiss? = presentation._open(action) { state[keyPath: path].wrappedValue = nil }
          return effect
        }
      }
      func forEach<Child: Reducer>(
        _ path: WritableKeyPath<State, StackState<Child.State>>, action: _CaseKeyPath, destination: () -> Child
      ) -> Reduce {
        let child = destination()
        let screens = _Reduce<StackState<Child.State>, StackAction<Child.State, Child.Action>> { stack, action in
          guard case .element(let id, let inner) = action, let position = stack.ids.firstIndex(of: id)
          else { return .none }
          return child.reduce(into: &stack._elements[position], action: inner).map { .element(id: id, action: $0) }
        }
        return _after(screens, at: path, action: action)
      }
      /// The reducers of an enum of screens are not run.
      func forEach<Child>(_ path: WritableKeyPath<State, StackState<Child>>, action: _CaseKeyPath) -> Self { self }
      """),
    LibraryTable(
      "extension Store", of: "ComposableArchitecture",
      """
      func _presented<Child>(
        _ read: @escaping (State) -> Child?, _ action: _CaseKeyPath
      ) -> Store<Child, _Outside>? {
        let path = AnyCasePath<Action, PresentationAction<_Outside>>(action)
        return _optionalChild(read, { path._make(.presented($0)) })
      }
      func _top<Child>(
        of stack: KeyPath<State, StackState<Child>>, _ action: _CaseKeyPath
      ) -> Store<Child, _Outside>? {
        guard let id = state[keyPath: stack].ids.last else { return nil }
        let path = AnyCasePath<Action, StackAction<Child, _Outside>>(action)
        return _optionalChild({ $0[keyPath: stack][id: id] }, { path._make(.element(id: id, action: $0)) })
      }
      func scope<Child>(
        state: KeyPath<State, PresentationState<Child>>, action: _CaseKeyPath
      ) -> _PresentedStore<Child> {
        _PresentedStore<Child>(store: _presented({ $0[keyPath: state].wrappedValue }, action))
      }
      func scope<Child>(
        _ state: KeyPath<State, PresentationState<Child>>, action: _CaseKeyPath
      ) -> _PresentedStore<Child> {
        scope(state: state, action: action)
      }
      func scope<Child>(_ state: KeyPath<State, StackState<Child>>, action: _CaseKeyPath) -> _StackTop<Child> {
        scope(state: state, action: action)
      }
      func scope<Child>(state: KeyPath<State, StackState<Child>>, action: _CaseKeyPath) -> _StackTop<Child> {
        _StackTop<Child>(store: _top(of: state, action))
      }
      """),
    LibraryTable("struct _PresentedStore<Child>", of: "ComposableArchitecture", "let store: Store<Child, _Outside>?"),
    LibraryTable("struct _StackTop<Child>", of: "ComposableArchitecture", "let store: Store<Child, _Outside>?"),
    LibraryTable(
      "extension Bindable", of: "ComposableArchitecture",
      """
      func scope<State, Action, Child>(
        state: KeyPath<State, Child?>, action: _CaseKeyPath
      ) -> Binding<Store<Child, _Outside>?> where Value == Store<State, Action> {
        .constant(wrappedValue._presented({ $0[keyPath: state] }, action))
      }
      func scope<State, Action, Child>(
        state: KeyPath<State, PresentationState<Child>>, action: _CaseKeyPath
      ) -> Binding<Store<Child, _Outside>?> where Value == Store<State, Action> {
        .constant(wrappedValue._presented({ $0[keyPath: state].wrappedValue }, action))
      }
      func scope<State, Action, Child>(
        state: KeyPath<State, StackState<Child>>, action: _CaseKeyPath
      ) -> _StackTop<Child> where Value == Store<State, Action> {
        _StackTop<Child>(store: wrappedValue._top(of: state, action))
      }
      func scope<State, Action, Child>(
        _ state: KeyPath<State, Child?>, action: _CaseKeyPath
      ) -> Binding<Store<Child, _Outside>?> where Value == Store<State, Action> {
        .constant(wrappedValue._presented({ $0[keyPath: state] }, action))
      }
      func scope<State, Action, Child>(
        _ state: KeyPath<State, PresentationState<Child>>, action: _CaseKeyPath
      ) -> Binding<Store<Child, _Outside>?> where Value == Store<State, Action> {
        .constant(wrappedValue._presented({ $0[keyPath: state].wrappedValue }, action))
      }
      func scope<State, Action, Child>(
        _ state: KeyPath<State, StackState<Child>>, action: _CaseKeyPath
      ) -> _StackTop<Child> where Value == Store<State, Action> {
        _StackTop<Child>(store: wrappedValue._top(of: state, action))
      }
      """),
    LibraryTable(
      "extension NavigationLink", of: "ComposableArchitecture",
      """
      init<Label: View>(state: _Outside, @ViewBuilder label: () -> Label) { self.init(value: 0, label: label) }
      init(_ title: LocalizedStringKey, state: _Outside) { self.init(title, value: 0) }
      """),
    LibraryTable(
      "extension NavigationStack", of: "ComposableArchitecture",
      """
      init<Child, Root: View, Destination: View>(
        path: _StackTop<Child>, @ViewBuilder root: () -> Root,
        @ViewBuilder destination: @escaping (Store<Child, _Outside>) -> Destination
      ) {
        let content = root()
        self.init(root: { content.navigationDestination(item: .constant(path.store)) { destination($0) } })
      }
      """),
    LibraryTable(
      "extension View", of: "ComposableArchitecture",
      """
      func sheet<Child, Content: View>(
        store: _PresentedStore<Child>, @ViewBuilder content: @escaping (Store<Child, _Outside>) -> Content
      ) -> some View {
        sheet(item: .constant(store.store)) { content($0) }
      }
      func fullScreenCover<Child, Content: View>(
        store: _PresentedStore<Child>, @ViewBuilder content: @escaping (Store<Child, _Outside>) -> Content
      ) -> some View {
        fullScreenCover(item: .constant(store.store)) { content($0) }
      }
      func popover<Child, Content: View>(
        store: _PresentedStore<Child>, @ViewBuilder content: @escaping (Store<Child, _Outside>) -> Content
      ) -> some View {
        popover(item: .constant(store.store)) { content($0) }
      }
      func navigationDestination<Child, Content: View>(
        store: _PresentedStore<Child>, @ViewBuilder destination: @escaping (Store<Child, _Outside>) -> Content
      ) -> some View {
        navigationDestination(item: .constant(store.store)) { destination($0) }
      }
      """),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        """
        typealias Presents = PresentationState
        typealias StackElementID = Int
        typealias StackActionOf<R: Reducer> = StackAction<R.State, R.Action>
        """),
  ]
}

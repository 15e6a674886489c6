import Interpreter

/// The screens that a feature of the Composable Architecture pushes on a navigation stack.
enum StoreStacks {
  static let tables: [LibraryTable] =
    [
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
        subscript(id id: StackElementID) -> Element? {
          get { ids.firstIndex(of: id).map { _elements[$0] } }
          set {
            guard let position = ids.firstIndex(of: id) else { return }
            if let newValue { _elements[position] = newValue } else { remove(at: position) }
          }
        }
        mutating func replaceSubrange<C: Collection>(_ range: Range<Int>, with new: C) where C.Element == Element {
          _elements.replaceSubrange(range, with: new)
          ids.replaceSubrange(range, with: Array(_nextID..<_nextID + new.count))
          _nextID += new.count
        }
        mutating func pop(from id: StackElementID) {
          if let position = ids.firstIndex(of: id) { replaceSubrange(position..<endIndex, with: [Element]()) }
        }
        mutating func pop(to id: StackElementID) {
          if let position = ids.firstIndex(of: id) { replaceSubrange(position + 1..<endIndex, with: [Element]()) }
        }
        """),
      LibraryTable(
        "extension StackState where Element: CasePathable", of: "ComposableArchitecture",
        """
        subscript<Held>(id id: StackElementID, case path: CaseKeyPath<Element, Held>) -> Held? {
          get { self[id: id].flatMap(AnyCasePath<Element, Held>(path)._open) }
          set { self[id: id] = newValue.map(AnyCasePath<Element, Held>(path)._make) }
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
        func forEach<Part, Inner>(
          _ path: WritableKeyPath<State, StackState<Part>>, action: AnyCasePath<Action, StackAction<Part, Inner>>,
          @ReducerBuilder<Part, Inner> destination: () -> some Reducer<Part, Inner>
        ) -> Reduce {
          let child = _Reduce<Part, Inner>(destination())
          let screens = _Reduce<StackState<Part>, StackAction<Part, Inner>> { stack, action in
            if case .push(_, let screen) = action { stack.append(screen) }
            guard case .element(let id, let inner) = action, let position = stack.ids.firstIndex(of: id)
            else { return .none }
            return child._reduce(
              into: &stack._elements[position], action: inner, at: id, wrap: { .element(id: id, action: $0) },
              dismissal: .popFrom(id: id))
          }
          let both = _after(screens, at: path, action: action)
          return Reduce { state, outer in
            let effect = both.reduce(into: &state, action: outer)
            if case .popFrom(let id)? = action._open(outer) { state[keyPath: path].pop(from: id) }
            return effect
          }
        }
        func forEach<Part, Inner>(
          _ path: WritableKeyPath<State, StackState<Part>>, action: CaseKeyPath<Action, StackAction<Part, Inner>>,
          @ReducerBuilder<Part, Inner> destination: () -> some Reducer<Part, Inner>
        ) -> Reduce {
          forEach(path, action: AnyCasePath<Action, StackAction<Part, Inner>>(action), destination: destination)
        }
        func forEach<Part: CaseReducerState>(
          _ path: WritableKeyPath<State, StackState<Part>>,
          action: CaseKeyPath<Action, StackAction<Part, Part.StateReducer.Action>>
        ) -> Reduce {
          forEach(path, action: action) { Part.StateReducer.body }
        }
        """),
      LibraryTable(
        "extension NavigationLink", of: "ComposableArchitecture",
        """
        init<Label: View>(state: _Outside, @ViewBuilder label: () -> Label) { self.init(value: 0, label: label) }
        init(_ title: LocalizedStringKey, state: _Outside) { self.init(title, value: 0) }
        @_disfavoredOverload init<S: StringProtocol>(_ title: S, state: _Outside) { self.init(title, value: 0) }
        """),
      LibraryTable(
        "extension NavigationStack", of: "ComposableArchitecture",
        """
        init<Part, Inner, Root: View, Destination: View>(
          path: Binding<Store<StackState<Part>, StackAction<Part, Inner>>>, @ViewBuilder root: () -> Root,
          @ViewBuilder destination: @escaping (Store<Part, Inner>) -> Destination
        ) {
          let stack = path.wrappedValue
          var top: Store<Part, Inner>? = nil
          if let id = stack.state.ids.last { top = stack._optionalChild({ $0[id: id] }, { .element(id: id, action: $0) }) }
          let content = root()
          self.init(root: { content.navigationDestination(item: .constant(top)) { destination($0) } })
        }
        """),
      LibraryTable(
        globalsOf: "ComposableArchitecture",
        source:
          """
          typealias StackElementID = Int
          typealias StackActionOf<R: Reducer> = StackAction<R.State, R.Action>
          """),
    ]
    + Stores.bindingScopes(
      state: "StackState<Part>", action: "StackAction<Part, Inner>",
      giving: "Binding<Store<StackState<Part>, StackAction<Part, Inner>>>",
      ".constant(wrappedValue._child({ $0[keyPath: state] }, embed))")
}

import Interpreter

/// How views reach SwiftData. A view whose story gives it no container sees an empty one.
enum SwiftDataViews {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "@propertyWrapper struct Query<Element: PersistentModel>: _EnvironmentReader", of: "SwiftData",
      """
      var _values = EnvironmentValues()
      let _descriptor: FetchDescriptor<Element>
      init() { _descriptor = FetchDescriptor() }
      init(_ descriptor: FetchDescriptor<Element>, animation: _Outside = 0, transaction: _Outside = 0) {
        _descriptor = descriptor
      }
      init(
        filter: Predicate<Element>? = nil, sort descriptors: [SortDescriptor<Element>] = [],
        animation: _Outside = 0, transaction: _Outside = 0
      ) {
        _descriptor = FetchDescriptor(predicate: filter, sortBy: descriptors)
      }
      init<Value: Comparable>(
        filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value>, order: SortOrder = .forward,
        animation: _Outside = 0, transaction: _Outside = 0
      ) {
        _descriptor = FetchDescriptor(predicate: filter, sortBy: [SortDescriptor(keyPath, order: order)])
      }
      init<Value: Comparable>(
        filter: Predicate<Element>? = nil, sort keyPath: KeyPath<Element, Value?>, order: SortOrder = .forward,
        animation: _Outside = 0, transaction: _Outside = 0
      ) {
        _descriptor = FetchDescriptor(predicate: filter, sortBy: [SortDescriptor(keyPath, order: order)])
      }
      var modelContext: ModelContext { _values.modelContext }
      var wrappedValue: [Element] {
        _ = modelContext.container._revision.value
        return (try? modelContext.fetch(_descriptor)) ?? []
      }
      """),
    LibraryTable(
      "extension ModelContainer", of: "SwiftData",
      """
      static let _fallback = ModelContainer()
      /// A body that runs again must find the container that it made before, so each is kept by the place of its call.
      static var _madeByViews: [String: ModelContainer] = [:]
      """),
    LibraryTable(
      "extension EnvironmentValues", of: "SwiftData",
      """
      var modelContext: ModelContext {
        get { _stored("modelContext", or: ModelContainer._fallback.mainContext) }
        set { _store(newValue, as: "modelContext") }
      }
      """),
    LibraryTable(
      "extension View", of: "SwiftData",
      #"""
      func modelContext(_ context: ModelContext) -> _View { environment(\.modelContext, context) }
      func modelContainer(_ container: ModelContainer) -> _View { modelContext(container.mainContext) }
      func modelContainer(
        for type: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
        isUndoEnabled: Bool = false, onSetup: (Result<ModelContainer, any Error>) -> Void = { _ in },
        _file: String = #filePath, _line: Int = #line
      ) -> _View {
        modelContainer(for: [type], onSetup: onSetup, _file: _file, _line: _line)
      }
      func modelContainer(
        for types: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
        isUndoEnabled: Bool = false, onSetup: (Result<ModelContainer, any Error>) -> Void = { _ in },
        _file: String = #filePath, _line: Int = #line
      ) -> _View {
        let key = "\(_file):\(_line)"
        if let container = ModelContainer._madeByViews[key] { return modelContainer(container) }
        let container = ModelContainer()
        ModelContainer._madeByViews[key] = container
        onSetup(.success(container))
        return modelContainer(container)
      }
      """#),
  ]
}

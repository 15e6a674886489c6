import Interpreter

/// SwiftData's containers, which start empty and keep their models in memory.
enum SwiftDataStores {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable", of: "SwiftData"),
    LibraryTable(
      "extension PersistentModel", of: "SwiftData",
      """
      var persistentModelID: PersistentIdentifier { PersistentIdentifier(_object: ObjectIdentifier(self)) }
      var id: PersistentIdentifier { persistentModelID }
      var modelContext: ModelContext? { ModelContext._owners[persistentModelID] }
      static func == (lhs: Self, rhs: Self) -> Bool { lhs === rhs }
      func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
      """),
    LibraryTable(
      "struct PersistentIdentifier: Hashable", of: "SwiftData",
      """
      let _object: ObjectIdentifier
      init(_object: ObjectIdentifier) { self._object = _object }
      """),
    LibraryTable(
      "final class Schema", of: "SwiftData",
      """
      struct Version: Hashable {
        let major: Int
        let minor: Int
        let patch: Int
        init(_ major: Int, _ minor: Int, _ patch: Int) {
          self.major = major
          self.minor = minor
          self.patch = patch
        }
      }
      init(_ types: _Outside, version: _Outside = 0) {}
      init(versionedSchema: _Outside) {}
      """),
    LibraryTable(
      "struct ModelConfiguration", of: "SwiftData",
      """
      enum GroupContainer {
        case automatic, none
        case identifier(String)
      }
      enum CloudKitDatabase {
        case automatic, none
        case `private`(String)
      }
      let isStoredInMemoryOnly: Bool
      init(
        _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true,
        groupContainer: GroupContainer = .automatic, cloudKitDatabase: CloudKitDatabase = .automatic
      ) {
        self.isStoredInMemoryOnly = isStoredInMemoryOnly
      }
      init(
        _ name: String? = nil, schema: Schema? = nil, url: URL, allowsSave: Bool = true,
        cloudKitDatabase: CloudKitDatabase = .automatic
      ) {
        isStoredInMemoryOnly = false
      }
      init(for types: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {
        self.isStoredInMemoryOnly = isStoredInMemoryOnly
      }
      """),
    LibraryTable(
      "final class ModelContainer", of: "SwiftData",
      """
      var _saved: [any PersistentModel] = []
      var _contexts: [ModelContext] = []
      /// A `@Query` reads this, and so fetches again when it grows.
      let _revision = _Storage(0)
      /// What each relationship of each model held when it was last looked at.
      var _settled: [PersistentIdentifier: [String: [any PersistentModel]]] = [:]
      lazy var mainContext: ModelContext = {
        let context = ModelContext(self)
        context.autosaveEnabled = true
        return context
      }()
      init() {}
      init(
        for types: any PersistentModel.Type..., migrationPlan: Any? = nil, configurations: ModelConfiguration...
      ) throws {}
      init(for schema: Schema, migrationPlan: Any? = nil, configurations: ModelConfiguration...) throws {}
      init(for schema: Schema, migrationPlan: Any? = nil, configurations: [ModelConfiguration]) throws {}
      """),
    LibraryTable(
      "struct FetchDescriptor<T: PersistentModel>", of: "SwiftData",
      """
      var predicate: Predicate<T>?
      var sortBy: [SortDescriptor<T>]
      var fetchLimit: Int? = nil
      var fetchOffset: Int? = nil
      var includePendingChanges = true
      var propertiesToFetch: [PartialKeyPath<T>] = []
      var relationshipKeyPathsForPrefetching: [PartialKeyPath<T>] = []
      init(predicate: Predicate<T>? = nil, sortBy: [SortDescriptor<T>] = []) {
        self.predicate = predicate
        self.sortBy = sortBy
      }
      """),
    LibraryTable(
      "struct Predicate<Input>", of: "Foundation",
      """
      let _test: (Input) -> Bool
      init(_test: @escaping (Input) -> Bool) { self._test = _test }
      static var `true`: Predicate<Input> { Predicate(_test: { _ in true }) }
      static var `false`: Predicate<Input> { Predicate(_test: { _ in false }) }
      func evaluate(_ input: Input) throws -> Bool { _test(input) }
      """),
    LibraryTable(
      "extension Sequence", of: "Foundation",
      "func filter(_ predicate: Predicate<Element>) throws -> [Element] { filter { predicate._test($0) } }"),
    LibraryTable(
      globalsOf: "Foundation",
      source:
        """
        func _macro_Predicate<Input>(_ body: @escaping (Input) -> Bool) -> Predicate<Input> { Predicate(_test: body) }
        """),
  ]
}

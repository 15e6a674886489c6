import Interpreter

/// Core Data's fetches, in code and in views.
enum CoreDataFetches {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol NSFetchRequestResult", of: "CoreData"),
    LibraryTable(
      "class NSFetchRequest<ResultType>: NSObject", of: "CoreData",
      #"""
      var entityName: String? = nil
      var predicate: NSPredicate? = nil
      var sortDescriptors: [NSSortDescriptor]? = nil
      var fetchLimit = 0
      var fetchOffset = 0
      var fetchBatchSize = 0
      var returnsObjectsAsFaults = true
      var includesPropertyValues = true
      var includesSubentities = true
      var relationshipKeyPathsForPrefetching: [String]? = nil
      var entity: NSEntityDescription? {
        get { entityName.map { NSEntityDescription($0) } }
        set { entityName = newValue?.name }
      }
      override init() { super.init() }
      init(entityName: String) {
        self.entityName = entityName
        super.init()
      }
      func _results(in context: NSManagedObjectContext) -> [ResultType] {
        guard context._store.isKnown else { return _unknown("what a Core Data store holds is not known") }
        var found = context._objects.filter { $0 is ResultType }
        if found.isEmpty { return [] }
        if ["NSManagedObject", "NSFetchRequestResult"].contains(where: "\(ResultType.self)".hasSuffix) {
          found = found.filter { $0.entity.name == entityName }
        }
        if let predicate { found = found.filter { predicate.evaluate(with: $0) } }
        let descriptors = sortDescriptors ?? []
        found.sort { first, second in
          descriptors.map { $0.compare(first, to: second) }.first { $0 != .orderedSame } == .orderedAscending
        }
        let rest = found.dropFirst(fetchOffset).map { $0 as! ResultType }
        return fetchLimit > 0 ? Array(rest.prefix(fetchLimit)) : rest
      }
      """#),
    LibraryTable(
      "extension NSManagedObject", of: "CoreData",
      """
      @_disfavoredOverload static func fetchRequest() -> NSFetchRequest<NSFetchRequestResult> {
        NSFetchRequest<NSFetchRequestResult>(entityName: String(describing: self))
      }
      """),
    LibraryTable(
      "protocol NSFetchedResultsControllerDelegate: AnyObject", of: "CoreData",
      "func controllerDidChangeContent(_ controller: NSFetchedResultsController<NSFetchRequestResult>)"),
    LibraryTable(
      "extension NSFetchedResultsControllerDelegate", of: "CoreData",
      """
      func controllerDidChangeContent(_ controller: NSFetchedResultsController<NSFetchRequestResult>) {
        _passOver("a delegate is not told which of the fetched objects have changed")
      }
      """),
    LibraryTable(
      globalsOf: "CoreData",
      [
        // Objective-C has no generic types at run time, so any controller is one of any result.
        .native("func _erased(_ controller: AnyObject) -> NSFetchedResultsController<NSFetchRequestResult>") { $0[0] }
      ]),
    LibraryTable("enum NSFetchedResultsChangeType: UInt", of: "CoreData", "case insert = 1, delete, move, update"),
    LibraryTable(
      "protocol NSFetchedResultsSectionInfo", of: "CoreData",
      """
      var name: String { get }
      var numberOfObjects: Int { get }
      var objects: [Any]? { get }
      """),
    LibraryTable(
      "struct _FetchedSection: NSFetchedResultsSectionInfo", of: "CoreData",
      """
      let objects: [Any]?
      var name: String { "" }
      var numberOfObjects: Int { objects?.count ?? 0 }
      """),
    LibraryTable(
      "class NSFetchedResultsController<ResultType>: NSObject", of: "CoreData",
      """
      let fetchRequest: NSFetchRequest<ResultType>
      let managedObjectContext: NSManagedObjectContext
      let sectionNameKeyPath: String?
      let cacheName: String?
      weak var delegate: (any NSFetchedResultsControllerDelegate)? = nil
      var _hasFetched = false
      var _seen: [Int] = []
      /// It changes when an object joins the results, leaves them or is edited.
      var _fingerprint: [Int] {
        (fetchedObjects ?? []).map { $0 as! NSManagedObject }.flatMap { [$0.hash, $0._edits] }
      }
      init(
        fetchRequest: NSFetchRequest<ResultType>, managedObjectContext: NSManagedObjectContext,
        sectionNameKeyPath: String?, cacheName: String?
      ) {
        self.fetchRequest = fetchRequest
        self.managedObjectContext = managedObjectContext
        self.sectionNameKeyPath = sectionNameKeyPath
        self.cacheName = cacheName
        super.init()
      }
      func performFetch() throws {
        guard !_hasFetched else { return }
        _hasFetched = true
        managedObjectContext._joinReaders()
        _seen = _fingerprint
        managedObjectContext._watchers.append { [weak self] in
          guard let self, case let now = self._fingerprint, now != self._seen else { return }
          self._seen = now
          self.delegate?.controllerDidChangeContent(_erased(self))
        }
      }
      var fetchedObjects: [ResultType]? {
        _hasFetched ? fetchRequest._results(in: managedObjectContext) : nil
      }
      var sections: [any NSFetchedResultsSectionInfo]? {
        guard let objects = fetchedObjects else { return nil }
        if sectionNameKeyPath == nil { return [_FetchedSection(objects: objects.map { $0 as Any })] }
        if objects.isEmpty { return [] }
        return _unknown("the sections of a fetch are not known")
      }
      func object(at indexPath: IndexPath) -> ResultType {
        sections![indexPath[0]].objects![indexPath[1]] as! ResultType
      }
      """),
    LibraryTable(
      "struct _ManagedObjectContextKey: EnvironmentKey", of: "SwiftUI",
      "static let defaultValue = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)"),
    LibraryTable(
      "extension EnvironmentValues", of: "SwiftUI",
      """
      var managedObjectContext: NSManagedObjectContext {
        get { self[_ManagedObjectContextKey.self] }
        set { self[_ManagedObjectContextKey.self] = newValue }
      }
      """),
    LibraryTable(
      "struct FetchedResults<Result>: RandomAccessCollection", of: "SwiftUI",
      """
      let _objects: [Result]
      let _request: NSFetchRequest<Result>
      let _context: NSManagedObjectContext
      init(_objects: [Result], request: NSFetchRequest<Result>, context: NSManagedObjectContext) {
        self._objects = _objects
        _request = request
        _context = context
      }
      var nsPredicate: NSPredicate? {
        get { _request.predicate }
        nonmutating set {
          _request.predicate = newValue
          _context._revision.value += 1
        }
      }
      var nsSortDescriptors: [NSSortDescriptor] {
        get { _request.sortDescriptors ?? [] }
        nonmutating set {
          _request.sortDescriptors = newValue
          _context._revision.value += 1
        }
      }
      var startIndex: Int { 0 }
      var endIndex: Int { _objects.count }
      subscript(position: Int) -> Result { _objects[position] }
      """),
    LibraryTable(
      "@propertyWrapper struct FetchRequest<Result>: _EnvironmentReader", of: "SwiftUI",
      """
      var _values = EnvironmentValues()
      let _request: NSFetchRequest<Result>
      var _order: [SortDescriptor<Result>] = []
      init(fetchRequest: NSFetchRequest<Result>, animation: Animation? = nil) { _request = fetchRequest }
      init(
        entity: NSEntityDescription, sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil,
        animation: Animation? = nil
      ) {
        _request = NSFetchRequest<Result>()
        _request.entity = entity
        _request.sortDescriptors = sortDescriptors
        _request.predicate = predicate
      }
      init(sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil, animation: Animation? = nil) {
        _request = NSFetchRequest<Result>()
        _request.sortDescriptors = sortDescriptors
        _request.predicate = predicate
      }
      @_disfavoredOverload
      init(sortDescriptors: [SortDescriptor<Result>], predicate: NSPredicate? = nil, animation: Animation? = nil) {
        _request = NSFetchRequest<Result>()
        _request.predicate = predicate
        _order = sortDescriptors
      }
      var wrappedValue: FetchedResults<Result> {
        _ = _values.managedObjectContext._revision.value
        let found = _request._results(in: _values.managedObjectContext)
        let sorted = _order.isEmpty ? found : found.sorted(using: _order)
        return FetchedResults(_objects: sorted, request: _request, context: _values.managedObjectContext)
      }
      """),
  ]
}

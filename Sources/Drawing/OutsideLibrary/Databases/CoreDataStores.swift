import Interpreter

/// Core Data's containers and contexts. A store starts empty, and all of its contexts see the same objects, saved or
/// not.
enum CoreDataStores {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class _ObjectStore", of: "CoreData",
      """
      var objects: [NSManagedObject] = []
      /// It is false once the store may hold an object that is not in `objects`.
      var isKnown = true
      var watchers: [() -> Void] = []
      init() {}
      """),
    LibraryTable(
      "class NSPersistentContainer: NSObject", of: "CoreData",
      """
      let name: String
      let managedObjectModel: NSManagedObjectModel
      let persistentStoreCoordinator: NSPersistentStoreCoordinator
      let viewContext = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)
      var persistentStoreDescriptions = [NSPersistentStoreDescription()]
      init(name: String, managedObjectModel model: NSManagedObjectModel) {
        self.name = name
        managedObjectModel = _isKnown(model) ? model : NSManagedObjectModel()
        persistentStoreCoordinator = NSPersistentStoreCoordinator(managedObjectModel: managedObjectModel)
        super.init()
        viewContext.persistentStoreCoordinator = persistentStoreCoordinator
      }
      convenience init(name: String) { self.init(name: name, managedObjectModel: NSManagedObjectModel()) }
      func loadPersistentStores(completionHandler block: @escaping (NSPersistentStoreDescription, Error?) -> Void) {
        for description in persistentStoreDescriptions {
          persistentStoreCoordinator._open(description.url)
          block(description, nil)
        }
      }
      func newBackgroundContext() -> NSManagedObjectContext {
        let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
        context.persistentStoreCoordinator = persistentStoreCoordinator
        return context
      }
      func performBackgroundTask(_ block: @escaping (NSManagedObjectContext) -> Void) {
        let context = newBackgroundContext()
        context.perform { block(context) }
      }
      func performBackgroundTask<T>(_ block: @escaping (NSManagedObjectContext) throws -> T) async rethrows -> T {
        try block(newBackgroundContext())
      }
      """),
    LibraryTable("class NSPersistentCloudKitContainer: NSPersistentContainer", of: "CoreData"),
    LibraryTable(
      "class NSPersistentCloudKitContainerOptions: NSObject", of: "CoreData",
      """
      let containerIdentifier: String
      init(containerIdentifier: String) {
        self.containerIdentifier = containerIdentifier
        super.init()
      }
      """),
    LibraryTable(
      "class NSPersistentStoreDescription: NSObject", of: "CoreData",
      """
      var url: URL? = nil
      var type = NSSQLiteStoreType
      var configuration: String? = nil
      var isReadOnly = false
      var shouldAddStoreAsynchronously = false
      var shouldMigrateStoreAutomatically = true
      var shouldInferMappingModelAutomatically = true
      var cloudKitContainerOptions: NSPersistentCloudKitContainerOptions? = nil
      override init() { super.init() }
      init(url: URL) {
        self.url = url
        super.init()
      }
      func setOption(_ option: _Outside, forKey key: String) {}
      """),
    LibraryTable("class NSPersistentStore: NSObject", of: "CoreData", "var url: URL? = nil"),
    LibraryTable(
      "class NSPersistentStoreCoordinator: NSObject", of: "CoreData",
      """
      let managedObjectModel: NSManagedObjectModel
      var persistentStores: [NSPersistentStore] = []
      let _store = _ObjectStore()
      init(managedObjectModel model: NSManagedObjectModel) {
        managedObjectModel = model
        super.init()
      }
      /// A store that comes with the app is not empty.
      func _open(_ url: URL?) {
        let store = NSPersistentStore()
        store.url = url
        persistentStores.append(store)
        if _isKnown(url), url?.path.hasPrefix("/App.app/") == true { _store.isKnown = false }
      }
      func addPersistentStore(
        ofType type: String, configurationName: String?, at url: URL?, options: _Outside = 0
      ) throws -> NSPersistentStore {
        _open(url)
        return persistentStores[persistentStores.count - 1]
      }
      func destroyPersistentStore(at url: URL, ofType type: String, options: _Outside = 0) throws {
        _store.objects = []
      }
      """),
    LibraryTable(
      "class NSManagedObjectModel: NSObject", of: "CoreData",
      """
      override init() { super.init() }
      init?(contentsOf url: _Outside) { super.init() }
      static func mergedModel(from bundles: [Bundle]?) -> NSManagedObjectModel? { NSManagedObjectModel() }
      """),
    LibraryTable(
      "enum NSManagedObjectContextConcurrencyType", of: "CoreData",
      "case privateQueueConcurrencyType, mainQueueConcurrencyType"),
    LibraryTable(
      "class NSManagedObjectContext: NSObject", of: "CoreData",
      """
      static var didSaveObjectsNotification: Notification.Name { .NSManagedObjectContextDidSave }
      enum ConcurrencyType { case mainQueue, privateQueue }
      let concurrencyType: NSManagedObjectContextConcurrencyType
      var persistentStoreCoordinator: NSPersistentStoreCoordinator? = nil
      var parent: NSManagedObjectContext? = nil
      var name: String? = nil
      var transactionAuthor: String? = nil
      var undoManager: _Outside? = nil
      var mergePolicy: Any = NSMergePolicy.error
      var automaticallyMergesChangesFromParent = false
      var shouldDeleteInaccessibleFaults = true
      var hasChanges = false
      var _hasPendingChanges = false
      let _own = _ObjectStore()
      var _store: _ObjectStore { parent?._store ?? persistentStoreCoordinator?._store ?? _own }
      init(concurrencyType: NSManagedObjectContextConcurrencyType) {
        self.concurrencyType = concurrencyType
        super.init()
      }
      convenience init(_ type: ConcurrencyType) {
        self.init(concurrencyType: type == .mainQueue ? .mainQueueConcurrencyType : .privateQueueConcurrencyType)
      }
      func insert(_ object: NSManagedObject) {
        guard object.managedObjectContext == nil else { return }
        object.managedObjectContext = self
        _store.objects.append(object)
        _noteChange()
      }
      func delete(_ object: NSManagedObject) {
        guard !object.isDeleted else { return }
        object.isDeleted = true
        _store.objects.removeAll { $0 === object }
        object._followDeletion()
        _noteChange()
      }
      /// Core Data tells of changes at the end of the event that made them, or at a save.
      func _noteChange() {
        hasChanges = true
        if !_hasPendingChanges { DispatchQueue.main.async { self.processPendingChanges() } }
        _hasPendingChanges = true
      }
      func processPendingChanges() {
        guard _hasPendingChanges else { return }
        _hasPendingChanges = false
        for tell in _store.watchers { tell() }
        NotificationCenter.default.post(name: .NSManagedObjectContextObjectsDidChange, object: self)
      }
      func save() throws {
        processPendingChanges()
        guard hasChanges else { return }
        hasChanges = false
        NotificationCenter.default.post(name: .NSManagedObjectContextDidSave, object: self)
      }
      func refreshAllObjects() {}
      func refresh(_ object: NSManagedObject, mergeChanges: Bool) {}
      func obtainPermanentIDs(for objects: [NSManagedObject]) throws {}
      func object(with id: NSManagedObjectID) -> NSManagedObject { id._object }
      func existingObject(with id: NSManagedObjectID) throws -> NSManagedObject { id._object }
      func fetch<T>(_ request: NSFetchRequest<T>) throws -> [T] { request._results(in: _store) }
      func count<T>(for request: NSFetchRequest<T>) throws -> Int { request._results(in: _store).count }
      func perform(_ block: @escaping () -> Void) { DispatchQueue.main.async { block() } }
      func perform<T>(_ block: @escaping () throws -> T) async rethrows -> T { try block() }
      func performAndWait<T>(_ block: () throws -> T) rethrows -> T { try block() }
      """),
    LibraryTable(
      "class NSMergePolicy: NSObject", of: "CoreData",
      """
      static let error = NSMergePolicy()
      static let overwrite = NSMergePolicy()
      static let rollback = NSMergePolicy()
      static let mergeByPropertyObjectTrump = NSMergePolicy()
      static let mergeByPropertyStoreTrump = NSMergePolicy()
      """),
    LibraryTable(
      globalsOf: "CoreData",
      source:
        """
        let NSSQLiteStoreType = "SQLite"
        let NSInMemoryStoreType = "InMemory"
        let NSPersistentHistoryTrackingKey = "NSPersistentHistoryTrackingKey"
        let NSPersistentStoreRemoteChangeNotificationPostOptionKey =
          "NSPersistentStoreRemoteChangeNotificationOptionKey"
        let NSMigratePersistentStoresAutomaticallyOption = "NSMigratePersistentStoresAutomaticallyOption"
        let NSInferMappingModelAutomaticallyOption = "NSInferMappingModelAutomaticallyOption"
        var NSErrorMergePolicy: NSMergePolicy { .error }
        var NSOverwriteMergePolicy: NSMergePolicy { .overwrite }
        var NSRollbackMergePolicy: NSMergePolicy { .rollback }
        var NSMergeByPropertyObjectTrumpMergePolicy: NSMergePolicy { .mergeByPropertyObjectTrump }
        var NSMergeByPropertyStoreTrumpMergePolicy: NSMergePolicy { .mergeByPropertyStoreTrump }
        """),
    LibraryTable(
      "extension Notification.Name", of: "Foundation",
      """
      static var NSManagedObjectContextDidSave: Notification.Name {
        .init("NSManagingContextDidSaveChangesNotification")
      }
      static var NSManagedObjectContextObjectsDidChange: Notification.Name {
        .init("NSObjectsChangedInManagingContextNotification")
      }
      static var NSPersistentStoreRemoteChange: Notification.Name {
        .init("NSPersistentStoreRemoteChangeNotification")
      }
      """),
  ]
}

import Interpreter

/// Core Data's containers and stores. A store starts empty.
enum CoreDataStores {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class _ObjectStore", of: "CoreData",
      """
      /// The objects that have been saved. Each identifier holds the saved values.
      var identifiers: [NSManagedObjectID] = []
      /// It is false once the store may hold an object that is not listed.
      var isKnown = true
      /// The contexts that have read from it.
      var readers: [NSManagedObjectContext] = []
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
        _store.identifiers = []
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

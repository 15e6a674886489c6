import Interpreter

/// Core Data's contexts. Each has objects of its own, whose changes reach its parent or its store when it saves.
enum ManagedContexts {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum NSManagedObjectContextConcurrencyType", of: "CoreData",
      "case privateQueueConcurrencyType, mainQueueConcurrencyType"),
    LibraryTable("class NSManagedObjectContext: NSObject", of: "CoreData", context),
    LibraryTable("extension NSManagedObjectContext", of: "CoreData", reading),
    LibraryTable("extension NSManagedObjectContext", of: "CoreData", changing),
    LibraryTable("extension NSManagedObjectContext", of: "CoreData", saving),
  ]

  private static let context = """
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
    var _registered: [NSManagedObjectID: NSManagedObject] = [:]
    var _inserted: [NSManagedObject] = []
    var _deleted: [NSManagedObject] = []
    /// The objects with values that are not saved, new ones included.
    var _changed: [NSManagedObject] = []
    var _hasPendingChanges = false
    var _watchers: [() -> Void] = []
    /// A `@FetchRequest` reads this, and so fetches again when it grows.
    let _revision = _Storage(0)
    let _own = _ObjectStore()
    var _store: _ObjectStore { parent?._store ?? persistentStoreCoordinator?._store ?? _own }
    init(concurrencyType: NSManagedObjectContextConcurrencyType) {
      self.concurrencyType = concurrencyType
      super.init()
    }
    convenience init(_ type: ConcurrencyType) {
      self.init(concurrencyType: type == .mainQueue ? .mainQueueConcurrencyType : .privateQueueConcurrencyType)
    }
    func perform(_ block: @escaping () -> Void) { DispatchQueue.main.async { block() } }
    func perform<T>(_ block: @escaping () throws -> T) async rethrows -> T { try block() }
    func performAndWait<T>(_ block: () throws -> T) rethrows -> T { try block() }
    """

  private static let reading = """
    var _identifiers: [NSManagedObjectID] {
      let gone = _deleted.map { $0.objectID }
      return (parent?._identifiers ?? _store.identifiers).filter { !gone.contains($0) } + _inserted.map { $0.objectID }
    }
    var _objects: [NSManagedObject] {
      _joinReaders()
      return _identifiers.map { object(with: $0) }
    }
    func _joinReaders() { if !_store.readers.contains(self) { _store.readers.append(self) } }
    func object(with id: NSManagedObjectID) -> NSManagedObject {
      if let known = _registered[id] { return known }
      let object = id._first!._twin()
      object.objectID = id
      object.managedObjectContext = self
      object._loaded = nil
      object._hasAwoken = false
      _registered[id] = object
      _joinReaders()
      return object
    }
    func existingObject(with id: NSManagedObjectID) throws -> NSManagedObject {
      guard _identifiers.contains(id) else { throw NSError(domain: "NSCocoaErrorDomain", code: 133000) }
      return object(with: id)
    }
    func fetch<T>(_ request: NSFetchRequest<T>) throws -> [T] { request._results(in: self) }
    func count<T>(for request: NSFetchRequest<T>) throws -> Int { request._results(in: self).count }
    func refresh(_ object: NSManagedObject, mergeChanges: Bool) {
      if !mergeChanges { object._changes = _ManagedRecord() }
      if !_inserted.contains(object) { object._loaded = nil }
      object._edits += 1
    }
    func refreshAllObjects() { for object in _registered.values { refresh(object, mergeChanges: true) } }
    func mergeChanges(fromContextDidSave notification: Notification) { _merge() }
    func _merge() {
      refreshAllObjects()
      _noteChange()
    }
    """

  private static let changing = """
    var hasChanges: Bool { !_inserted.isEmpty || !_deleted.isEmpty || !_changed.isEmpty }
    func insert(_ object: NSManagedObject) {
      guard object.managedObjectContext == nil else { return }
      object.managedObjectContext = self
      _registered[object.objectID] = object
      _inserted.append(object)
      _noteChange(to: object)
      _joinReaders()
    }
    func delete(_ object: NSManagedObject) {
      guard !object.isDeleted else { return }
      object.isDeleted = true
      _remove(object)
      object._followDeletion()
    }
    func _remove(_ object: NSManagedObject) {
      if _inserted.contains(object) { _inserted.removeAll { $0 === object } } else { _deleted.append(object) }
      _noteChange()
    }
    func rollback() {
      for object in _changed { object._changes = _ManagedRecord() }
      for object in _deleted { object.isDeleted = false }
      _forgetChanges()
      _noteChange()
    }
    func reset() {
      rollback()
      _registered = [:]
    }
    func _forgetChanges() {
      for object in _changed { object.hasChanges = false }
      _inserted = []
      _deleted = []
      _changed = []
    }
    func _noteChange(to object: NSManagedObject) {
      if !object.hasChanges { _changed.append(object) }
      object.hasChanges = true
      _noteChange()
    }
    /// Core Data tells of changes at the end of the event that made them, or at a save.
    func _noteChange() {
      _revision.value += 1
      if !_hasPendingChanges { DispatchQueue.main.async { self.processPendingChanges() } }
      _hasPendingChanges = true
    }
    func processPendingChanges() {
      guard _hasPendingChanges else { return }
      _hasPendingChanges = false
      for tell in _watchers { tell() }
      NotificationCenter.default.post(name: .NSManagedObjectContextObjectsDidChange, object: self)
    }
    """

  private static let saving = """
    func obtainPermanentIDs(for objects: [NSManagedObject]) throws {}
    func save() throws {
      processPendingChanges()
      guard hasChanges else { return }
      let kept = _changed.filter { !$0.isDeleted }
      for object in kept { object.willSave() }
      for object in kept {
        if _inserted.contains(object) { try object.validateForInsert() } else { try object.validateForUpdate() }
      }
      if kept.contains(where: { $0._isDuplicate(in: self) }) { _passOver("objects that must be unique are not merged") }
      if let parent { _save(kept, to: parent) } else { _saveToStore(kept) }
      for object in kept { object._acceptChanges() }
      _forgetChanges()
      for object in kept { object.didSave() }
      for other in _store.readers where other !== self && other.parent === parent {
        if other.automaticallyMergesChangesFromParent { other._merge() }
      }
      for child in _store.readers where child.parent === self && child.automaticallyMergesChangesFromParent {
        child._merge()
      }
      NotificationCenter.default.post(name: .NSManagedObjectContextDidSave, object: self)
    }
    func _save(_ objects: [NSManagedObject], to parent: NSManagedObjectContext) {
      for object in objects {
        let twin = parent.object(with: object.objectID)
        twin._changes = twin._changes.updated(with: object._changes)
        if _inserted.contains(object) { parent._inserted.append(twin) }
        twin._willChange()
      }
      for twin in _deleted.map({ parent.object(with: $0.objectID) }) {
        twin.isDeleted = true
        parent._remove(twin)
      }
    }
    func _saveToStore(_ objects: [NSManagedObject]) {
      for object in objects { object.objectID._saved = object.objectID._saved.updated(with: object._changes) }
      _store.identifiers = _identifiers
    }
    """
}

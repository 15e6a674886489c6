import Interpreter

/// Core Data's objects, which follow the entities that `DataModel` has written as Swift.
enum ManagedObjects {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct _Entity", module: "CoreData",
      [
        .source(
          """
          let name: String
          let make: (NSEntityDescription, NSManagedObjectContext?) -> NSManagedObject
          let defaults: [String: Any]
          let relationships: [String: (isToMany: Bool, inverse: String?, cascades: Bool)]
          let rules: [_PropertyRule]
          let uniqueKeys: [[String]]
          """),
        .native("static func named(_ name: String) -> _Entity?") { call in
          let property = DataModel.entityPrefix + (try call[0].asString)
          let owner = TypedValue(.type(call.selfType), call.selfType)
          return owner.has(property) ? try owner.get(property).value : .null
        },
      ]),
    LibraryTable(
      "class NSEntityDescription: NSObject", of: "CoreData",
      """
      let _entity: _Entity?
      var name: String?
      /// The name is that of an entity, or of its class.
      init(_ name: String) {
        _entity = _Entity.named(name)
        self.name = _entity?.name ?? name
        super.init()
      }
      static func entity(forEntityName name: String, in context: NSManagedObjectContext) -> NSEntityDescription? {
        NSEntityDescription(name)
      }
      static func insertNewObject(forEntityName name: String, into context: NSManagedObjectContext) -> NSManagedObject {
        let description = NSEntityDescription(name)
        if let entity = description._entity { return entity.make(description, context) }
        context._store.isKnown = false
        return _unknown("no Core Data model in the repository says which class an entity has")
      }
      """),
    LibraryTable(
      "@_observed class NSManagedObject: NSObject, NSFetchRequestResult, ObservableObject", of: "CoreData", object),
    LibraryTable("extension NSManagedObject", of: "CoreData", relating),
    LibraryTable(
      "class NSManagedObjectID: NSObject, NSFetchRequestResult", of: "CoreData",
      """
      /// The object that was made with it. Other contexts make theirs of the same class.
      var _first: NSManagedObject? = nil
      var _saved = _ManagedRecord()
      """),
    LibraryTable(
      "struct _ManagedRecord", of: "CoreData",
      """
      /// Each value is in a `_Storage`, so that one which is not known leaves the others known.
      var attributes: [String: _Storage<Any?>] = [:]
      var related: [String: [NSManagedObjectID]] = [:]
      func updated(with changes: _ManagedRecord) -> _ManagedRecord {
        _ManagedRecord(
          attributes: attributes.merging(changes.attributes) { $1 }, related: related.merging(changes.related) { $1 })
      }
      """),
  ]

  private static let object = #"""
    let entity: NSEntityDescription
    var managedObjectContext: NSManagedObjectContext? = nil
    var isDeleted = false
    var isFault: Bool { false }
    var hasChanges = false
    var _hasAwoken = true
    var _edits = 0
    var objectID = NSManagedObjectID()
    var _changes = _ManagedRecord()
    /// What its parent context or its store held when it was first read. It is nil until then.
    var _loaded: _ManagedRecord? = _ManagedRecord()
    var _base: _ManagedRecord {
      if let _loaded { return _loaded }
      let above = managedObjectContext?.parent?.object(with: objectID)
      _loaded = above.map { $0._base.updated(with: $0._changes) } ?? objectID._saved
      if !_hasAwoken {
        _hasAwoken = true
        awakeFromFetch()
      }
      return _loaded!
    }
    required init(entity: NSEntityDescription, insertInto context: NSManagedObjectContext?) {
      self.entity = entity
      super.init()
      objectID._first = self
      context?.insert(self)
      if context != nil { awakeFromInsert() }
    }
    convenience init(context: NSManagedObjectContext) { self.init(entity: Self.entity(), insertInto: context) }
    class func entity() -> NSEntityDescription { NSEntityDescription(String(describing: self)) }
    func awakeFromInsert() {}
    func awakeFromFetch() {}
    func _twin() -> NSManagedObject { Self.init(entity: entity, insertInto: nil) }
    func willSave() {}
    func didSave() {}
    func validateForInsert() throws { try _validate() }
    func validateForUpdate() throws { try _validate() }
    func _acceptChanges() {
      _loaded = _base.updated(with: _changes)
      _changes = _ManagedRecord()
    }
    func _willChange() {
      _edits += 1
      _ObjectPublishers.made[ObjectIdentifier(self)]?.send()
      managedObjectContext?._noteChange(to: self)
    }
    @_disfavoredOverload func _readManaged<Value>(_ key: String) -> Value { _converted(value(forKey: key)) }
    func _readManaged<Value>(_ key: String) -> Value? { value(forKey: key).map { _converted($0) as Value } }
    func _writeManaged(_ key: String, _ value: Any) { setValue(_content(of: value), forKey: key) }
    func value(forKey key: String) -> Any? {
      if let relationship = entity._entity?.relationships[key] {
        let related = _related(key)
        return relationship.isToMany ? related as Any : related.first.map { $0 as Any }
      }
      if let stored = _changes.attributes[key] ?? _base.attributes[key] { return stored.value }
      if let defaults = entity._entity?.defaults { return defaults[key] }
      _passOver("the Core Data model of `\(type(of: self))` is not in the repository")
      return nil
    }
    func setValue(_ value: Any?, forKey key: String) {
      if entity._entity?.relationships[key] == nil {
        _willChange()
        _changes.attributes[key] = _Storage<Any?>(value)
      } else {
        _relate(key, to: Self._objects(in: value))
      }
    }
    func primitiveValue(forKey key: String) -> Any? { value(forKey: key) }
    func setPrimitiveValue(_ value: Any?, forKey key: String) { setValue(value, forKey: key) }
    func willAccessValue(forKey key: String?) {}
    func didAccessValue(forKey key: String?) {}
    func willChangeValue(forKey key: String) {}
    func didChangeValue(forKey key: String) {}
    """#

  private static let relating = """
    static func _objects(in value: Any?) -> [NSManagedObject] {
      guard let value else { return [] }
      if let collection = value as? any _ManagedCollection { return collection._objects }
      return [value as! NSManagedObject]
    }
    func _related(_ key: String) -> [NSManagedObject] {
      (_changes.related[key] ?? _base.related[key] ?? []).map { managedObjectContext?.object(with: $0) ?? $0._first! }
    }
    /// The other side is changed last, so that it finds this one as it should be and stops there.
    func _relate(_ key: String, to objects: [NSManagedObject]) {
      let before = _related(key)
      _willChange()
      _changes.related[key] = objects.map { $0.objectID }
      guard let inverse = entity._entity?.relationships[key]?.inverse else { return }
      for other in before where !objects.contains(other) { other._remove(self, from: inverse) }
      for other in objects where !before.contains(other) { other._add(self, to: inverse) }
    }
    func _add(_ other: NSManagedObject, to key: String) {
      let held = _related(key)
      guard !held.contains(other) else { return }
      _relate(key, to: entity._entity?.relationships[key]?.isToMany == true ? held + [other] : [other])
    }
    func _remove(_ other: NSManagedObject, from key: String) {
      let held = _related(key)
      if held.contains(other) { _relate(key, to: held.filter { $0 !== other }) }
    }
    /// Runs a method such as `addToTags(_:)`.
    func _performManaged(_ method: String, _ value: Any) {
      for key in entity._entity?.relationships.keys.sorted() ?? [] {
        let suffix = key.prefix(1).uppercased() + key.dropFirst()
        if method == "addTo" + suffix { return Self._objects(in: value).forEach { _add($0, to: key) } }
        if method == "removeFrom" + suffix { return Self._objects(in: value).forEach { _remove($0, from: key) } }
      }
      _passOver("a method that Core Data writes is not known")
    }
    func _followDeletion() {
      for key in entity._entity?.relationships.keys.sorted() ?? [] {
        let related = _related(key)
        _relate(key, to: [])
        guard entity._entity?.relationships[key]?.cascades == true else { continue }
        for other in related { managedObjectContext?.delete(other) }
      }
    }
    """
}

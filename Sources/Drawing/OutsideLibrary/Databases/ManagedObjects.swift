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
    LibraryTable("class NSManagedObject: NSObject, NSFetchRequestResult, ObservableObject", of: "CoreData", object),
    LibraryTable("extension NSManagedObject", of: "CoreData", relating),
    LibraryTable(
      "class NSManagedObjectID: NSObject, NSFetchRequestResult", of: "CoreData",
      """
      let _object: NSManagedObject
      init(_ object: NSManagedObject) {
        _object = object
        super.init()
      }
      override var hash: Int { _object.hash }
      override func isEqual(_ other: Any?) -> Bool { (other as? NSManagedObjectID)?._object === _object }
      """),
  ]

  private static let object = #"""
    let entity: NSEntityDescription
    var managedObjectContext: NSManagedObjectContext? = nil
    var isDeleted = false
    var isFault: Bool { false }
    var objectID: NSManagedObjectID { NSManagedObjectID(self) }
    /// Each value is in a `_Storage`, so that one which is not known leaves the others known.
    var _attributes: [String: _Storage<Any?>] = [:]
    var _related: [String: [NSManagedObject]] = [:]
    init(entity: NSEntityDescription, insertInto context: NSManagedObjectContext?) {
      self.entity = entity
      super.init()
      context?.insert(self)
      if context != nil { awakeFromInsert() }
    }
    convenience init(context: NSManagedObjectContext) { self.init(entity: Self.entity(), insertInto: context) }
    class func entity() -> NSEntityDescription { NSEntityDescription(String(describing: self)) }
    func awakeFromInsert() {}
    func awakeFromFetch() {}
    @_disfavoredOverload func _readManaged<Value>(_ key: String) -> Value { _converted(value(forKey: key)) }
    func _readManaged<Value>(_ key: String) -> Value? { value(forKey: key).map { _converted($0) as Value } }
    func _writeManaged(_ key: String, _ value: Any) { setValue(_content(of: value), forKey: key) }
    func value(forKey key: String) -> Any? {
      if let relationship = entity._entity?.relationships[key] {
        let related = _related[key] ?? []
        return relationship.isToMany ? related as Any : related.first.map { $0 as Any }
      }
      if let stored = _attributes[key] { return stored.value }
      if let defaults = entity._entity?.defaults { return defaults[key] }
      _passOver("the Core Data model of `\(type(of: self))` is not in the repository")
      return nil
    }
    func setValue(_ value: Any?, forKey key: String) {
      managedObjectContext?._noteChange()
      if entity._entity?.relationships[key] == nil {
        _attributes[key] = _Storage<Any?>(value)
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
    /// The other side is changed last, so that it finds this one as it should be and stops there.
    func _relate(_ key: String, to objects: [NSManagedObject]) {
      let before = _related[key] ?? []
      _related[key] = objects
      managedObjectContext?._noteChange()
      guard let inverse = entity._entity?.relationships[key]?.inverse else { return }
      for other in before where !objects.contains(other) { other._remove(self, from: inverse) }
      for other in objects where !before.contains(other) { other._add(self, to: inverse) }
    }
    func _add(_ other: NSManagedObject, to key: String) {
      let held = _related[key] ?? []
      guard !held.contains(other) else { return }
      _relate(key, to: entity._entity?.relationships[key]?.isToMany == true ? held + [other] : [other])
    }
    func _remove(_ other: NSManagedObject, from key: String) {
      if let held = _related[key], held.contains(other) { _relate(key, to: held.filter { $0 !== other }) }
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
      for key in _related.keys.sorted() {
        let related = _related[key] ?? []
        _relate(key, to: [])
        guard entity._entity?.relationships[key]?.cascades == true else { continue }
        for other in related { managedObjectContext?.delete(other) }
      }
    }
    """
}

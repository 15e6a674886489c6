import Interpreter

/// `NSHashTable`, which holds its objects weakly or strongly, and tells them apart by identity.
enum HashTables {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct _HashTableEntry<Object: AnyObject>", of: "Foundation",
      """
      weak var object: Object?
      var retained: Object?
      """),
    LibraryTable(
      "class NSHashTable<ObjectType: AnyObject>: NSObject", of: "Foundation",
      """
      struct Options: OptionSet {
        let rawValue: UInt
        init(rawValue: UInt) { self.rawValue = rawValue }
        static var strongMemory: Options { Options(rawValue: 0) }
        static var weakMemory: Options { Options(rawValue: 5) }
        static var objectPointerPersonality: Options { Options(rawValue: 512) }
      }
      var _entries: [_HashTableEntry<ObjectType>] = []
      let _isWeak: Bool
      init(options: Options = [], capacity: Int = 0) {
        _isWeak = options.contains(.weakMemory)
        super.init()
      }
      static func weakObjects() -> NSHashTable<ObjectType> { NSHashTable<ObjectType>(options: .weakMemory) }
      var allObjects: [ObjectType] { _entries.compactMap { $0.object } }
      var anyObject: ObjectType? { allObjects.first }
      var count: Int { allObjects.count }
      func contains(_ object: ObjectType?) -> Bool { allObjects.contains { $0 === object } }
      func add(_ object: ObjectType?) {
        guard let object, !contains(object) else { return }
        _entries.append(_HashTableEntry(object: object, retained: _isWeak ? nil : object))
      }
      func remove(_ object: ObjectType?) { _entries.removeAll { $0.object === object } }
      func removeAllObjects() { _entries = [] }
      """),
  ]
}

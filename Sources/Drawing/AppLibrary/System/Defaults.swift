import Interpreter

/// `UserDefaults` and `NSCache`, which start empty in each run and are kept in memory.
enum Defaults {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class UserDefaults: NSObject", module: "Foundation",
      [
        .source(defaults)
      ]),
    .foundation(
      "class NSCache<KeyType: Hashable, ObjectType>: NSObject",
      """
      var _objects: [KeyType: ObjectType] = [:]
      var countLimit = 0
      var totalCostLimit = 0
      func object(forKey key: KeyType) -> ObjectType? { _objects[key] }
      func setObject(_ obj: ObjectType, forKey key: KeyType, cost: Int = 0) { _objects[key] = obj }
      func removeObject(forKey key: KeyType) { _objects[key] = nil }
      func removeAllObjects() { _objects = [:] }
      """),
  ]

  private static let defaults = """
    @_observed final class _Revision {
      var count = 0
      /// Those of the objects that have an `@AppStorage` for the key.
      var publishers: [ObservableObjectPublisher] = []
    }
    final class _Domain {
      var values: [String: Any] = [:]
      /// There is one for each key that an `@AppStorage` has read.
      var revisions: [String: _Revision] = [:]
    }
    static let standard = UserDefaults()
    static var _domains: [String: _Domain] = [:]
    static let _registered = _Domain()
    let _domain: _Domain
    override convenience init() { self.init(_name: "") }
    convenience init?(suiteName: String?) { self.init(_name: suiteName ?? "") }
    init(_name name: String) {
      _domain = UserDefaults._domain(named: name)
      super.init()
    }
    /// The name of a suite often comes from the bundle, and so is not known. The suite is empty all the same.
    static func _domain(named name: String) -> _Domain {
      guard _isKnown(name) else { return _Domain() }
      if _domains[name] == nil { _domains[name] = _Domain() }
      return _domains[name]!
    }
    func register(defaults: [String: Any]) {
      for (key, value) in defaults {
        UserDefaults._registered.values[key] = value
        _domain.revisions[key]?.count += 1
      }
    }
    func object(forKey key: String) -> Any? {
      if let value = _domain.values[key] { return value }
      return UserDefaults._registered.values[key]
    }
    func _revision(ofKey key: String) -> _Revision {
      guard _isKnown(key) else { return _Revision() }
      if _domain.revisions[key] == nil { _domain.revisions[key] = _Revision() }
      return _domain.revisions[key]!
    }
    func _observedObject(forKey key: String) -> Any? {
      _ = _revision(ofKey: key).count
      return object(forKey: key)
    }
    func value(forKey key: String) -> Any? { object(forKey: key) }
    static var didChangeNotification: Notification.Name { .init("NSUserDefaultsDidChangeNotification") }
    func set(_ value: Any?, forKey key: String) {
      if _isKnown(key), let revision = _domain.revisions[key] {
        for publisher in revision.publishers { publisher.send() }
        revision.count += 1
      }
      _domain.values[key] = value
      NotificationCenter.default.post(name: Self.didChangeNotification, object: self)
    }
    func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
    func removeObject(forKey key: String) { set(nil, forKey: key) }
    func removePersistentDomain(forName name: String) {
      let domain = UserDefaults._domain(named: name)
      domain.values = [:]
      for revision in domain.revisions.values { revision.count += 1 }
    }
    @discardableResult func synchronize() -> Bool { true }
    func string(forKey key: String) -> String? { object(forKey: key) as? String }
    func stringArray(forKey key: String) -> [String]? { object(forKey: key) as? [String] }
    func array(forKey key: String) -> [Any]? { object(forKey: key) as? [Any] }
    func dictionary(forKey key: String) -> [String: Any]? { object(forKey: key) as? [String: Any] }
    func data(forKey key: String) -> Data? { object(forKey: key) as? Data }
    func url(forKey key: String) -> URL? { object(forKey: key) as? URL }
    func bool(forKey key: String) -> Bool { double(forKey: key) != 0 }
    func integer(forKey key: String) -> Int { object(forKey: key) as? Int ?? Int(double(forKey: key)) }
    func float(forKey key: String) -> Float { Float(double(forKey: key)) }
    func double(forKey key: String) -> Double {
      switch object(forKey: key) {
      case let flag as Bool: flag ? 1 : 0
      case let number as Int: Double(number)
      case let number as Double: number
      case let number as Float: Double(number)
      case let text as String: Double(text) ?? 0
      default: 0
      }
    }
    """
}

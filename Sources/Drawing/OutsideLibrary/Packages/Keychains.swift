import Interpreter

/// The packages KeychainAccess and KeychainSwift. The keychain starts empty, and keeps what a story puts into
/// it.
enum Keychains {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class Keychain", of: "KeychainAccess",
      """
      enum _Accessibility {
        case whenUnlocked, afterFirstUnlock, always, whenPasscodeSetThisDeviceOnly
        case whenUnlockedThisDeviceOnly, afterFirstUnlockThisDeviceOnly, alwaysThisDeviceOnly
      }
      static var _services: [String: [String: Data]] = [:]
      let _service: String
      var _items: [String: Data] {
        get { Keychain._services[_service] ?? [:] }
        set { Keychain._services[_service] = newValue }
      }
      init(service: String = "", accessGroup: String = "") { _service = _isKnown(service) ? service : "" }
      func accessibility(_ accessibility: _Accessibility) -> Keychain { self }
      func synchronizable(_ synchronizable: Bool) -> Keychain { self }
      func label(_ label: String) -> Keychain { self }
      func comment(_ comment: String) -> Keychain { self }
      subscript(key: String) -> String? {
        get { _items[key].flatMap { String(data: $0, encoding: .utf8) } }
        set { _items[key] = newValue.map { Data($0.utf8) } }
      }
      subscript(string key: String) -> String? {
        get { self[key] }
        set { self[key] = newValue }
      }
      subscript(data key: String) -> Data? {
        get { _items[key] }
        set { _items[key] = newValue }
      }
      func get(_ key: String, ignoringAttributeSynchronizable: Bool = true) throws -> String? { self[key] }
      func getString(_ key: String, ignoringAttributeSynchronizable: Bool = true) throws -> String? { self[key] }
      func getData(_ key: String, ignoringAttributeSynchronizable: Bool = true) throws -> Data? { _items[key] }
      func set(_ value: String, key: String, ignoringAttributeSynchronizable: Bool = true) throws {
        self[key] = value
      }
      func set(_ value: Data, key: String, ignoringAttributeSynchronizable: Bool = true) throws {
        _items[key] = value
      }
      func remove(_ key: String, ignoringAttributeSynchronizable: Bool = true) throws { _items[key] = nil }
      func removeAll() throws { _items = [:] }
      func contains(_ key: String, withoutAuthenticationUI: Bool = false) throws -> Bool { _items[key] != nil }
      func allKeys() -> [String] { Array(_items.keys) }
      """),
    LibraryTable(
      "enum KeychainSwiftAccessOptions", of: "KeychainSwift",
      """
      case accessibleWhenUnlocked, accessibleWhenUnlockedThisDeviceOnly, accessibleWhenPasscodeSetThisDeviceOnly
      case accessibleAfterFirstUnlock, accessibleAfterFirstUnlockThisDeviceOnly
      """),
    LibraryTable(
      "class KeychainSwift", of: "KeychainSwift",
      """
      static var _items: [String: Data] = [:]
      let _prefix: String
      var accessGroup: String? = nil
      var synchronizable = false
      var allKeys: [String] { Array(Self._items.keys) }
      init(keyPrefix: String = "") { _prefix = keyPrefix }
      func set(_ value: Data, forKey key: String, withAccess access: KeychainSwiftAccessOptions? = nil) -> Bool {
        Self._items[_prefix + key] = value
        return true
      }
      func set(_ value: String, forKey key: String, withAccess access: KeychainSwiftAccessOptions? = nil) -> Bool {
        set(Data(value.utf8), forKey: key)
      }
      func set(_ value: Bool, forKey key: String, withAccess access: KeychainSwiftAccessOptions? = nil) -> Bool {
        let byte: UInt8 = value ? 1 : 0
        return set(Data([byte]), forKey: key)
      }
      func getData(_ key: String, asReference: Bool = false) -> Data? { Self._items[_prefix + key] }
      func get(_ key: String) -> String? { getData(key).flatMap { String(data: $0, encoding: .utf8) } }
      func getBool(_ key: String) -> Bool? { getData(key)?.first.map { $0 == 1 } }
      func delete(_ key: String) -> Bool { Self._items.removeValue(forKey: _prefix + key) != nil }
      func clear() -> Bool {
        let hadItems = !Self._items.isEmpty
        Self._items = [:]
        return hadItems
      }
      """),
  ]
}

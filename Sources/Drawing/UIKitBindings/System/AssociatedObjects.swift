import Interpreter

/// The objects that Objective-C's runtime keeps beside another, with which extensions of views store their properties.
///
/// The runtime tells keys apart by their addresses, which the interpreter lacks. Nothing reads a key's own value, so a
/// key is given a value of its own when it is first used.
enum AssociatedObjects {
  static let tables: [LibraryTable] = [
    .uiKit("enum _Associations", store),
    .uiKit(
      "enum objc_AssociationPolicy",
      """
      case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_RETAIN_NONATOMIC
      case OBJC_ASSOCIATION_COPY, OBJC_ASSOCIATION_COPY_NONATOMIC
      """),
    .uiKitGlobals(["UInt8", "Int", "String"].map(functions).joined(separator: "\n")),
  ]

  /// Numbers are handed out downwards from the largest byte, since apps count their own keys up from zero.
  private static let store = """
    static var values: [ObjectIdentifier: [String: _Storage<Any?>]] = [:]
    static var lowestNumber = 256
    static func name(of key: inout Int) -> String {
      if !(lowestNumber..<256).contains(key) {
        lowestNumber -= 1
        key = lowestNumber
      }
      return String(key)
    }
    static func name(of key: inout UInt8) -> String {
      var number = Int(key)
      defer { key = UInt8(number) }
      return name(of: &number)
    }
    static func name(of key: inout String) -> String {
      var number = Int(key) ?? 0
      key = name(of: &number)
      return key
    }
    """

  private static func functions(keyType: String) -> String {
    """
    func objc_getAssociatedObject(_ object: AnyObject, _ key: inout \(keyType)) -> Any? {
      let name = _Associations.name(of: &key)
      guard let stored = _Associations.values[ObjectIdentifier(object)]?[name] else { return nil }
      return stored.value
    }
    func objc_setAssociatedObject(
      _ object: AnyObject, _ key: inout \(keyType), _ value: Any?, _ policy: objc_AssociationPolicy
    ) {
      let name = _Associations.name(of: &key)
      _Associations.values[ObjectIdentifier(object), default: [:]][name] = _Storage(value)
    }
    """
  }
}

import Interpreter

/// The objects that Objective-C's runtime keeps beside another, with which extensions of views store their properties.
///
/// The runtime tells keys apart by their addresses. With `@_takesAddresses`, `&key` gives a name for the variable.
enum AssociatedObjects {
  static let tables: [LibraryTable] = [
    .uiKit("enum _Associations", "static var values: [ObjectIdentifier: [String: _Storage<Any?>]] = [:]"),
    .uiKit(
      "enum objc_AssociationPolicy",
      """
      case OBJC_ASSOCIATION_ASSIGN, OBJC_ASSOCIATION_RETAIN, OBJC_ASSOCIATION_RETAIN_NONATOMIC
      case OBJC_ASSOCIATION_COPY, OBJC_ASSOCIATION_COPY_NONATOMIC
      """),
    .uiKitGlobals(functions),
  ]

  private static let functions = """
    @_takesAddresses func objc_getAssociatedObject(_ object: Any, _ key: String) -> Any? {
      guard let stored = _Associations.values[ObjectIdentifier(object as! AnyObject)]?[key] else { return nil }
      return stored.value
    }
    @_takesAddresses
    func objc_setAssociatedObject(_ object: Any, _ key: String, _ value: Any?, _ policy: objc_AssociationPolicy) {
      _Associations.values[ObjectIdentifier(object as! AnyObject), default: [:]][key] = _Storage(value)
    }
    """
}

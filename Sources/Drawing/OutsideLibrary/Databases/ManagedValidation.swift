import Interpreter

/// The rules of a Core Data model that an object must keep before it can be saved.
enum ManagedValidation {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct _PropertyRule", of: "CoreData",
      #"""
      let key: String
      let isRequired: Bool
      /// These bound a number, the length of a text or the count of related objects.
      let least: Double?
      let most: Double?
      let pattern: String?
      /// The code of Core Data's error, if the value breaks the rule.
      func fault(of value: Any?) -> Int? {
        guard let value else { return isRequired ? 1570 : nil }
        guard _isKnown(value) else { return nil }
        if let text = value as? String {
          if let pattern, text.range(of: "^(?:\(pattern))$", options: .regularExpression) == nil { return 1680 }
          return fault(of: Double(text.utf16.count), codeIfSmall: 1670, codeIfLarge: 1660)
        }
        if let related = value as? [NSManagedObject] {
          return related.isEmpty && !isRequired ? nil : fault(of: Double(related.count), codeIfSmall: 1580, codeIfLarge: 1590)
        }
        return least == nil && most == nil ? nil : _KeyedValues.number(value).flatMap { fault(of: $0, codeIfSmall: 1620, codeIfLarge: 1610) }
      }
      func fault(of number: Double, codeIfSmall: Int, codeIfLarge: Int) -> Int? {
        number < (least ?? number) ? codeIfSmall : number > (most ?? number) ? codeIfLarge : nil
      }
      """#),
    LibraryTable(
      "extension NSManagedObject", of: "CoreData",
      """
      func _validate() throws {
        let faults = (entity._entity?.rules ?? []).compactMap { $0.fault(of: value(forKey: $0.key)) }
        if let first = faults.first { throw NSError(domain: "NSCocoaErrorDomain", code: faults.count > 1 ? 1560 : first) }
      }
      func _isDuplicate(in context: NSManagedObjectContext) -> Bool {
        (entity._entity?.uniqueKeys ?? []).contains { keys in
          context._objects.contains { other in
            other !== self && other.entity.name == entity.name && keys.allSatisfy { _hasSame($0, as: other) }
          }
        }
      }
      func _hasSame(_ key: String, as other: NSManagedObject) -> Bool {
        guard let own = value(forKey: key), let others = other.value(forKey: key) else { return false }
        return own as? AnyHashable == others as? AnyHashable
      }
      """),
  ]
}

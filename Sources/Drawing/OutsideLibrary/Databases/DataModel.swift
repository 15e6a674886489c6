import XML

/// A Core Data model, as the Swift that stands for it: the classes that Xcode would generate, and a description of each
/// entity for the library's `NSManagedObject`.
package struct DataModel {
  /// The start of the name of the static property of `_Entity` that describes an entity.
  static let entityPrefix = "_entity_"

  private let entities: [XMLTree.Element]

  /// Reads the file `contents` of one version of a model.
  package init(_ bytes: [UInt8]) throws(XMLError) {
    entities = try XMLTree(bytes).root.children.filter { $0.isNamed("entity") && $0.identifier("name") != nil }
  }

  package var source: String { (["import CoreData"] + entities.flatMap(declarations)).joined(separator: "\n") }

  private func declarations(of entity: XMLTree.Element) -> [String] {
    let generation = entity["codeGenerationType"]
    let superclass = lineage(of: entity).dropFirst().first?.className ?? "NSManagedObject"
    var parts = [description(of: entity)]
    if generation == "class" { parts.append("public class \(entity.className): \(superclass) {}") }
    if generation == "class" || generation == "category" { parts.append(properties(of: entity)) }
    return parts
  }

  /// The entity and those that it inherits from. A circle of parents ends when each has been passed.
  private func lineage(of entity: XMLTree.Element) -> [XMLTree.Element] {
    let all = sequence(first: entity) { child in entities.first { $0["name"] == child["parentEntity"] } }
    return Array(all.prefix(entities.count))
  }

  private func description(of entity: XMLTree.Element) -> String {
    let members = lineage(of: entity).flatMap(\.properties)
    let defaults = members.compactMap { member in member.defaultValue.map { "\"\(member.ownName)\": \($0)" } }
    let relationships = members.filter { $0.isNamed("relationship") }.map { member in
      let inverse = member.identifier("inverseName").map { "\"\($0)\"" } ?? "nil"
      return "\"\(member.ownName)\": (\(member.isToMany), \(inverse), \(member.has("deletionRule", "Cascade")))"
    }
    let rules = members.compactMap(\.rule)
    let uniqueKeys = lineage(of: entity).flatMap(\.uniqueKeys)
    func dictionary(_ pairs: [String]) -> String { pairs.isEmpty ? "[:]" : "[\(pairs.joined(separator: ", "))]" }
    let own = Self.entityPrefix + entity.ownName
    let hasOtherName = ![entity.ownName, "NSManagedObject"].contains(entity.className)
    return """
      extension _Entity {
        static let \(own) = _Entity(
          name: "\(entity.ownName)", make: { \(entity.className)(entity: $0, insertInto: $1) },
          defaults: \(dictionary(defaults)), relationships: \(dictionary(relationships)),
          rules: [\(rules.joined(separator: ", "))], uniqueKeys: \(uniqueKeys))
        \(hasOtherName ? "static var \(Self.entityPrefix)\(entity.className): _Entity { \(own) }" : "")
      }
      """
  }

  private func properties(of entity: XMLTree.Element) -> String {
    let name = entity.className
    let members = entity.properties.map { member in
      "@NSManaged public var `\(member.ownName)`: \(type(of: member))" + (member.isToMany ? methods(of: member) : "")
    }
    return """
      extension \(name)\(lineage(of: entity).count == 1 ? ": Identifiable" : "") {
        public class func fetchRequest() -> NSFetchRequest<\(name)> {
          NSFetchRequest<\(name)>(entityName: "\(entity.ownName)")
        }
        \(members.joined(separator: "\n"))
      }
      """
  }

  private func methods(of relationship: XMLTree.Element) -> String {
    let suffix = relationship.ownName.prefix(1).uppercased() + relationship.ownName.dropFirst()
    return ["addTo", "removeFrom"].map { "\n@NSManaged public func \($0)\(suffix)(_ value: Any)" }.joined()
  }

  private func type(of member: XMLTree.Element) -> String {
    if member.isToMany { return member.has("ordered", "YES") ? "NSOrderedSet?" : "NSSet?" }
    if let destination = entities.first(where: { $0["name"] == member["destinationEntity"] }) {
      return destination.className + "?"
    }
    let kind = member["attributeType"] ?? ""
    if member.has("usesScalarValueType", "YES"), let scalar = Self.scalarTypes[kind] { return scalar }
    if let object = Self.objectTypes[kind] { return object + "?" }
    if Self.scalarTypes[kind] != nil { return "NSNumber?" }
    let custom = member["customClassName"].flatMap { name in
      name.allSatisfy { $0.isLetter || $0.isNumber || "_.[]<>:, ".contains($0) } ? name : nil
    }
    return (custom ?? "NSObject") + "?"
  }

  private static let scalarTypes = [
    "Integer 16": "Int16", "Integer 32": "Int32", "Integer 64": "Int64", "Double": "Double", "Float": "Float",
    "Boolean": "Bool", "Date": "TimeInterval",
  ]

  private static let objectTypes = [
    "String": "String", "Date": "Date", "Binary": "Data", "UUID": "UUID", "URI": "URL", "Decimal": "NSDecimalNumber",
  ]
}

extension XMLTree.Element {
  /// The value of an attribute, if it can stand in code as a name.
  fileprivate func identifier(_ attribute: StaticString) -> String? {
    let name = self[attribute]?.split(separator: ".").last.map(String.init)
    return name?.allSatisfy { $0.isLetter || $0.isNumber || $0 == "_" } == true ? name : nil
  }

  fileprivate var ownName: String { identifier("name") ?? "" }
  fileprivate var className: String { identifier("representedClassName") ?? "NSManagedObject" }
  fileprivate var isToMany: Bool { has("toMany", "YES") }

  fileprivate var properties: [XMLTree.Element] {
    children.filter { ($0.isNamed("attribute") || $0.isNamed("relationship")) && $0.identifier("name") != nil }
  }

  fileprivate var uniqueKeys: [[String]] {
    children.filter { $0.isNamed("uniquenessConstraints") }.flatMap(\.children).map { constraint in
      constraint.children.compactMap { $0.identifier("value") }
    }
  }

  /// What a property must hold to be saved, as an expression. It is nil if any value will do.
  fileprivate var rule: String? {
    func bound(_ ofValue: StaticString, _ ofCount: StaticString) -> Double? {
      let number = (isToMany ? self[ofCount] : self[ofValue]).flatMap(Double.init)
      return number?.isFinite == true && !(isToMany && number == 0) ? number : nil
    }
    let isRequired = !has("optional", "YES") && !has("derived", "YES")
    let least = bound("minValueString", "minCount").map { String($0) }
    let most = bound("maxValueString", "maxCount").map { String($0) }
    let pattern = self["regularExpressionString"]?.debugDescription
    guard isRequired || least != nil || most != nil || pattern != nil else { return nil }
    return """
      _PropertyRule(key: "\(ownName)", isRequired: \(isRequired), least: \(least ?? "nil"), most: \(most ?? "nil"), \
      pattern: \(pattern ?? "nil"))
      """
  }

  /// An attribute's default, as an expression.
  fileprivate var defaultValue: String? {
    if let seconds = self["defaultDateTimeInterval"].flatMap(Double.init), seconds.isFinite {
      return "Date(timeIntervalSinceReferenceDate: \(seconds))"
    }
    guard let text = self["defaultValueString"] else { return nil }
    switch self["attributeType"] {
    case "String": return text.debugDescription
    case "Boolean": return String(text == "YES")
    case "UUID": return "UUID(uuidString: \(text.debugDescription))!"
    case "URI": return "URL(string: \(text.debugDescription))!"
    default: return Int(text).map(String.init) ?? Double(text).flatMap { $0.isFinite ? String($0) : nil }
    }
  }
}

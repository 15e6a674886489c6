import PlainText
import SwiftExpressions

// These give a wrapped property its `_name` and `$name`.
extension Program {
  /// The attribute that names a variable's property wrapper. One that is not known is taken for a wrapper too.
  package func wrapper(of member: Member) -> Attribute? {
    guard case .written = member.origin, member.kind == .variable, member.accessor(.get) == nil,
      member.syntax.attributes.contains(where: \.mayNameType)
    else { return nil }
    return wrappers.value(for: member, ifCircular: nil) {
      wrappers(among: member.syntax.attributes, in: member.container?.scope ?? TypeScope(topOf: member.file)).first
    }
  }

  package func wrappers(among attributes: [Attribute], in scope: TypeScope) -> [Attribute] {
    attributes.filter(\.mayNameType).filter { attribute in
      resolve(attribute.name, in: scope).nominal?.hasAttribute("propertyWrapper") != false
    }
  }

  package func wrapperStorage(of property: Member) -> Member {
    derived("_" + property.name, from: property, origin: .wrapperStorage(of: property))
  }

  func wrapperMembers(of nominal: Nominal, named name: String) -> [Member] {
    guard library != nil, let base = name.removingPrefix("_") ?? name.removingPrefix("$") else { return [] }
    return writtenMembers(of: nominal, named: base).filter { wrapper(of: $0) != nil }.map { property in
      name.begins(with: "_")
        ? wrapperStorage(of: property) : derived(name, from: property, origin: .wrapperProjection(of: property))
    }
  }

  private func derived(_ name: String, from property: Member, origin: Member.Origin) -> Member {
    derivedMembers.value(for: Question(name, in: property)) {
      Member(
        .variable, named: name, at: property.index, of: property.file, syntax: DeclarationSyntax(),
        in: property.container, origin: origin)
    }
  }
}

extension Attribute {
  /// These are the compiler's own, or macros that leave a property's value alone.
  private static let withoutEffect: Set = [
    "MainActor", "Sendable", "IBOutlet", "IBInspectable", "IBAction", "NSCopying", "GKInspectable",
    "ObservationIgnored", "ObservationTracked", "Entry", "Previewable", "ObservationStateIgnored", "DependencyEndpoint",
    "Attribute", "Relationship", "Transient", "NSManaged",
  ]

  /// Whether it may name a property wrapper or a result builder.
  var mayNameType: Bool {
    guard let last = name.names.last, last.utf8.first?.isUppercase == true else { return false }
    return !Self.withoutEffect.contains(last)
  }
}

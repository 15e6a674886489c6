import SwiftExpressions

/// What an outside macro adds to the type that it is attached to.
protocol OutsideMacro: SendableMetatype {
  /// Returns nil if the macro does not apply to this type.
  init?(of nominal: Nominal)

  var protocols: [String] { get }

  /// The declarations that it adds under a name.
  ///
  /// - Parameter isWritten: Whether the type already declares something of this name.
  func code(for name: String, isWritten: Bool) -> String?
}

// These write what the commonest outside macros would add to a type. Only a program that guesses has them, since only
// its library has what that code builds on.
extension Program {
  private static let outsideMacros: [any OutsideMacro.Type] = [
    CasePathableMacro.self, DependencyClientMacro.self, MarkerMacro.self, ReducerMacro.self, ViewActionMacro.self,
  ]

  /// The protocols that a type's macros make it conform to.
  func protocolsFromMacros(of nominal: Nominal) -> [String] {
    macros(of: nominal).flatMap(\.protocols).filter { libraryProtocol($0) != nil }
  }

  /// - Parameter written: The body and extensions that already declare something of this name.
  func synthesisedByMacros(_ name: String, of nominal: Nominal, beside written: [Container]) -> Container? {
    let added = macros(of: nominal).compactMap { $0.code(for: name, isWritten: !written.isEmpty) }
    guard let code = added.first else { return nil }
    return synthesisedContainers.value(for: Question(name, in: nominal), ifCircular: nil) {
      let file = SourceFile(code: "extension _ {\n\(code)\n}", onLine: nominal.location?.line ?? 1, of: nominal.file)
      return Container(of: nominal, at: 0, of: file, syntax: DeclarationSyntax())
    }
  }

  private func macros(of nominal: Nominal) -> [any OutsideMacro] {
    let hasAttributes = !nominal.syntax.attributes.isEmpty || nominal.parent?.syntax.attributes.isEmpty == false
    return isGuessing && hasAttributes ? Self.outsideMacros.compactMap { $0.init(of: nominal) } : []
  }
}

/// `@Model`, `@Observable` and `@ObservableState`, whose stand-ins need no more than a conformance.
private struct MarkerMacro: OutsideMacro {
  let protocols: [String]

  init?(of nominal: Nominal) {
    let markers = [("Model", "PersistentModel"), ("Observable", "Observable"), ("ObservableState", "ObservableState")]
    protocols = markers.filter { nominal.hasAttribute($0.0) }.map(\.1)
    if protocols.isEmpty { return nil }
  }

  func code(for name: String, isWritten: Bool) -> String? { nil }
}

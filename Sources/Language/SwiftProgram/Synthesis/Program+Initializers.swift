import PlainText
import SwiftExpressions

// These give a type the initialisers that the compiler would.
extension Program {
  func providedInitializers(of nominal: Nominal, beside written: [Member]) -> [Member] {
    let body = body(of: nominal)
    let hasOwn = written.contains { $0.container === body && !$0.hasModifier("convenience") }
    // The library's structs stand for types whose real properties are not ours.
    guard !hasOwn, !nominal.file.isLibrary || nominal.name.begins(with: "_") else { return [] }
    let properties: [Member]
    switch nominal.kind {
    case .struct: properties = storedProperties(of: nominal).compactMap(settableByInitializer)
    case .class where supertypes(of: nominal).superclass == nil: properties = []
    default: return []
    }
    func initializer(taking properties: [Member]) -> Member {
      Member(
        .initializer, named: "init", at: nominal.index, of: nominal.file, syntax: DeclarationSyntax(), in: body,
        origin: .memberwise(properties))
    }
    let memberwise = memberwiseInitializers.value(for: nominal) { initializer(taking: properties) }
    // Default arguments do not meet a protocol's `init()`, so that is an initialiser of its own.
    guard !properties.isEmpty, storedProperties(of: nominal).allSatisfy(hasInitialValue) else { return [memberwise] }
    return [memberwise, emptyInitializers.value(for: nominal) { initializer(taking: []) }]
  }

  func memberwiseParameter(for property: Member) -> Signature.Parameter {
    let takesWrapper = wrapper(of: property) != nil && !isInitializedByWrappedValue(property)
    let type = signature(of: takesWrapper ? wrapperStorage(of: property) : property).result
    var parameter = Signature.Parameter(label: property.name, name: property.name, type: type)
    parameter.hasDefault = hasInitialValue(wrapper(of: property) == nil ? property : wrapperStorage(of: property))
    if let builder = resultBuilder(among: property.syntax.attributes, in: signature(of: property).scope) {
      parameter.builder = builder
      if !type.isFunction { parameter.type = .function([], result: type) }
    }
    return parameter
  }

  /// Whether a stored property gets a value without an initialiser's help.
  package func hasInitialValue(_ member: Member) -> Bool {
    guard case .wrapperStorage(let property) = member.origin else {
      return member.declaration.value != nil || (!member.isLet && member.syntax.signature.result?.isOptional == true)
    }
    guard property.declaration.value == nil, let wrapper = wrapper(of: property) else { return true }
    guard let initializers = initializers(ofWrapperOf: property) else { return true }
    if isInitializedByWrappedValue(property), property.syntax.signature.result?.isOptional == true { return true }
    let withoutValue = initializers.filter { $0.labels.first != "wrappedValue" }
    guard wrapper.arguments == nil else { return !withoutValue.isEmpty }
    return withoutValue.contains { $0.parameters.allSatisfy(\.hasDefault) }
  }

  /// Whether a wrapped property can be given its first value as a plain one.
  package func isInitializedByWrappedValue(_ property: Member) -> Bool {
    initializers(ofWrapperOf: property)?.contains { $0.labels.first == "wrappedValue" } ?? true
  }

  /// Returns nil if the wrapper is not known.
  private func initializers(ofWrapperOf property: Member) -> [Signature]? {
    guard let wrapper = wrapper(of: property) else { return nil }
    let scope = property.container?.scope ?? TypeScope(topOf: property.file)
    return resolve(wrapper.name, in: scope).nominal.map { members(of: $0, named: "init").map(signature) }
  }

  /// The property that a stored one is written as, unless a memberwise initialiser has no say in it.
  private func settableByInitializer(_ stored: Member) -> Member? {
    if case .wrapperStorage(let property) = stored.origin { return property }
    return stored.isLet && stored.declaration.value != nil ? nil : stored
  }
}

extension TypeName {
  /// Whether it is written with a `?` or `!`, which gives a variable nil as its first value.
  package var isOptional: Bool { if case .optional = self { true } else { isImplicitlyUnwrapped } }
}

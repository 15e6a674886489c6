import Hashing

/// A type, with every name in it resolved.
package indirect enum SwiftType: QuickHashable {
  /// There is one argument for each of the nominal's parameters. A protocol stands so only as a bound, and then the
  /// arguments are its primary associated types, if any are written.
  case nominal(Nominal, [SwiftType])
  case tuple([SwiftType], labels: [String?])
  case function([SwiftType], result: SwiftType)
  /// This stands only among the parameters of a function type.
  case `inout`(SwiftType)
  case metatype(SwiftType)
  /// This is any value that meets all these bounds. `Any` has none.
  case existential([SwiftType])
  case parameter(GenericParameter)
  /// This is an associated type, such as `T.Element`.
  case member(SwiftType, String)
  /// This is a declaration's `some P`, with the arguments for all the generic parameters around it.
  case opaque(OpaqueResult, [SwiftType])
  /// This is a type that one call is still inferring.
  case variable(Int)
  /// This is a part of an expected type that may be anything.
  case hole
  case unknown(Unknown)

  package var quickHash: UInt64 {
    var hash = StableHash()
    switch self {
    case .nominal(let nominal, let arguments):
      hash.add(nominal.quickHash)
      for argument in arguments { hash.add(argument.quickHash) }
    case .parameter(let parameter): hash.add(parameter.quickHash)
    case .member(let base, let name): hash.add(base.quickHash &+ UInt64(truncatingIfNeeded: name.hashValue))
    case .opaque(let result, _): hash.add(result.quickHash)
    case .variable(let number): hash.add(UInt64(truncatingIfNeeded: number))
    case .unknown(let cause): hash.add(UInt64(truncatingIfNeeded: cause.hashValue))
    default: for part in parts { hash.add(part.quickHash) }
    }
    return hash.value
  }

  package static var void: SwiftType { .tuple([], labels: []) }
  package static var any: SwiftType { .existential([]) }

  package static func tuple(_ elements: [SwiftType]) -> SwiftType {
    .tuple(elements, labels: elements.map { _ in nil })
  }

  package var nominal: Nominal? { if case .nominal(let nominal, _) = self { nominal } else { nil } }
  package var builtin: Builtin? { nominal?.builtin }
  package var arguments: [SwiftType] { if case .nominal(_, let arguments) = self { arguments } else { [] } }
  /// The type inside an optional, or nil for any other type.
  package var wrapped: SwiftType? { builtin == .optional ? arguments.first : nil }
  /// The type inside all levels of optional.
  package var unwrapped: SwiftType { wrapped?.unwrapped ?? self }
  package var optionalDepth: Int { wrapped.map { $0.optionalDepth + 1 } ?? 0 }
  package var unknown: Unknown? { if case .unknown(let unknown) = self { unknown } else { nil } }
  package var isHole: Bool { if case .hole = self { true } else { false } }
  package var isVoid: Bool { if case .tuple(let elements, _) = self { elements.isEmpty } else { false } }
  package var isFunction: Bool { if case .function = self { true } else { false } }
  package var isExistential: Bool { if case .existential = self { true } else { false } }
  package var hasHoles: Bool { contains(where: \.isHole) }
  package var withoutInout: SwiftType { if case .inout(let inner) = self { inner } else { self } }

  /// Whether it stands for some type that is known here only by its bounds.
  package var isAbstract: Bool {
    switch self {
    case .parameter, .member, .opaque: true
    default: false
    }
  }

  /// The types that it is made of.
  package var parts: [SwiftType] {
    switch self {
    case .nominal(_, let parts), .tuple(let parts, _), .existential(let parts), .opaque(_, let parts): parts
    case .function(let parameters, let result): parameters + [result]
    case .inout(let inner), .metatype(let inner), .member(let inner, _): [inner]
    case .parameter, .variable, .hole, .unknown: []
    }
  }

  package func contains(where matches: (SwiftType) -> Bool) -> Bool {
    matches(self) || parts.contains { $0.contains(where: matches) }
  }

  /// Whether it is made of fewer than this many types, itself included. It looks at no more than that.
  package func isSmaller(than limit: Int) -> Bool {
    var room = limit
    return !contains { _ in
      room -= 1
      return room <= 0
    }
  }

  package func mapParts(_ transform: (SwiftType) -> SwiftType) -> SwiftType {
    switch self {
    case .nominal(let nominal, let arguments): arguments.isEmpty ? self : .nominal(nominal, arguments.map(transform))
    case .tuple(let elements, let labels): .tuple(elements.map(transform), labels: labels)
    case .function(let parameters, let result): .function(parameters.map(transform), result: transform(result))
    case .inout(let inner): .inout(transform(inner))
    case .metatype(let inner): .metatype(transform(inner))
    case .existential(let bounds): .existential(bounds.map(transform))
    case .member(let base, let name): .member(transform(base), name)
    case .opaque(let result, let arguments): .opaque(result, arguments.map(transform))
    case .parameter, .variable, .hole, .unknown: self
    }
  }

  /// Replaces each outermost type for which `replacement` has another.
  package func replacing(_ replacement: (SwiftType) -> SwiftType?) -> SwiftType {
    replacement(self) ?? mapParts { $0.replacing(replacement) }
  }

  package func applying(_ substitution: Substitution) -> SwiftType {
    guard !substitution.isEmpty else { return self }
    return replacing { if case .parameter(let parameter) = $0 { substitution[parameter] } else { nil } }
  }
}

extension SwiftType: CustomStringConvertible {
  package var description: String {
    switch self {
    case .nominal(let nominal, let arguments):
      arguments.isEmpty ? nominal.dottedName : "\(nominal.dottedName)<\(Self.list(arguments))>"
    case .tuple(let elements, _): "(\(Self.list(elements)))"
    case .function(let parameters, let result): "(\(Self.list(parameters))) -> \(result)"
    case .inout(let inner): "inout \(inner)"
    case .metatype(let inner): "\(inner).Type"
    case .existential(let bounds): bounds.isEmpty ? "Any" : "any " + bounds.map(\.description).joined(separator: " & ")
    case .parameter(let parameter): parameter.name
    case .member(let base, let name): "\(base).\(name)"
    case .opaque(let result, _): "some " + result.bounds.map(\.description).joined(separator: " & ")
    case .variable, .hole, .unknown: "_"
    }
  }

  private static func list(_ types: [SwiftType]) -> String { types.map(\.description).joined(separator: ", ") }
}

/// The `some P` in the result of one declaration.
package final class OpaqueResult: Identified {
  package let member: Member
  /// All the generic parameters that the declaration's body can see.
  package let parameters: [GenericParameter]
  package let bounds: [SwiftType]

  init(of member: Member, parameters: [GenericParameter], bounds: [SwiftType]) {
    self.member = member
    self.parameters = parameters
    self.bounds = bounds
  }
}

/// The types that some generic parameters stand for. There are seldom more than three, so it is a list.
package struct Substitution: QuickHashable {
  package private(set) var parameters: [GenericParameter] = []
  package private(set) var types: [SwiftType] = []

  package init() {}

  package init(_ parameters: [GenericParameter], _ types: [SwiftType]) {
    self.parameters = parameters.count > types.count ? Array(parameters.prefix(types.count)) : parameters
    self.types = types.count > parameters.count ? Array(types.prefix(parameters.count)) : types
  }

  package var quickHash: UInt64 {
    var hash = StableHash()
    for type in types { hash.add(type.quickHash) }
    return hash.value
  }

  package var isEmpty: Bool { parameters.isEmpty }

  package subscript(parameter: GenericParameter) -> SwiftType? {
    parameters.firstIndex { $0 === parameter }.map { types[$0] }
  }

  package mutating func bind(_ parameter: GenericParameter, to type: SwiftType) {
    if let index = parameters.firstIndex(where: { $0 === parameter }) {
      types[index] = type
    } else {
      parameters.append(parameter)
      types.append(type)
    }
  }

  package func mapTypes(_ transform: (SwiftType) -> SwiftType) -> Substitution {
    Substitution(parameters, types.map(transform))
  }
}

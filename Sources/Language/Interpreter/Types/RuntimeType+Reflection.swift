import SwiftExpressions
import SwiftProgram
import TypeChecking

// These take values apart, for synthesised conformances and for descriptions.
extension RuntimeType {
  package struct Child {
    package let label: String?
    package let value: Value
    package let type: RuntimeType
  }

  /// The cases of an enum, in order.
  package var cases: [Member] { nominal.map(interpreter.program.cases) ?? [] }

  /// The elements of a tuple, the stored properties of a struct or an object, or the payload of an enum's case.
  package func children(of value: Value) throws -> [Child] {
    let linker = interpreter.linker
    switch (type, value) {
    case (_, .void): return []
    case (.tuple(_, let labels), .record(let record)):
      return zip(zip(labels, parts), record.values).map { Child(label: $0.0, value: $1, type: $0.1) }
    case (.nominal(let nominal, let arguments), .enumCase(let index, let payload)) where index < cases.count:
      let use = MemberUse(cases[index], Substitution(nominal.parameters, arguments))
      return zip(interpreter.program.signature(of: use.member).parameters, payload?.values ?? []).map {
        Child(label: $0.label, value: $1, type: linker.type($0.type, in: use))
      }
    case (.nominal, .record(let record)): return try zip(fields.indices, record.values).map(child)
    case (.nominal, .object(let object)) where fields.count <= object.count:
      return try fields.enumerated().map {
        try child($0, $1.use.member.isLet ? object.fields[$0] : object.variable($0))
      }
    default: throw value.unknown == nil ? Abandon("the parts of `\(type)` are not known") : value.unexpected
    }
  }

  /// The raw value of each case of an enum, in order.
  package var rawValues: [Value] {
    get throws {
      if let knownRawValues { return knownRawValues }
      guard let written = nominal.flatMap({ interpreter.program.supertypes(of: $0).rawType }) else {
        throw Abandon("the raw values of `\(type)` are not known")
      }
      let rawType = interpreter.type(interpreter.context.reduce(written))
      let isCounted = rawType.conforms(to: "ExpressibleByIntegerLiteral")
      if isCounted, cases.contains(where: { $0.declaration.value == nil }) { try requireFixedCases() }
      var next: Int128 = 0
      try budget.charge(4 * cases.count)
      let values = try cases.map { element in
        let literal =
          try Self.rawLiteral(of: element)
          ?? (isCounted ? .integer(next) : .string(element.name))
        if case .integer(let number) = literal { next = number &+ 1 }
        return try rawType.value(of: literal)
      }
      knownRawValues = values
      return values
    }
  }

  /// Throws if the build decides which cases an enum has.
  package func requireFixedCases() throws {
    guard let nominal, nominal.dependsOnBuild, !interpreter.program.isGuessing else { return }
    throw Abandon(Unknown("the cases of `\(type)` depend on a flag of the build", at: nominal.location))
  }

  private func child(_ index: Int, _ stored: Value) throws -> Child {
    let field = fields[index]
    let member = field.use.member
    if member.hasModifier("lazy") { throw Abandon("`\(member.dottedName)` is lazy, and is looked into") }
    return Child(label: member.name, value: try stored.loaded(field.ownership), type: fieldTypes[index])
  }

  private static func rawLiteral(of element: Member) throws -> Literal? {
    guard let range = element.declaration.value else { return nil }
    guard let literal = (try? ExpressionParser.expression(range, of: element.file.tokens)).flatMap(Literal.init) else {
      throw Abandon(Unknown("the raw value of `\(element.dottedName)` cannot be read", at: element.location))
    }
    return literal
  }
}

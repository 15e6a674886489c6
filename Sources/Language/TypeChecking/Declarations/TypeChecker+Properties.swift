import SwiftExpressions
import SwiftProgram

/// Whether a value can be assigned to, and what that changes.
enum Writability {
  case readOnly
  /// An assignment changes the variable that the expression starts from.
  case inPlace
  /// An assignment changes an object that the expression leads to.
  case throughReference
}

// These check the initial values and wrappers of variables, and say how variables can be changed.
extension TypeChecker {
  /// Whether reading a property or a subscript changes the value that it belongs to.
  package func isGetterMutating(_ member: Member) -> Bool {
    guard member.isInstanceMember, member.owner?.kind != .class else { return false }
    if let inner = wrapperProperty(behind: member) { return isGetterMutating(inner) }
    return member.hasModifier("lazy") || member.accessor(.get)?.isMutating == true
  }

  /// Whether assigning to a property or a subscript changes the value that it belongs to, and not only an object.
  package func isSetterMutating(_ member: Member) -> Bool {
    guard member.isInstanceMember, let owner = member.owner, owner.kind != .class else { return false }
    if owner.kind == .protocol, program.context(of: member.container).isReference(owner.selfType) { return false }
    let isObserved = member.accessor(.didSet) != nil || member.accessor(.willSet) != nil
    if let inner = wrapperProperty(behind: member), !isObserved { return isSetterMutating(inner) }
    return member.accessor(.set)?.isMutating != false
  }

  package func isSettable(_ member: Member) -> Bool {
    if let inner = wrapperProperty(behind: member) { return isSettable(inner) }
    return member.isDeclaredSettable
  }

  func writability(of place: TypedExpression) -> Writability {
    switch place.form {
    case .variable(let variable): return variable.isMutable ? .inPlace : .readOnly
    case .tupleElement(let base, _), .forceUnwrap(let base): return writability(of: base)
    case .keyPathAccess(let root, let path):
      let name = path.type.nominal?.name
      return name == "ReferenceWritableKeyPath"
        ? .throughReference : name == "WritableKeyPath" ? writability(of: root) : .readOnly
    case .storage(let call):
      guard isSettable(call.use.member) else { return .readOnly }
      return isSetterMutating(call.use.member) ? call.receiver.map(writability) ?? .readOnly : .throughReference
    default: return .readOnly
    }
  }

  func inferredType(of member: Member) -> SwiftType {
    var circular: SwiftType { .unknown(Unknown("`\(member.dottedName)` depends on itself", at: member.location)) }
    switch member.origin {
    case .wrapperStorage(let property):
      let declared = wrapperType(of: property)
      guard declared.hasHoles else { return declared }
      return (body(.initialValue, of: member) ?? body(.wrapping, of: property))?.result ?? circular
    case .wrapperProjection(let property): return type(of: "projectedValue", inWrapperOf: property)
    case .written where program.wrapper(of: member) != nil: return type(of: "wrappedValue", inWrapperOf: member)
    case .written, .memberwise: return body(.initialValue, of: member)?.result ?? circular
    }
  }

  func initialValue(of member: Member) -> Body? {
    guard program.hasInitialValue(member) else { return nil }
    let types = member.container?.scope ?? TypeScope(topOf: member.file)
    if case .wrapperStorage(let property) = member.origin {
      let scope = scope(of: member, types: types, result: .hole, isMutating: nil)
      let takesNil =
        property.syntax.signature.result?.isOptional == true && program.isInitializedByWrappedValue(property)
      let value = property.declaration.value != nil || takesNil ? writtenValue(of: property) : nil
      return makeWrapper(of: property, from: value, parameters: [], in: scope)
    }
    let annotation = member.syntax.signature.result.map { program.resolve($0, in: types) } ?? .hole
    let isLazy = member.hasModifier("lazy") && member.isInstanceMember
    let scope = scope(
      of: member, types: types, result: annotation, isMutating: isLazy ? member.owner?.kind != .class : nil)
    return body(returning: writtenValue(of: member), in: scope)
  }

  func wrapping(_ property: Member) -> Body? {
    let signature = program.signature(of: property)
    let scope = scope(of: property, types: signature.scope, result: .hole, isMutating: nil)
    let parameter = scope.makeVariable("$value", scope.context.reduce(signature.result))
    let value = CodeWriter(at: property.declaration.tokens).name(parameter.name)
    return makeWrapper(of: property, from: value, parameters: [parameter], in: scope.declaring([parameter]))
  }

  /// The `_name.wrappedValue` or `_name.projectedValue` that a wrapped property or its projection stands for.
  func forwardedProperty(of member: Member) -> Expression? {
    guard let (property, name) = forwarding(of: member) else { return nil }
    let code = CodeWriter(at: property.declaration.nameToken..<property.declaration.nameToken + 1)
    return code.member(code.member(code.name("self"), "_" + property.name), name)
  }

  private func forwarding(of member: Member) -> (property: Member, name: String)? {
    if case .wrapperProjection(let property) = member.origin { return (property, "projectedValue") }
    return program.wrapper(of: member) == nil ? nil : (member, "wrappedValue")
  }

  private func wrapperProperty(behind member: Member) -> Member? {
    guard let (property, name) = forwarding(of: member), program.budget.admitsMore else { return nil }
    return wrapperType(of: property).nominal.flatMap { program.members(of: $0, named: name).first }
  }

  private func type(of name: String, inWrapperOf property: Member) -> SwiftType {
    let wrapper = program.signature(of: program.wrapperStorage(of: property)).result
    let context = program.context(of: property.container)
    guard let use = context.members(of: wrapper, named: name).first else {
      return .unknown(wrapper.unknown ?? Unknown("`\(wrapper)` has no `\(name)`", at: property.location))
    }
    return context.substitute(program.signature(of: use.member).result, use.substitution)
  }

  /// The wrapper's type, as far as the declaration says it. The rest is holes.
  private func wrapperType(of property: Member) -> SwiftType {
    let types = property.container?.scope ?? TypeScope(topOf: property.file)
    let wrappers = program.wrappers(among: property.syntax.attributes, in: types)
    let context = program.context(of: property.container)
    let type = wrappers.first.map { context.reduce(program.resolve($0.name, in: types)) } ?? .hole
    // A wrapper with a static subscript is reached through the object that holds it.
    let isIndirect =
      type.nominal.map { program.members(of: $0, named: "subscript").contains(where: \.isStatic) } == true
    guard wrappers.count == 1, !isIndirect, type.unknown == nil else {
      return .unknown(
        Unknown("`\(property.dottedName)` is kept by a property wrapper that is not run", at: property.location))
    }
    let annotation = property.syntax.signature.result.map { context.reduce(program.resolve($0, in: types)) }
    return context.wrapperType(type, wrapping: annotation ?? .hole)
  }

  private func makeWrapper(of property: Member, from value: Expression?, parameters: [Variable], in outer: Scope)
    -> Body?
  {
    guard let wrapper = program.wrapper(of: property) else { return nil }
    let code = CodeWriter(at: property.declaration.tokens)
    let scope = outer.seeing(TypeScope(inside: outer.types, types: ["$Wrapper": wrapperType(of: property)]))
    let first = value.map { [Argument(label: "wrappedValue", value: $0)] } ?? []
    let made = wrapper.arguments(in: scope).map { code.call(code.name("$Wrapper"), first + $0) }
    return body(returning: made ?? code.expression(.unreadable), parameters: parameters, in: scope)
  }

  /// What follows a variable's `=`, or else nil. Code that cannot be read becomes an expression that fits no type.
  private func writtenValue(of member: Member) -> Expression {
    let declaration = member.declaration
    guard let range = declaration.value else { return Expression(.nil, declaration.tokens) }
    let tokens = member.file.tokens
    try? program.budget.charge(range.count)
    let isInTuple = ![.colon, .operator].contains(tokens.kind(at: declaration.nameToken + 1))
    let parsed =
      isInTuple
      ? nil
      : try? ExpressionParser.expression(
        range, of: tokens, operators: program.operators(in: member.file), isForPreview: isGuessing)
    return parsed ?? Expression(.unreadable, range)
  }
}

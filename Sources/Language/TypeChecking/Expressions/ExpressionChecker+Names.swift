import Containers
import SwiftExpressions
import SwiftProgram

/// What a name, a `.name` or a `base.name` refers to.
enum Referent {
  /// It is one value: a local variable, a type, a tuple's element or unknown code.
  case value(TypedExpression)
  /// It is any of these members or local functions, and its use decides which.
  case overloads([Candidate])
}

// These look names up.
extension ExpressionChecker {
  /// - Parameter call: For the name of a call, a level of scope counts only if something there can take the arguments.
  func referent(of expression: Expression, for call: CallSite?, _ site: Site) throws -> Referent {
    switch expression.form {
    case .name(let name): return try unqualified(name, expression, for: call, site)
    case .implicitMember(let name): return try implicitMember(name, site)
    case .member(let base, let name):
      if let qualified = moduleMember(name, of: base, expression, site) { return qualified }
      if base.plainName == "super" { return try inheritedMember(name, site) }
      let receiver = try self.base(base, site)
      if receiver.type.unknown != nil || receiver.type.parts.first?.unknown != nil, let path = base.dottedName,
        let standIn = program.standIn(for: path, declaring: name, from: site.scope.file)
      {
        return try member(name, of: metatype(standIn, at: site.position), expression, site)
      }
      if let namesake = namesake(of: base, receiver, declaring: name, site) {
        return try member(name, of: metatype(namesake, at: site.position), expression, site)
      }
      let owner = call == nil ? receiver : assumingReceiver(receiver, of: name, site)
      return narrowing(try member(name, of: owner, expression, site), toAlias: base, of: receiver, site)
    default: return .value(try base(expression, site))
    }
  }

  func member(_ name: String, of base: TypedExpression, _ expression: Expression, _ site: Site) throws -> Referent {
    if let cause = base.type.unknown { return .value(unknown(cause, site)) }
    if name == "self" { return .value(base) }
    if case .tuple(let types, let labels) = base.type, let index = Int(name) ?? labels.firstIndex(of: name),
      types.indices.contains(index)
    {
      return .value(base.giving(.tupleElement(base, index), types[index]))
    }
    if case .metatype(let instance) = base.type {
      if let cause = instance.unknown { return .value(unknown(cause, site)) }
      if name == "Type" { return .value(metatype(base.type, at: site.position)) }
      let found = candidates(name, on: base, site)
      if !found.isEmpty { return .overloads(found) }
      let arguments = expression.suffix.genericArguments.map(site.scope.resolve)
      if let nested = program.lookUp(name, arguments: arguments, inside: instance) {
        return .value(metatype(site.context.reduce(nested), at: site.position))
      }
    } else if !isPropertyOfWrapped(name, in: base, site), let found = candidates(name, on: base, site).nonEmpty {
      return .overloads(found)
    }
    if base.isImplicitlyUnwrapped, let wrapped = base.type.wrapped {
      return try member(name, of: base.giving(.forceUnwrap(base), wrapped), expression, site)
    }
    if let dynamic = try dynamicMember(name, of: base, site) { return .value(dynamic) }
    let owner = if case .metatype(let instance) = base.type { instance } else { base.type }
    return .value(unknown(Unknown("`\(name)` of `\(owner)` is not known"), site))
  }

  /// Where two imported modules each have a `Font`, `Font.body` means the one that has a `body`.
  private func namesake(of base: Expression, _ receiver: TypedExpression, declaring name: String, _ site: Site)
    -> SwiftType?
  {
    guard case .metatype(let instance) = receiver.type, instance.unknown != nil, let typeName = base.plainName
    else { return nil }
    let declaring = program.importedTypes(named: typeName, from: site.scope.file).filter { type in
      !site.context.members(of: type, named: name).isEmpty || program.lookUp(name, arguments: [], inside: type) != nil
    }
    return declaring.count == 1 ? declaring[0] : nil
  }

  /// On a `UIView!`, `frame` is the view's property, though an optional has SwiftUI's method of that name.
  private func isPropertyOfWrapped(_ name: String, in base: TypedExpression, _ site: Site) -> Bool {
    guard base.isImplicitlyUnwrapped, let wrapped = base.type.wrapped else { return false }
    return site.context.members(of: wrapped, named: name).contains { $0.member.kind == .variable }
      && site.context.members(of: base.type, named: name).allSatisfy { $0.member.kind == .function }
  }

  /// The members of a name that the code may use on a value, or on a type if the value is one.
  ///
  /// - Parameter call: Members whose labels cannot fit this are left out.
  func candidates(_ name: String, on receiver: TypedExpression, for call: CallSite? = nil, _ site: Site) -> [Candidate]
  {
    var owner = receiver.type
    var isStatic = false
    if case .metatype(let instance) = receiver.type {
      owner = instance
      isStatic = true
    }
    let visible = site.context.members(of: owner, named: name).filter { use in
      use.member.isInstanceMember != isStatic && call?.mayFit(use.member) != false
        && isVisible(use.member, from: site.scope)
    }
    return visible.map { Candidate($0, on: receiver, access: access(to: $0.member, on: receiver, site.scope)) }
  }

  /// A `private` member is seen only inside its type, where a `fileprivate` one is seen in all of its file.
  private func isVisible(_ member: Member, from scope: Scope) -> Bool {
    guard program.reach(of: member, from: scope.file) != nil else { return false }
    guard member.hasModifier("private"), let owner = member.owner else { return true }
    return scope.types.containers.contains { sequence(first: $0.nominal, next: \.parent).contains(owner) }
  }

  private func access(to member: Member, on receiver: TypedExpression, _ scope: Scope) -> Call.Access {
    let function = scope.function
    guard member.kind == .variable, function.level == 0, !function.isInsideDefer else { return .usual }
    let isInherited = member.hasModifier("override")
    var isOnSelf = member.isStatic
    if case .variable(let variable) = receiver.form { isOnSelf = isOnSelf || variable === function.selfVariable }
    if function.isObserver, function.member === member, isOnSelf { return .unobserved }
    let isOwn =
      isOnSelf && !member.isStatic && !isInherited && member.owner === function.member?.owner
      && member.owner?.kind != .protocol
    return isOwn && (function.isInitializer || function.member?.name == "deinit") ? .initializing : .usual
  }

  private func unqualified(_ name: String, _ expression: Expression, for call: CallSite?, _ site: Site) throws
    -> Referent
  {
    let scope = site.scope
    if name == "_" { return .value(TypedExpression(.discard, .hole, at: site.position)) }
    func answers(_ candidates: [Candidate]) -> Bool {
      guard let call else { return !candidates.isEmpty }
      return candidates.contains { $0.isVariable || call.assign(to: $0.signature(in: program).parameters) != nil }
    }
    switch scope.binding(named: name) {
    case .variable(let variable):
      // After `let count = count(of: list)`, a call of `count` still means the function.
      let mayBeCalled =
        variable.type.unwrapped.isFunction || variable.type.nominal == nil || variable.type.builtin == nil
      if call == nil || mayBeCalled { return .value(read(variable, at: site.position, in: scope)) }
    case .alias(let meaning, _): return .value(try infer(meaning, in: scope))
    case .functions(let functions):
      if answers(functions.map(Candidate.init)) { return .overloads(functions.map(Candidate.init)) }
    case nil: break
    }
    if name == "self" || name == "Self", let receiver = ownType(site) { return .value(receiver) }
    for receiver in implicitReceivers(site) {
      let found = candidates(name, on: receiver(), site)
      guard answers(found) else { continue }
      if case .variable(let variable) = found[0].receiver?.form { scope.function.use(variable) }
      return .overloads(found)
    }
    let globals = program.globals(named: name, from: scope.file).map { member in
      let isObserving = scope.function.isObserver && scope.function.member === member
      return Candidate(MemberUse(member), on: nil, access: isObserving ? .unobserved : .usual)
    }
    if !globals.isEmpty, name.first?.isLowercase == true, answers(globals) { return .overloads(globals) }
    if let type = scope.type(named: name, arguments: expression.suffix.genericArguments) {
      return .value(metatype(type, at: site.position))
    }
    if !globals.isEmpty { return .overloads(globals) }
    // The library's static subscripts stand for members that a build generates, such as `Bundle.module`.
    if call == nil, let type = site.scope.selfType, type.nominal?.file.isLibrary == true,
      name.first?.isLowercase == true,
      let generated = try? dynamicMember(name, of: metatype(type, at: site.position), site)
    {
      return .value(generated)
    }
    return .value(
      unknown(Unknown("`\(name)` is not in the repository or in the interpreter's library", isOutside: true), site))
  }

  /// `self`, the type of `self`, and then the types around that. `self` is not yet marked as used.
  private func implicitReceivers(_ site: Site) -> [() -> TypedExpression] {
    var receivers: [() -> TypedExpression] = []
    if case .variable(let variable) = site.scope.binding(named: "self") {
      receivers.append { TypedExpression(.variable(variable), variable.type, at: site.position) }
    }
    for container in site.scope.types.containers {
      receivers.append { self.metatype(site.context.reduce(container.nominal.selfType), at: site.position) }
    }
    return receivers
  }

  /// The value of `Self`. In a class that is the type of `self`, which may be a subclass.
  func ownType(_ site: Site) -> TypedExpression? {
    guard let type = site.scope.selfType else { return nil }
    guard type.nominal?.kind == .class, case .variable(let variable) = site.scope.binding(named: "self"),
      variable.type.wrapped == nil
    else { return metatype(type, at: site.position) }
    let value = read(variable, at: site.position, in: site.scope)
    return variable.type == type ? value.giving(.dynamicType(value), .metatype(type)) : value
  }

  private func implicitMember(_ name: String, _ site: Site) throws -> Referent {
    let expected = site.root.unwrapped
    if let cause = expected.unknown { return .value(unknown(cause, site)) }
    // `.success` may be passed as the function that makes the case.
    let owner = if case .function(_, let result) = expected { result.unwrapped } else { expected }
    guard !owner.isHole else { throw site.mismatch }
    var found = candidates(name, on: metatype(owner, at: site.position), site)
    if owner.isExistential {
      // In `.bordered` for a `some Style`, the extension's `where Self == Bordered` gives the type.
      found = found.filter { $0.member?.isRequirement == false }.compactMap { candidate in
        guard let member = candidate.member, let proto = member.owner else { return nil }
        return Candidate(
          MemberUse(member, Substitution([proto.selfParameter], [.hole])), on: metatype(.hole, at: site.position))
      }
    }
    if site.root.wrapped != nil, found.isEmpty || ["none", "some"].contains(name) {
      found = candidates(name, on: metatype(site.root, at: site.position), site)
    }
    if !found.isEmpty { return .overloads(found) }
    // `.whitespaces` rules out an overload that takes `some StringProtocol`, so that one for `CharacterSet` can win.
    if case .existential(let bounds) = owner, !bounds.isEmpty, bounds.allSatisfy({ $0.nominal?.file.isLibrary == true })
    {
      throw site.mismatch
    }
    return try member(name, of: metatype(owner, at: site.position), site.expression, site)
  }

  private func inheritedMember(_ name: String, _ site: Site) throws -> Referent {
    guard let own = site.scope.selfType, case .variable(let variable) = site.scope.binding(named: "self") else {
      throw site.mismatch
    }
    let receiver = read(variable, at: site.position, in: site.scope)
    let inherited = site.context.superclass(of: own).map { site.context.members(of: $0, named: name) } ?? []
    let found = inherited.filter {
      $0.member.kind == .initializer || $0.member.isInstanceMember == (variable.type == own)
    }
    guard !found.isEmpty else { return .value(unknown(Unknown("`super.\(name)` is not known"), site)) }
    return .overloads(found.map { Candidate($0, on: receiver, access: .inherited) })
  }

  private func moduleMember(_ name: String, of base: Expression, _ expression: Expression, _ site: Site) -> Referent? {
    let scope = site.scope
    guard let module = base.plainName, scope.binding(named: module) == nil, program.isModule(module, from: scope.file)
    else { return nil }
    if let namesake = scope.type(named: module) {
      let isItsOwn =
        !site.context.members(of: namesake, named: name).isEmpty
        || program.lookUp(name, arguments: [], inside: namesake) != nil
      if isItsOwn { return nil }
    }
    let arguments = expression.suffix.genericArguments.map(scope.resolve)
    if let type = program.topLevelType(name, arguments: arguments, inModule: module, from: scope.file) {
      return .value(metatype(site.context.reduce(type), at: site.position))
    }
    let globals = program.globals(named: name, from: scope.file, inModule: module)
    return globals.isEmpty ? nil : .overloads(globals.map { Candidate(MemberUse($0), on: nil) })
  }

  private func dynamicMember(_ name: String, of base: TypedExpression, _ site: Site) throws -> TypedExpression? {
    let subscripts = candidates("subscript", on: base, site).filter {
      $0.signature(in: program).labels.first == "dynamicMember"
    }
    guard !subscripts.isEmpty else { return nil }
    let code = site.code
    let path = code.expression(.keyPath(root: nil, path: code.member(code.name(Expression.keyPathRoot), name)))
    var open = site
    open.hint = .hole
    let readings = [path, code.string(name)].compactMap { key in
      try? OverloadResolver(self, CallSite([Argument(label: "dynamicMember", value: key)], open)).resolve(subscripts)
    }
    return (readings.first { $0.cost < .unknownCode } ?? readings.first)?.costing(.disfavoured)
  }
}

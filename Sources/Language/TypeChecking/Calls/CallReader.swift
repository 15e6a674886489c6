import Containers
import SwiftExpressions
import SwiftProgram

/// Checks the arguments of a call against one candidate, and infers its generic parameters.
struct CallReader {
  /// One written argument, with the type of its parameter in terms of the inference's variables.
  struct Slot {
    let position: Int
    let parameter: Signature.Parameter
    let value: Expression
    let formal: SwiftType

    /// Whether its parameter does not matter, so that it is neither checked nor run. A closure for a parameter with a
    /// default stays, since it may be a trailing one that another overload is meant to take.
    var isLeftOut: Bool { parameter.type.unknown == .unused && !(value.firmness == .closure && parameter.hasDefault) }
  }

  let expressions: ExpressionChecker
  let candidate: Candidate
  let call: CallSite
  let signature: Signature
  let slots: [Slot]
  let result: SwiftType
  /// The inference before any argument has been looked at.
  let start: Inference
  var leavesMisfitsUnknown = false
  private let assigned: [[Expression]]

  var program: Program { expressions.program }
  var site: Site { call.site }
  var context: GenericContext { site.context }

  init(_ expressions: ExpressionChecker, _ candidate: Candidate, _ assigned: [[Expression]], _ call: CallSite) {
    self.expressions = expressions
    self.candidate = candidate
    self.call = call
    self.assigned = assigned
    let program = expressions.program
    let signature = candidate.signature(in: program)
    let start = Inference(
      signature.generics, known: candidate.substitution, requirements: candidate.requirements(in: program),
      in: call.site.context)
    self.signature = signature
    self.start = start
    result = start.open(signature.result)
    slots = zip(signature.parameters, assigned).enumerated().flatMap { position, pair in
      pair.1.map { Slot(position: position, parameter: pair.0, value: $0, formal: start.open(pair.0.type)) }
    }
  }

  /// Binding a generic parameter to the first type that it meets is nearly always right. If not, other starts are tried.
  func bestReading() throws -> Reading {
    guard start.requirementsHold, resultMayFit else { throw site.mismatch }
    let first = Result { try reading(from: start) }
    if case .success(let reading) = first, reading.typed.cost < .betweenDoubleAndCGFloat { return reading }
    guard start.isGeneric, program.budget.halt == nil else { return try first.get() }
    var best = try? first.get()
    for guess in otherStarts(after: best) {
      guard let reading = try? reading(from: guess), best.map({ reading.typed.cost < $0.typed.cost }) ?? true else {
        continue
      }
      best = reading
      if reading.typed.cost < .betweenDoubleAndCGFloat { break }
    }
    return try best ?? first.get()
  }

  private var resultMayFit: Bool {
    let known = start.resolve(result)
    let mayUnwrap = signature.isImplicitlyUnwrapped || known.hasHoles
    return mayUnwrap || context.cost(ofConverting: known, to: site.hint) != nil
  }

  private func reading(from start: Inference) throws -> Reading {
    var inference = start
    var checked = try inferArguments(&inference)
    inference.learn(result, from: site.hint)
    for (position, parameter) in signature.parameters.enumerated()
    where assigned[position].isEmpty && !inference.isComplete {
      guard let member = candidate.member, parameter.type.contains(where: \.isAbstract) else { continue }
      let value = expressions.checker.body(.defaultArgument(position), of: member)
      inference.learn(inference.open(parameter.type), from: value?.result ?? .hole)
    }
    let unknownArgument = checked.lazy.compactMap(\.type.unknown).first
    let leftOut = slots.contains(where: \.isLeftOut) ? Unknown.unused : nil
    if let cause = unknownArgument ?? site.hint.unknown ?? leftOut { inference.giveUp(cause) }
    if !inference.isComplete { inference.settleForSuperclasses() }
    guard inference.isComplete, inference.requirementsHold else { throw site.mismatch }
    for (index, slot) in slots.enumerated() {
      checked[index] = try convert(checked[index], for: slot, to: inference.resolve(slot.formal))
    }
    let typed = try assemble(checked, inference)
    guard let converted = context.convert(typed, to: site.hint) else { throw site.mismatch }
    let outer = Substitution(candidate.substitution.parameters, inference.substitution.types)
    let asyncness: Cost = candidate.effects.isAsync == site.scope.function.isAsync ? .free : .otherAsyncness
    return Reading(
      candidate: candidate, signature: signature, typed: typed, assigned: assigned, outerSubstitution: outer,
      unknownArgument: unknownArgument, cost: converted.cost + asyncness + throwingCost)
  }

  /// The library marks overloads that differ only in whether their closure throws, as those of `Task.init` do.
  private var throwingCost: Cost {
    guard let member = candidate.member, member.file.isLibrary, case .closure(let function) = slots.last?.value.form,
      member.hasAttribute("_closureThrows") || member.hasAttribute("_closureDoesNotThrow")
    else { return .free }
    let doesThrow = function.letsErrorsOut(in: site.scope.file.tokens)
    return doesThrow == member.hasAttribute("_closureThrows") ? .free : .otherThrowing
  }

  /// Checks the firmest arguments first, since the others take their types from what those bind.
  private func inferArguments(_ inference: inout Inference) throws -> [TypedExpression] {
    var checked = [TypedExpression?](repeating: nil, count: slots.count)
    var postponed: [Int] = []
    var hasUsedHint = !inference.isGeneric
    var order = Array(slots.indices)
    if inference.isGeneric, slots.count > 1 {
      let firmness = slots.map(\.value.firmness)
      order.sort { firmness[$0] < firmness[$1] }
    }
    for index in order {
      if !hasUsedHint, slots[index].value.firmness != .firm {
        learnFromHint(&inference)
        hasUsedHint = true
      }
      do {
        checked[index] = try infer(slots[index], &inference)
      } catch is Mismatch where inference.resolve(slots[index].formal).hasHoles {
        postponed.append(index)
      } catch is Mismatch where leavesMisfitsUnknown {
        postponed.append(index)
      }
    }
    if !hasUsedHint { learnFromHint(&inference) }
    for index in postponed {
      do {
        checked[index] = try infer(slots[index], &inference)
      } catch let mismatch as Mismatch where leavesMisfitsUnknown {
        let cause = expressions.reason(for: mismatch, in: site.scope)
        checked[index] = expressions.unknown(cause, slots[index].value.tokens, in: site.scope)
      }
    }
    return checked.compactMap(\.self)
  }

  /// A result of type `T` is not made optional or existential just because the context would allow that.
  private func learnFromHint(_ inference: inout Inference) {
    guard !site.hint.unwrapped.isExistential else { return }
    var hint = site.hint
    while let wrapped = hint.wrapped, hint.optionalDepth > result.optionalDepth { hint = wrapped }
    inference.learn(result, from: hint)
  }

  private func infer(_ slot: Slot, _ inference: inout Inference) throws -> TypedExpression {
    var hint = inference.resolve(slot.formal)
    var value = slot.value
    if slot.isLeftOut { value = CodeWriter(at: value.tokens).expression(.bool(false)) }
    if hint.isHole, value.startsWithImplicitMember {
      let bounds = bounds(of: slot.formal, in: inference)
      hint = try onlyType(forImplicitMemberIn: slot, bounds: bounds, inference) ?? bounds
    }
    if slot.parameter.isAutoclosure { value = CodeWriter(at: value.tokens).closure(returning: value) }
    let typed: TypedExpression
    if slot.parameter.isInout {
      if case .prefix("&", let place) = value.form {
        value = place
      } else if !call.isOperator {
        throw Mismatch(value.tokens)
      }
      typed = try expressions.infer(value, in: site.scope)
    } else if case .prefix("&", let place) = value.form, candidate.member?.hasAttribute("_takesAddresses") == true {
      typed = try address(of: place)
    } else if let builder = slot.parameter.builder, case .closure(let function) = value.form {
      let builder = inference.resolve(inference.open(builder))
      typed = try expressions.builtClosure(function, builder: builder, Site(value, hint: hint, scope: site.scope))
    } else {
      typed = try expressions.infer(value, hint: hint, in: site.scope)
    }
    inference.learn(slot.formal, from: typed.type)
    let fits = slot.parameter.isInout || context.convert(typed, to: inference.resolve(slot.formal)) != nil
    guard fits else { throw Mismatch(slot.value.tokens, "is `\(typed.type)` where `\(hint)` is expected") }
    return typed
  }

  /// The interpreter has no addresses, so a text that tells a property from all others stands for that of its storage.
  private func address(of place: Expression) throws -> TypedExpression {
    guard case .storage(let access) = try expressions.infer(place, in: site.scope).form else {
      throw Mismatch(place.tokens)
    }
    let name = "\(access.use.member.file.path) \(access.use.member.dottedName)"
    return TypedExpression(.literal(.string(name)), program.libraryType("String"), at: site.position)
  }

  private func bounds(of formal: SwiftType, in inference: Inference) -> SwiftType {
    let bounds = inference.requirements.compactMap { if case .bound(formal, let bound) = $0 { bound } else { nil } }
    return bounds.isEmpty ? .hole : .existential(bounds)
  }

  private func convert(_ typed: TypedExpression, for slot: Slot, to type: SwiftType) throws -> TypedExpression {
    guard slot.parameter.isInout else {
      guard let converted = context.convert(typed, to: type) else { throw Mismatch(slot.value.tokens) }
      return converted
    }
    var place = typed
    if !place.type.matches(type), place.isImplicitlyUnwrapped, let wrapped = place.type.wrapped {
      place = place.giving(.forceUnwrap(place), wrapped)
    }
    guard place.type.matches(type) else { throw Mismatch(slot.value.tokens) }
    return place.giving(.inout(place), type)
  }

  private func assemble(_ checked: [TypedExpression], _ inference: Inference) throws -> TypedExpression {
    let substitution = inference.substitution
    var cost = checked.cost + (candidate.receiver?.cost ?? .free)
    // The compiler looks no further once one argument fits a function that is not generic exactly.
    let isExact =
      checked.count == 1 && cost == .free && signature.generics.isEmpty && candidate.member?.file.isLibrary == false
    if candidate.member?.hasAttribute("_disfavoredOverload") == true, !isExact { cost = cost + .disfavoured }
    let arguments = try signature.parameters.enumerated().map { position, parameter in
      let given = zip(slots, checked).filter { $0.0.position == position }.map(\.1)
      let type = inference.resolve(inference.open(parameter.type))
      if parameter.isVariadic { return TypedExpression(.arrayLiteral(given), program.array(type), at: site.position) }
      return try given.first ?? defaultArgument(at: position, type, substitution)
    }
    let form: TypedExpression.Form
    let type = inference.resolve(result)
    switch candidate.callee {
    case .local(let function):
      let callee = TypedExpression(
        .localFunction(function, substitution), .function(arguments.map(\.type), result: type), at: site.position)
      form = .application(callee, arguments)
    case .member(var made):
      made.use.substitution = substitution
      made.arguments = arguments
      if expressions.checker.isGuessing, made.use.member.kind == .initializer {
        made.written = assigned.map { values in call.arguments.first { $0.value === values.first } }
      }
      made.opened = openedArguments(substitution)
      if case .metatype(let open) = made.receiver?.form, open.hasHoles, let owner = made.use.member.owner {
        let ownType = made.use.selfType ?? context.substitute(owner.selfType, substitution)
        made.receiver = expressions.metatype(ownType, at: site.position)
      }
      form = [.variable, .subscript].contains(made.use.member.kind) ? .storage(made) : .call(made)
    }
    return TypedExpression(
      form, type, at: site.position, cost: cost, isImplicitlyUnwrapped: signature.isImplicitlyUnwrapped)
  }

  /// A default such as `#line` belongs to the caller, and so does any default of a local function.
  private func defaultArgument(at position: Int, _ type: SwiftType, _ substitution: Substitution) throws
    -> TypedExpression
  {
    let written = signature.parameters[position].defaultValue
    if case .macro(let name, _) = written?.form, let value = expressions.sourceLiteral(name, site) {
      return try expressions.check(value, as: type, in: site.scope)
    }
    guard let member = candidate.member else {
      guard let written else { throw site.mismatch }
      return try expressions.check(written, as: type, in: site.scope)
    }
    return TypedExpression(
      .defaultArgument(MemberUse(member, substitution), position: position), type, at: site.position)
  }

  /// An `any P` that is passed for a `T: P` is opened, so that `T` is the type of the value inside.
  private func openedArguments(_ substitution: Substitution) -> [(position: Int, parameter: GenericParameter)] {
    signature.generics.compactMap { generic in
      let type = SwiftType.parameter(generic)
      guard case .existential(let bounds) = substitution[generic], !bounds.isEmpty else { return nil }
      let mentions = signature.parameters.indices.filter { signature.parameters[$0].type.contains { $0 == type } }
      guard mentions.count == 1, case let parameter = signature.parameters[mentions[0]], !parameter.isVariadic,
        !parameter.isInout, parameter.type == type || parameter.type == .metatype(type)
      else { return nil }
      return (mentions[0], generic)
    }
  }
}

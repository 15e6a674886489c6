import Containers
import SwiftExpressions
import SwiftProgram

// These choose among the members that extensions such as `FormatStyle where Self == …` declare under one name.
extension CallReader {
  /// The one type that an argument such as `.number` can have, given what else the call demands of its parameter.
  ///
  /// Returns nil if no type or several fit, or if the name alone says which type is meant.
  func onlyType(forImplicitMemberIn slot: Slot, bounds: SwiftType, _ inference: Inference) throws -> SwiftType? {
    guard case .existential(let protocols) = bounds, let name = slot.value.leadingImplicitMember else { return nil }
    let members = protocols.compactMap(\.nominal).filter { $0.kind == .protocol }.flatMap {
      program.members(of: $0, named: name).filter { !$0.isRequirement && !$0.isInstanceMember }
    }
    guard members.count > 1 || members.contains(where: { !program.signature(of: $0).generics.isEmpty }) else {
      return nil
    }
    let inputs = argumentsOfAssociatedTypes(of: slot.formal)
    let types = members.compactMap { selfType(of: $0, passedFor: slot.formal, beside: inputs, inference) }
    guard types.distinct(by: \.self).count > 1 else { return types.first }
    // A disfavoured overload that is ambiguous must not cast doubt on another, which Swift would prefer anyway.
    if candidate.member?.hasAttribute("_disfavoredOverload") == true {
      throw Mismatch(slot.value.tokens, "may mean several declarations")
    }
    return nil
  }

  /// In `Text(price, format: .number)` the first argument is an `F.FormatInput`, which narrows `F`.
  private func argumentsOfAssociatedTypes(of formal: SwiftType) -> [(formal: SwiftType, typed: TypedExpression)] {
    slots.compactMap { slot in
      let isAssociated = slot.formal.contains { if case .member(formal, _) = $0 { true } else { false } }
      guard isAssociated, slot.value.firmness != .closure,
        let typed = try? expressions.infer(slot.value, in: site.scope)
      else { return nil }
      return (slot.formal, typed)
    }
  }

  /// What a member's `where Self == …` gives, if all the demands of the call and of the member then hold.
  private func selfType(
    of member: Member, passedFor formal: SwiftType, beside inputs: [(formal: SwiftType, typed: TypedExpression)],
    _ inference: Inference
  ) -> SwiftType? {
    guard program.budget.admitsMore, let parameter = member.owner?.selfParameter else { return nil }
    var own = Inference(
      program.signature(of: member).generics, known: Substitution([parameter], [.hole]),
      requirements: program.requirements(toUse: member), in: context)
    let ownSelf = own.open(.parameter(parameter))
    var trial = inference
    trial.learn(formal, from: own.resolve(ownSelf))
    for input in inputs { trial.learn(input.formal, from: input.typed.type) }
    let type = trial.resolve(formal)
    guard !type.hasHoles, trial.requirementsHold else { return nil }
    own.learn(ownSelf, from: type)
    let takesInputs = inputs.allSatisfy { context.convert($0.typed, to: trial.resolve($0.formal)) != nil }
    return own.requirementsHold && takesInputs ? type : nil
  }
}

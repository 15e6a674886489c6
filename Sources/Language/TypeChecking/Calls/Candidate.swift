import SwiftExpressions
import SwiftProgram

/// One thing that a name in a call may mean.
struct Candidate {
  enum Callee {
    case member(Call)
    case local(LocalFunction)
  }

  let callee: Callee

  init(_ use: MemberUse, on receiver: TypedExpression?, access: Call.Access = .usual) {
    callee = .member(Call(use: use, receiver: receiver, access: access))
  }

  init(_ function: LocalFunction) { callee = .local(function) }

  private var call: Call? { if case .member(let call) = callee { call } else { nil } }

  var member: Member? { call?.use.member }
  var receiver: TypedExpression? { call?.receiver }
  var substitution: Substitution { call?.use.substitution ?? Substitution() }
  var isInProtocolExtension: Bool { member.map { $0.owner?.kind == .protocol && !$0.isRequirement } == true }
  var isInitializerOfClass: Bool { member?.kind == .initializer && member?.owner?.kind == .class }

  /// Whether it is used without parentheses.
  var isVariable: Bool {
    member.map { $0.kind == .variable || ($0.kind == .enumCase && $0.declaration.parameters == nil) } == true
  }

  var effects: Function.Effects {
    switch callee {
    case .member(let call): call.use.member.effects
    case .local(let function): function.effects
    }
  }

  func signature(in program: Program) -> Signature {
    switch callee {
    case .member(let call): program.signature(of: call.use.member)
    case .local(let function): function.signature
    }
  }

  func requirements(in program: Program) -> [Requirement] {
    member.map(program.requirements(toUse:)) ?? signature(in: program).requirements
  }
}

import PlainText
import SwiftProgram
import TypeChecking

// These let natives use the members of a type that they know only at run time.
//
// A member is named as in `index(after:)`, `next()`, `==(_:_:)`, `init(rawValue:)`, `count` or `subscript(_:)`. It must
// have no generic parameters of its own. A requirement of one of the library's protocols is preferred to a namesake.
extension RuntimeType {
  package func get(_ name: String, of receiver: Value, _ indices: Value...) throws -> Value {
    var receiver = receiver
    return try dispatcher(name).accessor(for: receiver).get(&receiver, indices)
  }

  package func set(_ name: String, of receiver: inout Value, _ indices: Value..., to value: Value) throws {
    try dispatcher(name).accessor(for: receiver).set(&receiver, indices, value)
  }

  /// For a static member or an initialiser, the receiver is `.type(self)`.
  package func call(_ name: String, on receiver: Value, _ arguments: Value...) throws -> Value {
    try dispatcher(name).routine(for: receiver).call(receiver, arguments)
  }

  package func call(_ name: String, changing receiver: inout Value, _ arguments: Value...) throws -> Value {
    try dispatcher(name).routine(for: receiver).call(changing: &receiver, arguments)
  }

  func dispatcher(_ name: String) throws -> Dispatcher {
    if let known = dispatchers[name] { return known }
    if let cause = type.unknown { throw Abandon(cause) }
    guard let use = member(name) else {
      try budget.charge(0)
      throw Abandon("`\(name)` of `\(type)` is not known")
    }
    let made = Dispatcher(use, access: .usual, linker: interpreter.linker)
    dispatchers[name] = made
    return made
  }

  /// A member as the type itself declares it, with the type that it gives there.
  typealias OwnMember = (dispatcher: Dispatcher, result: RuntimeType)

  func ownMember(_ name: String) throws -> OwnMember {
    if let known = ownMembers[name] { return known }
    guard let use = member(name, prefersRequirement: false) else {
      throw Abandon("`\(name)` of `\(type)` is not known")
    }
    let linker = interpreter.linker
    let result = linker.type(interpreter.program.signature(of: use.member).result, in: use)
    let found = (Dispatcher(use, access: .usual, linker: linker), result)
    ownMembers[name] = found
    return found
  }

  private func member(_ fullName: String, prefersRequirement: Bool = true) -> MemberUse? {
    let program = interpreter.program
    let context = interpreter.context
    let baseName = String(fullName.prefix { $0 != "(" })
    func matches(_ member: Member) -> Bool {
      let signature = program.signature(of: member)
      let labels = signature.labels.map { ($0 ?? "_") + ":" }.joined()
      return signature.generics.isEmpty && fullName == (member.kind == .variable ? baseName : "\(baseName)(\(labels))")
    }
    let protocols = prefersRequirement ? context.protocols(of: type) : []
    for proto in protocols where proto.file.isLibrary && context.conforms(type, to: proto) {
      guard
        let requirement = program.members(of: proto, named: baseName).first(where: { $0.isRequirement && matches($0) })
      else { continue }
      return MemberUse(requirement, Substitution([proto.selfParameter], [type]))
    }
    return context.members(of: type, named: baseName).first { use in
      matches(use.member) && context.holds(program.requirements(toUse: use.member), use.substitution)
    }
  }
}

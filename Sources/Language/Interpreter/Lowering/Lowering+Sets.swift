import SwiftProgram
import TypeChecking

// These lower the commonest uses of a set of integers or strings without a call. No code of the program runs to hash such
// an element, so the result is unknown only if an operand is.
extension Lowering {
  /// Lowers `contains(_:)`, and returns nil for any other call.
  func setSearch(_ call: Call) throws -> Code? {
    guard let (receiver, type) = plainSet(in: call, named: "contains") else { return nil }
    let set = try lower(receiver)
    let element = try lower(call.arguments[0])
    return Code { frame in
      let whole = try set.run(frame)
      let wanted = try element.run(frame)
      if case .unknown = wanted { return wanted }
      guard case .table(let table) = whole else { return .unknown(whole.unexpected.cause) }
      return .bool(try table.index(of: wanted, type) != nil)
    }
  }

  /// Lowers `insert(_:)` where its result is not used, and returns nil for any other expression.
  func setInsertion(discarding expression: TypedExpression) throws -> Code? {
    guard case .call(let call) = expression.form, let (receiver, type) = plainSet(in: call, named: "insert") else {
      return nil
    }
    let place = try place(receiver)
    let element = try lower(call.arguments[0])
    let budget = budget
    return Code { frame in
      try place.prepare(frame)
      defer { place.finish(frame) }
      let added = try element.run(frame)
      try place.modify(frame) { set in
        if case .unknown = added { set = added }
        if case .unknown = set { return }
        _ = try set.changeTable(budget) { try $0.findOrInsert(added, type) { .void } }
      }
      return .void
    }
  }

  private func plainSet(in call: Call, named name: String) -> (receiver: TypedExpression, element: RuntimeType)? {
    let member = call.use.member
    guard member.name == name, member.file.isLibrary, member.owner?.builtin == .set, let receiver = call.receiver,
      linker.program.signature(of: member).labels == [nil], let element = concrete(receiver.type).parts.first,
      element.builtin == .string || element.integer != nil
    else { return nil }
    return (receiver, element)
  }
}

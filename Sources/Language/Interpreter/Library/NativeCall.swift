import SwiftProgram

/// What the implementation of a library member gets: its receiver and arguments, and their types.
package struct NativeCall {
  /// The types of one use of a native, which are the same for each call.
  final class Types {
    unowned let interpreter: Interpreter
    let owner: RuntimeType
    let parameters: [RuntimeType]
    let result: RuntimeType
    let substitution: Substitution

    init(of use: MemberUse, in interpreter: Interpreter) {
      let signature = interpreter.program.signature(of: use.member)
      func concrete(_ type: SwiftType) -> RuntimeType {
        interpreter.type(interpreter.context.substitute(type, use.substitution))
      }
      self.interpreter = interpreter
      owner = concrete(use.member.owner?.selfType ?? .void)
      parameters = signature.parameters.map { concrete($0.type) }
      result = concrete(signature.result)
      substitution = use.substitution
    }
  }

  let frame: Frame
  let types: Types
  // These two are stored, since a getter would count a reference for each use.
  package let budget: Budget
  /// The concrete type that `Self` stands for.
  package let selfType: RuntimeType

  package var interpreter: Interpreter { types.interpreter }

  /// This is `self`, which a mutating member may change. For a static member or an initialiser it is the type.
  package var receiver: Value {
    unsafeAddress { UnsafePointer(frame.slots) }
    nonmutating unsafeMutableAddress { frame.slots }
  }

  /// An argument, counted from 0. One that is `inout` may be changed, and a variadic one is an array.
  package subscript(position: Int) -> Value {
    unsafeAddress { UnsafePointer(frame.slots + position + 1) }
    nonmutating unsafeMutableAddress { frame.slots + position + 1 }
  }

  /// These give `Value.asText` of the receiver and of an argument, without a copy of the value.
  package var receiverAsText: Value.Text { get throws { try text(inSlot: 0) } }
  package func asText(_ position: Int) throws -> Value.Text { try text(inSlot: position + 1) }

  private func text(inSlot slot: Int) throws -> Value.Text {
    if case .slice(let base, let start, let end) = frame[slot] { return (base.content, Int(start), Int(end)) }
    if case .string(let text) = frame[slot] { return (text, 0, text.utf8.count) }
    throw frame[slot].unexpected
  }

  package var resultType: RuntimeType { types.result }

  /// The type of an argument. For a variadic one it is the type of an element.
  package func type(of position: Int) -> RuntimeType { types.parameters[position] }

  /// What a generic parameter of the member or of its type stands for.
  package func generic(_ name: String) -> RuntimeType {
    let found = zip(types.substitution.parameters, types.substitution.types).reversed().first { $0.0.name == name }
    return interpreter.type(found?.1 ?? .unknown(Unknown("the library has no generic parameter `\(name)`")))
  }
}

import SwiftProgram
import TypeChecking

/// A call of a library member that was written down and not carried out, such as `Text("Hi")` or `.padding()`. It is the
/// call's value, and the host gives it a meaning later.
package final class RecordedCall {
  /// Whatever the library's table holds for the member.
  package let meaning: any Sendable
  package let member: Member
  /// This is the type itself for an initialiser or a static member.
  package let receiver: TypedValue
  /// This is nil for a call that the library itself makes.
  package let location: SourceLocation?
  package let doubt: Guesses.Doubt
  private let names: [String]
  private let arguments: [TypedValue]

  init(_ form: Form, receiver: TypedValue, arguments: [TypedValue]) {
    meaning = form.meaning
    member = form.member
    names = form.names
    location = form.location
    doubt = form.guesses?.takeDoubt() ?? .none
    self.receiver = receiver
    self.arguments = arguments
  }

  /// The argument for a parameter, by the parameter's own name. It is nil if the member has no such parameter, and if the
  /// call leaves it out, since defaults are not evaluated.
  package subscript(name: String) -> TypedValue? { names.firstIndex(of: name).map { arguments[$0] } }

  /// What all the calls from one place have in common.
  struct Form {
    let meaning: any Sendable
    let member: Member
    let names: [String]
    let location: SourceLocation?
    let guesses: Guesses?
  }
}

extension Lowering {
  /// Returns nil unless the library records the calls of this member.
  func recording(_ call: Call, of expression: TypedExpression) throws -> Code? {
    let member = call.use.member
    guard let meaning = interpreter.library.meaning(of: member) else { return nil }
    let written = zip(linker.program.signature(of: member).parameters, call.arguments).filter { _, argument in
      if case .defaultArgument = argument.form { false } else { true }
    }
    let form = RecordedCall.Form(
      meaning: meaning, member: member, names: written.map(\.0.name), location: location(of: expression),
      guesses: interpreter.guesses)
    let receiver = try call.receiver.map(lower) ?? .constant(.void)
    let receiverType = concrete(call.receiver?.type ?? .void)
    let arguments = try written.map { (code: try lower($0.1), type: concrete($0.1.type)) }
    // The record and its arrays take about this many steps' worth of memory.
    operations += 10 + 2 * arguments.count
    return Code { frame in
      let base = TypedValue(try receiver.run(frame), receiverType)
      let values = try arguments.map { TypedValue(try $0.code.run(frame), $0.type) }
      return .native(RecordedCall(form, receiver: base, arguments: values))
    }
  }
}

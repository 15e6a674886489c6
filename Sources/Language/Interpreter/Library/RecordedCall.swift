import SwiftProgram
import TypeChecking

/// A call of a library member that was written down and not carried out, such as `Text("Hi")` or `.padding()`. It is the
/// call's value, and the host gives it a meaning later.
package final class RecordedCall {
  /// Whatever the library's table holds for the member.
  package var meaning: any Sendable { form.meaning }
  package var member: Member { form.member }
  /// This is the type itself for an initialiser or a static member.
  package let receiver: TypedValue
  /// This is nil for a call that the library itself makes.
  package var location: SourceLocation? { form.location }
  package let doubt: Guesses.Doubt
  private let form: Form
  private let arguments: [TypedValue]

  init(_ form: Form, receiver: TypedValue, arguments: [TypedValue]) {
    self.form = form
    doubt = form.guesses?.takeDoubt() ?? .none
    self.receiver = receiver
    self.arguments = arguments
  }

  /// The argument for a parameter, by the parameter's own name. It is nil if the member has no such parameter, and if the
  /// call leaves it out, since defaults are not evaluated.
  package subscript(name: String) -> TypedValue? { form.names.firstIndex(of: name).map { arguments[$0] } }

  /// The start of the code that gives an initialiser's argument.
  package func code(of name: String) -> String? { form.code[name].map(form.file.excerpt) }

  /// What all the calls from one place have in common.
  final class Form {
    let meaning: any Sendable
    let member: Member
    let names: [String]
    let file: SourceFile
    let code: [String: Range<Int>]
    let location: SourceLocation?
    let guesses: Guesses?

    init(_ meaning: any Sendable, of call: Call, names: [String], at position: Int, in lowering: Lowering) {
      self.meaning = meaning
      self.names = names
      member = call.use.member
      file = lowering.body.region.file
      location = file.location(at: position)
      guesses = lowering.interpreter.guesses
      let parameters = lowering.linker.program.signature(of: member).parameters
      code = zip(parameters, call.written ?? []).reduce(into: [:]) { $0[$1.0.name] = $1.1?.value.tokens }
    }
  }
}

extension Lowering {
  /// Returns nil unless the library records the calls of this member.
  func recording(_ call: Call, of expression: TypedExpression) throws -> Code? {
    let member = call.use.member
    guard let meaning = interpreter.library.meaning(of: member) else { return nil }
    let parameters = linker.program.signature(of: member).parameters
    let written = zip(parameters, call.arguments).filter { _, argument in
      if case .defaultArgument = argument.form { false } else { true }
    }
    let form = RecordedCall.Form(meaning, of: call, names: written.map(\.0.name), at: expression.position, in: self)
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

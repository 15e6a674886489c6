import SwiftExpressions
import SwiftProgram
import TypeChecking

/// One argument of an initialiser's call, which the host may look at and replace.
package struct Input {
  package let parameter: Signature.Parameter
  /// This is nil where the call leaves the argument out.
  package let written: Argument?
  /// The argument's code, or else that of its default. A private or wrapped property's default is left out.
  package let code: (file: SourceFile, tokens: Range<Int>)?
  package var value: TypedValue
}

/// The place in the code of one call, which stays the same however often the call runs.
package struct CallSite: Equatable {
  let file: SourceFile
  let token: Int
}

/// Lets the host see and change the arguments with which the repository makes one of its own types.
package struct InputWatcher {
  let typeName: String
  let review: (CallSite, inout [Input]) throws -> Void

  package init(typeName: String, review: @escaping (CallSite, inout [Input]) throws -> Void) {
    self.typeName = typeName
    self.review = review
  }
}

extension Lowering {
  /// Returns nil unless this calls an initialiser of the type that the host watches.
  func watchedCall(_ call: Call, of expression: TypedExpression) throws -> Code? {
    let member = call.use.member
    guard let watcher = interpreter.inputWatcher, member.kind == .initializer, !member.file.isLibrary,
      member.owner?.name == watcher.typeName, call.opened.isEmpty, let receiver = try call.receiver.map(lower),
      case let use = MemberUse(withAllProperties(member), concrete(call.use).substitution),
      case let parameters = linker.program.signature(of: use.member).parameters, !parameters.contains(where: \.isInout)
    else { return nil }
    let blanks = parameters.indices.map { input(for: parameters[$0], at: $0, of: call, use) }
    let codes = try blanks.indices.map { try value(of: blanks[$0], at: $0, of: call, use) }
    let guarded = CallGuard(for: expression, canThrow: use.member.effects.canThrow, in: self)
    let dispatcher = Dispatcher(use, access: call.access, linker: linker)
    let site = CallSite(file: body.region.file, token: expression.position)
    return Code { [unowned interpreter] frame in
      let type = try receiver.run(frame)
      var inputs = blanks
      for position in inputs.indices { inputs[position].value.value = try codes[position].run(frame) }
      try interpreter.inputWatcher?.review(site, &inputs)
      return try guarded.run { try dispatcher.routine(for: type).call(type, inputs.map(\.value.value)) }
    }
  }

  /// `Card()` may call an `init()` that the compiler provides. The memberwise one does the same, and has parameters.
  private func withAllProperties(_ member: Member) -> Member {
    guard case .memberwise(let properties) = member.origin, properties.isEmpty, let owner = member.owner else {
      return member
    }
    return linker.program.members(of: owner, named: "init").first { $0.property(at: 0) != nil } ?? member
  }

  private func input(for parameter: Signature.Parameter, at position: Int, of call: Call, _ use: MemberUse) -> Input {
    let isInCall = position < call.arguments.count
    let written = isInCall ? call.written?[position] : nil
    var code = written.map { (file: body.region.file, tokens: $0.value.tokens) }
    if code == nil, let property = use.member.property(at: position) {
      let isOwnState = property.declaration.modifiers.contains(.private) || !property.declaration.attributes.isEmpty
      code = isOwnState ? nil : property.declaration.value.map { (property.file, $0) }
    } else if code == nil {
      code = parameter.defaultValue.map { (use.member.file, $0.tokens) }
    }
    let type = isInCall ? concrete(call.arguments[position].type) : linker.type(parameter.type, in: use)
    return Input(parameter: parameter, written: written, code: code, value: TypedValue(.void, type))
  }

  /// A memberwise initialiser works out its own defaults. That of a plain value is worked out here, so that it is seen.
  private func value(of input: Input, at position: Int, of call: Call, _ use: MemberUse) throws -> Code {
    if position < call.arguments.count, !call.arguments[position].isDefaultArgument {
      return try lower(call.arguments[position])
    }
    let type = input.value.type.wrapped ?? input.value.type
    guard input.code != nil, type.isFundamental || type.nominal?.kind == .enum,
      let property = use.member.property(at: position),
      let initial = try linker.routine(.initialValue, of: MemberUse(property, use.substitution))
    else { return defaultArgument(at: position, of: use) }
    return Code { _ in try initial.call(.void) }
  }
}

extension TypedExpression {
  fileprivate var isDefaultArgument: Bool { if case .defaultArgument = form { true } else { false } }
}

extension Member {
  /// The property that a parameter of a memberwise initialiser stands for.
  fileprivate func property(at position: Int) -> Member? {
    if case .memberwise(let properties) = origin, position < properties.count { properties[position] } else { nil }
  }
}

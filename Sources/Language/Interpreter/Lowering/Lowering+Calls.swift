import SwiftExpressions
import SwiftProgram
import TypeChecking

/// What every call does about things that are not known, and about the place of a trap in the library.
final class CallGuard {
  private let location: SourceLocation?
  /// Whether a call that gives an unknown result might have thrown instead.
  private let mayThrow: Bool
  private unowned let interpreter: Interpreter
  /// What the call runs, once that is known to be the same for every receiver.
  @exclusivity(unchecked) private(set) var fixed: Entry?

  init(for expression: TypedExpression, canThrow: Bool, in lowering: Lowering) {
    location = lowering.location(of: expression)
    mayThrow = canThrow && lowering.isInsideTry
    interpreter = lowering.interpreter
  }

  @inline(__always) func run(_ call: () throws -> Value) throws -> Value {
    do {
      let result = try call()
      guard case .unknown(let cause) = result else { return result }
      return try unknownResult(cause)
    } catch {
      throw located(error)
    }
  }

  @inline(__always) func entry(for receiver: Value, _ find: Lowering.FindRoutine) throws -> Entry {
    if let fixed { return fixed }
    let (routine, isFixed) = try find(receiver)
    if isFixed { fixed = routine.entry }
    return routine.entry
  }

  /// This is for a getter, whose result alone is unknown if it cannot be found.
  func run(lending values: () -> [Value], _ call: () throws -> Value) throws -> Value {
    do {
      return try run(call)
    } catch let abandon as Abandon where !mayThrow {
      for value in values() { interpreter.heap.escape(value, because: abandon.cause) }
      return .unknown(abandon.cause)
    }
  }

  private func unknownResult(_ cause: Unknown) throws -> Value {
    if mayThrow { throw Abandon(cause) }
    return .unknown(cause.located(at: location))
  }

  private func located(_ error: any Error) -> any Error { error.located(at: location) }
}

// These lower calls.
extension Lowering {
  /// Gives the routine for a receiver, and whether it is the one for any receiver.
  typealias FindRoutine = (Value) throws -> (routine: Routine, isFixed: Bool)

  /// A receiver or an argument, and the slot of the callee's frame that it goes to.
  private struct Operand {
    enum Source {
      case value(Code)
      case place(Place)
    }

    let slot: Int
    let source: Source
  }

  func lower(_ call: Call, of expression: TypedExpression) throws -> Code {
    if let intrinsic = try intrinsic(call, of: expression) ?? recording(call, of: expression) { return intrinsic }
    if interpreter.inputWatcher != nil, let watched = try watchedCall(call, of: expression) { return watched }
    let use = concrete(call.use)
    let member = use.member
    let guarded = CallGuard(for: expression, canThrow: member.syntax.signature.effects.canThrow, in: self)
    let dispatcher = Dispatcher(use, access: call.access, linker: linker)
    var first = Operand(slot: 0, source: .value(.constant(.void)))
    if let receiver = call.receiver {
      // A protocol's mutating method may be called on an object that is held in a constant.
      first = Operand(slot: 0, source: member.isMutating ? .place(try place(receiver)) : .value(try lower(receiver)))
    }
    let arguments = try operands(call.arguments)
    guard call.opened.isEmpty else { return openingCall(call, use, [first] + arguments, guarded) }

    let find: FindRoutine = { (try dispatcher.routine(for: $0), dispatcher.dependsOnReceiver == false) }
    if case .value(let receiver) = first.source, let values = Self.values(of: arguments) {
      return Self.calling(on: receiver, with: values, guarded, find)
    }
    let isStatic =
      member.owner?.kind != .class && use.selfType.map { $0.isExistential || $0.nominal?.kind == .class } != true
    guard isStatic else {
      return collectingCall([first] + arguments, guarded) { try dispatcher.routine(for: $0[0]).call(changingAll: &$0) }
    }
    if case .place(let receiver) = first.source, let values = Self.values(of: arguments) {
      return Self.calling(changing: receiver, with: values, guarded, find)
    }
    let all = [first] + arguments
    return Code { frame in
      try guarded.run {
        let routine = try dispatcher.routine(for: .void)
        return try routine.withFrame { callee in
          try Self.pass(all, from: frame, to: callee) { try routine.run(callee) }
        }
      }
    }
  }

  /// Makes a call that changes none of its operands.
  static func calling(on receiver: Code, with arguments: [Code], _ guarded: CallGuard, _ find: @escaping FindRoutine)
    -> Code
  {
    let operands = CodeList([receiver] + arguments)
    let arguments = CodeList(arguments)
    let finding = Code { frame in
      var receiver = try receiver.run(frame)
      return try guarded.run {
        let entry = try guarded.entry(for: receiver, find)
        return try entry.withFrame { callee in
          swap(&callee[0], &receiver)
          try arguments.evaluate(in: frame, into: callee.slots + 1)
          return try entry.run(callee)
        }
      }
    }
    return Code { frame in
      guard let entry = guarded.fixed else { return try finding.body(frame) }
      return try guarded.run {
        try entry.withFrame { callee in
          try operands.evaluate(in: frame, into: callee.slots)
          return try entry.run(callee)
        }
      }
    }
  }

  /// Makes a call that changes only its receiver, on which the routine does not depend.
  private static func calling(
    changing receiver: Place, with arguments: [Code], _ guarded: CallGuard, _ find: @escaping FindRoutine
  ) -> Code {
    let arguments = CodeList(arguments)
    return Code { frame in
      try guarded.run {
        let entry = try guarded.entry(for: .void, find)
        return try entry.withFrame { callee in
          try receiver.prepare(frame)
          defer { receiver.finish(frame) }
          try arguments.evaluate(in: frame, into: callee.slots + 1)
          var result = Value.void
          try receiver.modify(frame) { result = try callee.lending(&$0, to: 0) { try entry.run(callee) } }
          return result
        }
      }
    }
  }

  func application(_ callee: TypedExpression, _ written: [TypedExpression], of expression: TypedExpression) throws
    -> Code
  {
    let function = try lower(callee)
    let arguments = try operands(written)
    let guarded = CallGuard(for: expression, canThrow: true, in: self)
    let values = Self.values(of: arguments).map(CodeList.init)
    return Code { frame in
      let function = try function.run(frame).asFunction
      guard function.routine.parameterCount == arguments.count else { throw Value.void.unexpected }
      return try guarded.run {
        if let values { return try function.call { try values.evaluate(in: frame, into: $0.slots + 1) } }
        return try function.routine.withFrame { callee in
          function.placeCaptures(in: callee)
          return try Self.pass(arguments, from: frame, to: callee) { try function.routine.run(callee) }
        }
      }
    }
  }

  /// A memberwise initialiser takes an uninitialised argument to mean the property's initial value.
  func defaultArgument(at position: Int, of use: MemberUse) -> Code {
    if case .memberwise = use.member.origin { return .constant(.uninitialized) }
    if let constant = constantDefault(at: position, of: use) { return .constant(constant) }
    let routine = Deferred { [unowned linker] in
      try linker.routine(.defaultArgument(position), of: use) ?? linker.missing(use.member, parameterCount: 0)
    }
    return Code { _ in try routine.value.call(.void) }
  }

  /// The value of one of the library's default arguments, if it takes no code to make.
  private func constantDefault(at position: Int, of use: MemberUse) -> Value? {
    guard use.member.file.isLibrary, let body = linker.checker.body(.defaultArgument(position), of: use.member),
      body.block.statements.count == 1, case .return(let value) = body.block.statements[0].form
    else { return nil }
    switch value.form {
    case .literal(let literal): return linker.type(value.type, in: use).constant(literal)
    case .storage(let call): return integerBound(call, as: linker.type(value.type, in: use))
    default: return nil
    }
  }

  func delegation(_ call: TypedExpression, to variable: Variable, canFail: Bool) throws -> Code {
    let made = try lower(call)
    let place = place(of: variable)
    return Code { frame in
      var instance = try made.run(frame)
      if canFail {
        guard let inner = try instance.asOptional else { throw FailedInitializer() }
        instance = inner
      }
      try place.set(frame, instance)
      return .void
    }
  }

  /// Gives the operands in the order in which they are evaluated: defaults come after what is written.
  private func operands(_ arguments: [TypedExpression]) throws -> [Operand] {
    let late = arguments.enumerated().filter { isDefaultWithEffects($0.element) }
    let early = arguments.enumerated().filter { !isDefaultWithEffects($0.element) }
    return try (early + late).map { position, argument in
      guard case .inout = argument.form else { return Operand(slot: position + 1, source: .value(try lower(argument))) }
      return Operand(slot: position + 1, source: .place(try place(argument)))
    }
  }

  /// When a literal or a bare `.member` is evaluated makes no difference.
  private func isDefaultWithEffects(_ argument: TypedExpression) -> Bool {
    guard case .defaultArgument(let use, let position) = argument.form,
      let written = linker.program.signature(of: use.member).parameters[position].defaultValue
    else { return false }
    switch written.form {
    case .nil, .implicitMember, .closure: return false
    default: return Literal(written) == nil && !use.member.file.isLibrary
    }
  }

  /// Returns nil if any of them is a place, or is evaluated out of turn.
  private static func values(of operands: [Operand]) -> [Code]? {
    let codes = operands.compactMap { if case .value(let code) = $0.source { code } else { nil } }
    let isInOrder = operands.enumerated().allSatisfy { $0 + 1 == $1.slot }
    return codes.count == operands.count && isInOrder ? codes : nil
  }

  /// Evaluates operands into a frame, does the work, and writes back those that are places.
  ///
  /// The first place is moved, so that it can be changed without a copy. Any others are copied in and out, which lets
  /// `swap(&pair.left, &pair.right)` work.
  private static func pass(_ operands: [Operand], from frame: Frame, to callee: Frame, _ work: () throws -> Value)
    throws -> Value
  {
    var moved: Int?
    var hasCopies = false
    for index in operands.indices {
      switch operands[index].source {
      case .value(let code): callee[operands[index].slot] = try code.run(frame)
      case .place(let place):
        try place.prepare(frame)
        hasCopies = moved != nil
        moved = moved ?? index
      }
    }
    guard let moved, case .place(let first) = operands[moved].source else { return try work() }
    defer { first.finish(frame) }
    var result = Value.void
    func run() throws { try first.modify(frame) { result = try callee.lending(&$0, to: operands[moved].slot, work) } }
    guard hasCopies else {
      try run()
      return result
    }
    let copied = operands[(moved + 1)...].compactMap {
      if case .place(let place) = $0.source { (slot: $0.slot, place: place) } else { nil }
    }
    for (slot, place) in copied { callee[slot] = try place.get.run(frame) }
    let outcome = Result(catching: run)
    for (slot, place) in copied {
      try place.set(frame, callee[slot])
      place.finish(frame)
    }
    try outcome.get()
    return result
  }

  /// Lowers a call whose routine can be chosen only when its operands are at hand.
  private func collectingCall(
    _ operands: [Operand], _ guarded: CallGuard, _ call: @escaping (inout [Value]) throws -> Value
  ) -> Code {
    let staging = linker.makeRoutine(parameterCount: operands.count - 1, .constant(.void))
    return Code { frame in
      try guarded.run {
        try staging.withFrame { staged in
          try Self.pass(operands, from: frame, to: staged) {
            var values = operands.indices.map { staged[$0].take() }
            defer { for operand in operands { staged[operand.slot] = values[operand.slot] } }
            return try call(&values)
          }
        }
      }
    }
  }

  private func openingCall(_ call: Call, _ use: MemberUse, _ operands: [Operand], _ guarded: CallGuard) -> Code {
    let result = linker.program.signature(of: use.member).result
    let expected = linker.type(result, in: use)
    let existentials = call.opened.map { concrete(call.arguments[$0.position].type) }
    return collectingCall(operands, guarded) { [unowned linker] values in
      var opened = use
      for ((position, parameter), existential) in zip(call.opened, existentials) {
        let (content, type) = try existential.opened(values[position + 1])
        values[position + 1] = content
        let isMetatype = !existential.type.isExistential
        opened.substitution.bind(parameter, to: isMetatype ? try content.asType.type : type.type)
      }
      try linker.budget.charge(20)
      let made = try Dispatcher(opened, access: call.access, linker: linker).routine(for: values[0]).call(
        changingAll: &values)
      return try linker.type(result, in: opened).conversion(to: expected)?.apply(made) ?? made
    }
  }
}

import SwiftProgram
import TypeChecking

// These lower conditions and choices that fall back on a guess.
extension Lowering {
  func lower(_ condition: TypedCondition, orElse guess: Guess) throws -> Test {
    let test = try lower([condition])
    guard let guesses = interpreter.guesses else { return test }
    let bind = bindingUnknowns(in: condition.pattern.map { [$0] } ?? [])
    return Test { frame in
      do {
        return try test.holds(frame)
      } catch let abandon as Abandon {
        guesses.note(guess)
        try bind(frame, abandon.cause)
        return guesses.outcomeOfConditions ?? guess.holds
      }
    }
  }

  /// Gives the position of the first case that matches a value, or that of the guessed one if that cannot be told.
  func choosing(among cases: [TypedStatement.Case], by matchers: [Matcher]) -> (Frame, Value) throws -> Int {
    func matching(_ frame: Frame, _ value: Value) throws -> Int {
      guard let first = try matchers.firstIndex(where: { try $0.matches(frame, value) }) else {
        throw Abandon("no case of a `switch` matches")
      }
      return first
    }
    guard let guesses = interpreter.guesses, let position = cases.firstIndex(where: { $0.guess != nil }),
      let guess = cases[position].guess
    else { return matching }
    let bind = bindingUnknowns(in: cases[position].patterns.map(\.pattern))
    return { frame, value in
      do {
        return try matching(frame, value)
      } catch let abandon as Abandon {
        guesses.note(guess)
        try bind(frame, abandon.cause)
        return position
      }
    }
  }

  /// Whether a property holds one of an object's helpers, such as `Current.localiser`. Its first value is then a fair
  /// guess, where that of a text or a list would only be empty.
  func isWorthGuessing(_ use: MemberUse) -> Bool {
    let member = use.member
    let program = linker.program
    guard interpreter.guesses != nil, member.isInstanceMember, member.owner?.kind == .class, !member.file.isLibrary,
      member.owner?.parameters.isEmpty == true, member.declaration.value != nil, program.isStored(member)
    else { return false }
    let type = program.signature(of: member).result
    return type.isFunction || type.isExistential || type.nominal.map { !$0.file.isLibrary && $0.kind != .enum } == true
  }

  /// Reads a property, or its initial value if the object that holds it is not known.
  func guessingInitialValue(of use: MemberUse, in receiver: Code, _ read: (Code) throws -> Code) throws -> Code {
    let slot = layout.makeSlot()
    let usual = try read(Code(reading: slot))
    return Code { [unowned linker] frame in
      frame[slot] = try receiver.run(frame)
      defer { frame[slot] = .void }
      guard frame[slot].unknown != nil else { return try usual.run(frame) }
      linker.interpreter.guesses?.noteInitialValue(of: use.member)
      return try linker.cell(ofGlobal: use).fields[0]
    }
  }

  /// The patterns must have been lowered, which has declared their variables.
  private func bindingUnknowns(in patterns: [TypedPattern]) -> (Frame, Unknown) throws -> Void {
    let bindings = patterns.flatMap(\.variables).map(binding)
    declared.removeLast(bindings.count)
    return { frame, cause in
      for binding in bindings { _ = try binding.matches(frame, .unknown(cause)) }
    }
  }
}

extension TypedCondition {
  fileprivate var pattern: TypedPattern? { if case .match(let pattern, _) = self { pattern } else { nil } }
}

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
        return guess.holds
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

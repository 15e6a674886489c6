import SwiftProgram
import TypeChecking

/// The guesses of a run that prefers a marked answer to none. Only an interpreter whose library asks for it has these.
///
/// Such a run takes a branch when its condition is unknown, and takes code that it could not run to have changed no
/// object and thrown no error.
package final class Guesses {
  /// How far something rests on a guess.
  package enum Doubt: Comparable, Sendable {
    case none
    /// A guess was made while it was worked out.
    case value
    /// It is there only because a branch was guessed.
    case branch
  }

  /// Each guess once, in the order in which they were first made.
  package private(set) var made: [Unknown] = []
  /// What every condition that is not known is taken to be. With nil, its words decide.
  package var outcomeOfConditions: Bool?
  /// Whether a crash makes only a value unknown even when no guess came before it.
  package var excusesEveryCrash = false
  /// How many conditions this run has guessed.
  package private(set) var conditionCount = 0
  private var known: Set<Unknown> = []
  private var pending = Doubt.none
  private var branchDepth = 0

  /// Gives the doubt about all that has been worked out since this was last called.
  package func takeDoubt() -> Doubt {
    defer { pending = .none }
    return branchDepth > 0 ? .branch : pending
  }

  func note(_ guess: Guess) {
    conditionCount += 1
    add(guess.statement)
  }

  func noteInitialValue(of member: Member) {
    add(Unknown("`\(member.dottedName)` is taken to have its first value", at: member.location))
  }

  func noteReading(despite cause: Unknown) {
    add(Unknown("\(cause.reason), and is taken to change nothing", at: cause.location))
  }

  /// Chooses a branch and runs it. If the choice took a guess, all that the branch makes is in doubt.
  func branching<Choice>(_ choose: () throws -> Choice, _ run: (Choice) throws -> Flow) rethrows -> Flow {
    let before = conditionCount
    let choice = try choose()
    guard conditionCount != before else { return try run(choice) }
    branchDepth += 1
    defer {
      branchDepth -= 1
      pending = .branch
    }
    return try run(choice)
  }

  /// A crash that follows a guess may be the guess's fault, so it only makes unknown what it happens in.
  func excusing(_ halt: Halt) -> Abandon? {
    guard halt.cause == .trap, conditionCount > 0 || excusesEveryCrash else { return nil }
    return Abandon(Unknown("it would crash after a guess", at: halt.location))
  }

  func removeAll() {
    conditionCount = 0
    made = []
    known = []
    pending = .none
  }

  private func add(_ statement: Unknown) {
    pending = max(pending, .value)
    if known.insert(statement).inserted { made.append(statement) }
  }
}

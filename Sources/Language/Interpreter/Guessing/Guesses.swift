import SwiftProgram
import TypeChecking

/// The guesses of a run that prefers a marked answer to none. Only an interpreter whose library asks for it has these.
///
/// Such a run takes a branch when its condition is unknown, and takes code that it could not run to have changed no
/// object and thrown no error.
///
/// Apps guess much as they start up and log, and few pictures show any of it. So a guess inside a method that gives no
/// result is confined: it is kept with the objects that it may have changed, and counts only once one of them is read.
package final class Guesses {
  /// How far something rests on a guess.
  package enum Doubt: Comparable, Sendable {
    case none
    /// A guess was made while it was worked out.
    case value
    /// It is there only because a branch was guessed.
    case branch
  }

  /// What the calls that are running mean for a guess.
  private struct Running {
    /// The first guess of each confining call, the innermost last.
    var confinements: [Unknown?] = []
    var followed: Unknown?
    var isInitializingGlobal = false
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
  @exclusivity(unchecked) private var running = Running()
  /// The guesses that have been kept with objects.
  private var confined: Set<Unknown> = []

  /// The confined guess that the code in hand follows, and so all that it assigns.
  var followed: Unknown? { running.followed }
  /// Code that makes one global's value, and cannot be run, is taken to leave the other globals alone.
  var isInitializingGlobal: Bool { running.isInitializingGlobal }
  var isConfining: Bool { !running.confinements.isEmpty }

  /// Gives the doubt about all that has been worked out since this was last called.
  package func takeDoubt() -> Doubt {
    defer { pending = .none }
    return branchDepth > 0 ? .branch : pending
  }

  func note(_ guess: Guess) {
    conditionCount += 1
    add(guess.statement)
  }

  /// Notes a guess that the library has made about a value.
  package func note(_ statement: Unknown) { add(statement) }

  func noteInitialValue(of member: Member) {
    add(Unknown("`\(member.dottedName)` is taken to have its first value", at: member.location))
  }

  package func noteReading(despite cause: Unknown) {
    guard !confined.contains(cause) else { return add(cause) }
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
      if !isConfining { pending = .branch }
    }
    return try run(choice)
  }

  /// Runs a call that gives no result, and hands over its first guess in place of noting any.
  func confining<Result>(_ call: () throws -> Result, keep: (Unknown) -> Void) rethrows -> Result {
    let outer = followed
    let depth = running.confinements.count
    running.confinements.append(nil)
    defer {
      // A drawing that began inside the call has ended its confinement.
      if running.confinements.count > depth {
        running.followed = outer
        if let guess = running.confinements.removeLast() { keep(guess) }
      }
    }
    return try call()
  }

  /// Works out a global's initial value. That outlives the calls that are running, so they do not confine its guesses.
  func initializingGlobal<Result>(_ work: () throws -> Result) rethrows -> Result {
    let outer = running
    running = Running(isInitializingGlobal: true)
    defer { running = outer }
    return try work()
  }

  /// Notes the guesses of the calls that are running, since they have led to a picture, as those of a test do.
  package func endConfinement() {
    let guesses = running.confinements.compactMap(\.self)
    running = Running(isInitializingGlobal: running.isInitializingGlobal)
    guesses.forEach(add)
  }

  /// A crash that follows a guess may be the guess's fault, so it only makes unknown what it happens in.
  func excusing(_ halt: Halt) -> Abandon? {
    guard halt.cause == .trap, hasGuessedABranch || excusesEveryCrash else { return nil }
    let reason = hasGuessedABranch ? "it would crash after a guess" : "it would crash: " + halt.reason
    return Abandon(Unknown(reason, at: halt.location))
  }

  /// Whether a branch has been taken on a guess.
  package var hasGuessedABranch: Bool { conditionCount > 0 }

  func removeAll() {
    conditionCount = 0
    made = []
    known = []
    pending = .none
    confined = []
    running = Running()
  }

  private func add(_ statement: Unknown) {
    if let innermost = running.confinements.indices.last {
      guard running.confinements[innermost] == nil else { return }
      running.confinements[innermost] = statement
      confined.insert(statement)
      running.followed = statement
      return
    }
    pending = max(pending, .value)
    if known.insert(statement).inserted { made.append(statement) }
  }
}

import Catalog
import Paths
import SwiftExpressions
import SwiftOutline

/// Runs a subset of Swift, as it would run on an iPhone at the default text size. It does no I/O, and ends within its
/// budgets.
///
/// It gives Swift's value or none, unless it is given an `Approximation`. Then it carries on past what it cannot know.
package final class Evaluator {
  /// Ends the function in hand, whose result is then unknown.
  struct Stop: Error {
    let reason: String

    init(_ reason: String) { self.reason = reason }
  }

  /// Ends everything.
  package struct OverBudget: Error {
    package let reason: String
  }

  private let budget: (steps: Int, depth: Int, bytes: Int)
  /// The step at which `limited` gives up.
  private var ceiling = Int.max

  let approximation: Approximation?

  let program: any Program
  /// Nil while the constant is being worked out.
  var constants: [Definition: Value?] = [:]
  /// While above zero, code is run only to learn its type, and may change nothing that was there before.
  var trials = 0
  private var (steps, depth, bytes) = (0, 0, 0)
  private var scopes: [Scope] = []

  /// Its budgets are for all that it is asked.
  package init(_ program: any Program, approximation: Approximation? = nil) {
    (self.program, self.approximation) = (program, approximation)
    // A hex initialiser takes a few hundred steps and a dozen levels, and a busy screen some ten thousand steps.
    budget = approximation == nil ? (20_000, 120, 2 << 20) : (300_000, 400, 256 << 20)
  }

  var approximates: Bool { approximation != nil }

  deinit { for scope in scopes { scope.dissolve() } }

  func scope(of definition: Definition, selfType: ValueType?) -> Scope {
    scope(in: definition.unit, owner: definition.owner, selfType: selfType)
  }

  func scope(in unit: SourceUnit, owner: String, selfType: ValueType? = nil) -> Scope {
    kept(Scope(in: unit, owner: owner, selfType: selfType, forgets: !approximates))
  }

  func scope(inside parent: Scope) -> Scope { kept(Scope(inside: parent)) }

  package func step(_ count: Int = 1) throws {
    steps += count
    guard steps <= min(budget.steps, ceiling) else {
      throw OverBudget(reason: "it takes more than \(budget.steps) steps")
    }
  }

  package func nested<Result>(_ work: () throws -> Result) throws -> Result {
    try step()
    depth += 1
    defer { depth -= 1 }
    guard depth <= budget.depth else { throw OverBudget(reason: "it nests more than \(budget.depth) deep") }
    return try work()
  }

  /// When approximating, nil if the work runs over its own share, so that one service does not use up a screen's budget.
  func limited<Result>(to share: Int, _ work: () throws -> Result) throws -> Result? {
    guard approximates else { return try work() }
    let outer = ceiling
    ceiling = min(outer, steps + share)
    defer { ceiling = outer }
    do { return try work() } catch is OverBudget where steps <= min(budget.steps, outer) { return nil }
  }

  func reserve(_ count: Int) throws {
    bytes += min(count, budget.bytes + 1)
    guard bytes <= budget.bytes else {
      throw OverBudget(reason: "it needs more than \(budget.bytes >> 20) MB")
    }
  }

  func catchingStop(_ work: () throws -> Value) throws -> Value {
    do { return try work() } catch let stop as Stop { return .unknown(stop.reason) }
  }

  /// The value that an expression would have, found without changing any variable.
  func trial(_ expression: Expression, as type: ValueType?, in scope: Scope) throws -> Value {
    let copy = self.scope(inside: scope)
    for outer in sequence(first: scope, next: \.parent) {
      try step(outer.variables.count / 8)
      for (name, variable) in outer.variables
      where copy.variables[name] == nil && variable.isMutable && scope[name] === variable {
        copy.variables[name] = Scope.Variable(variable.value, type: variable.type, isMutable: true)
      }
    }
    trials += 1
    defer { trials -= 1 }
    do { return try catchingStop { try evaluate(expression, as: type, in: copy) } } catch is EndOfChain {
      return .none(nil)
    }
  }

  private func kept(_ scope: Scope) -> Scope {
    scopes.append(scope)
    return scope
  }

}

/// A `?` met nil.
struct EndOfChain: Error {}

/// A call's arguments, which are evaluated only once it is known what types they must have.
package struct Call {
  package let arguments: [Argument]
  let scope: Scope
  /// Of the whole call.
  let tokens: Range<Int>

  init(_ arguments: [Argument], in scope: Scope, tokens: Range<Int>) {
    (self.arguments, self.scope, self.tokens) = (arguments, scope, tokens)
  }

  /// Such as `_:opacity:`.
  var labels: String { arguments.map { ($0.label ?? "_") + ":" }.joined() }

  package var file: RepoPath { scope.unit.path }

  package func source(of expression: Expression) -> String { scope.unit.source(of: expression) }

  package subscript(label: String?) -> Expression? { arguments.first { $0.label == label }?.value }
}

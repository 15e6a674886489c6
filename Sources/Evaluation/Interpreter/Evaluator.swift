import Catalog
import SwiftExpressions
import SwiftOutline

/// Runs a subset of Swift, as it would run on an iPhone at the default text size. It does no I/O, and ends within its
/// budgets.
package final class Evaluator {
  /// A named constant or a colour set that a value was made from.
  package struct Reading: Hashable {
    package let file: RepoPath
    package let name: String
  }

  /// Ends the function in hand, whose result is then unknown.
  struct Stop: Error {
    let reason: String

    init(_ reason: String) { self.reason = reason }
  }

  /// Ends everything.
  struct OverBudget: Error {
    let reason: String
  }

  /// A hex initialiser takes a few hundred steps and a dozen levels.
  private static let budget = (steps: 20_000, depth: 120, bytes: 2 << 20)

  let program: any Program
  package private(set) var readings: Set<Reading> = []
  /// Nil while the constant is being worked out.
  var constants: [Definition: Value?] = [:]
  /// While above zero, code is run only to learn its type, and may change nothing that was there before.
  var trials = 0
  private var (steps, depth, bytes) = (0, 0, 0)
  private var scopes: [Scope] = []

  /// Its budgets are for all that it is asked.
  package init(_ program: any Program) { self.program = program }

  deinit { for scope in scopes { scope.dissolve() } }

  /// Of a static or global variable. For an instance's, that of an instance made with no arguments.
  package func value(of definition: Definition) -> Value {
    outermost {
      // Each branch of an `#if` that depends on the build may declare it.
      let namesakes = definition.unit.members(named: definition.declaration.name, of: definition.owner)
        .filter { $0.declaration.kind == .variable && $0.isStatic }
      if definition.isStatic {
        return try agreed(namesakes) { try constant($0, of: nil) } ?? constant(definition, of: nil)
      }
      let scope = scope(of: definition, selfType: nil)
      guard let type = try type(named: definition.owner, from: scope) else { return .unknown("its type is not known") }
      let instance = try make(type, Call([], in: scope, tokens: 0..<0))
      if case .instance(_, let fields) = instance, !definition.isWrapped,
        let first = fields[definition.declaration.name]
      {
        return first
      }
      return try member(definition.declaration.name, of: instance.unwrapped, from: scope) ?? .unknown("it is not known")
    }
  }

  /// Of a member of an enum's case or of a constant.
  package func value(of name: String, in definition: Definition) -> Value {
    outermost {
      let scope = scope(of: definition, selfType: nil)
      return try member(name, of: try constant(definition, of: nil), from: scope) ?? .unknown("it is not known")
    }
  }

  func note(_ name: String, in file: RepoPath) { readings.insert(Reading(file: file, name: name)) }

  func scope(of definition: Definition, selfType: ValueType?) -> Scope {
    kept(Scope(of: definition, selfType: selfType))
  }

  func scope(inside parent: Scope) -> Scope { kept(Scope(inside: parent)) }

  func step(_ count: Int = 1) throws {
    steps += count
    guard steps <= Self.budget.steps else { throw OverBudget(reason: "it takes more than \(Self.budget.steps) steps") }
  }

  func nested<Result>(_ work: () throws -> Result) throws -> Result {
    try step()
    depth += 1
    defer { depth -= 1 }
    guard depth <= Self.budget.depth else { throw OverBudget(reason: "it nests more than \(Self.budget.depth) deep") }
    return try work()
  }

  func reserve(_ count: Int) throws {
    bytes += min(count, Self.budget.bytes + 1)
    guard bytes <= Self.budget.bytes else {
      throw OverBudget(reason: "it needs more than \(Self.budget.bytes >> 20) MB")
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

  private func outermost(_ work: () throws -> Value) -> Value {
    do { return try catchingStop(work) } catch {
      return .unknown((error as? OverBudget)?.reason ?? "it cannot be followed")
    }
  }
}

/// A `?` met nil.
struct EndOfChain: Error {}

/// A call's arguments, which are evaluated only once it is known what types they must have.
struct Call {
  let arguments: [Argument]
  let scope: Scope
  /// Of the whole call.
  let tokens: Range<Int>

  init(_ arguments: [Argument], in scope: Scope, tokens: Range<Int>) {
    (self.arguments, self.scope, self.tokens) = (arguments, scope, tokens)
  }

  /// Such as `_:opacity:`.
  var labels: String { arguments.map { ($0.label ?? "_") + ":" }.joined() }

  subscript(label: String?) -> Expression? { arguments.first { $0.label == label }?.value }
}

import SwiftExpressions

extension Evaluator {
  /// Runs a body as a result builder does: each expression is a part of the result.
  func build(_ body: [Statement], as type: ValueType?, in scope: Scope) throws -> Value {
    let parts = try parts(of: body, as: type, in: scope)
    return parts.count == 1 ? parts[0] : .term(Term(Term.group, parts: parts))
  }

  private func parts(of body: [Statement], as type: ValueType?, in outer: Scope) throws -> [Value] {
    let scope = self.scope(inside: outer)
    return try body.filter { approximation?.skips($0, in: scope.unit) != true }.flatMap { statement in
      do { return try nested { try parts(of: statement, as: type, in: scope) } } catch is Stop {
        let line = scope.unit.tokens.line(at: statement.tokens.lowerBound)
        approximation?.note(guess: "line \(line) of \(scope.unit.path.name) is passed over")
        return []
      }
    }
  }

  private func parts(of statement: Statement, as type: ValueType?, in scope: Scope) throws -> [Value] {
    let guesses = approximation?.guessCount
    let (body, inner): ([Statement], Scope)
    switch statement.form {
    case .expression(let expression):
      let value = try evaluate(expression, as: type, in: scope)
      if case .tuple(let values, _) = value, values.isEmpty { return [] } else { return [value] }
    case .if(let conditions, let then, let otherwise):
      let bound = self.scope(inside: scope)
      (body, inner) = try hold(conditions, in: bound) ? (then, bound) : (otherwise ?? [], scope)
    case .conditional(let statements): (body, inner) = (statements, scope)
    case .switch(let subject, let cases):
      let chosen = try choose(among: cases, for: try evaluate(subject, in: scope), in: scope)
      (body, inner) = (cases[chosen.position].body, chosen.scope)
    default:
      _ = try run(statement, yielding: nil, in: scope)
      return []
    }
    let isGuessed = guesses != approximation?.guessCount
    let found = try parts(of: body, as: type, in: inner)
    // Only a view can carry the mark. A colour or a number is listed among the guesses all the same.
    return found.map { isGuessed && $0.mayBeView ? .term(Term(Term.guess, parts: [$0])) : $0 }
  }
}

extension Value {
  fileprivate var mayBeView: Bool {
    switch self {
    case .instance(let type, _): type.declaration.inherited.contains("View")
    case .term(let term): !term.isConstant
    default: false
    }
  }
}

extension [Statement] {
  /// A `return` turns a result builder off.
  var isBuilt: Bool { !contains(where: \.mayLeave) }
}

extension Statement {
  var mayLeave: Bool {
    switch form {
    case .return, .throw, .guard: true
    case .if(_, let then, let otherwise): !then.isBuilt || otherwise?.isBuilt == false
    case .switch(_, let cases): cases.contains { !$0.body.isBuilt }
    case .for(_, _, _, let body), .while(_, let body), .repeat(let body, _), .do(let body, _), .conditional(let body):
      !body.isBuilt
    default: false
    }
  }
}

import Catalog
import SwiftExpressions
import SwiftOutline

extension Evaluator {
  /// How a statement ends.
  enum Flow {
    case next, `break`, `continue`, `fallthrough`
    case `return`(Value)
  }

  /// Runs a body. One of a single expression, `if` or `switch` gives its value without `return`.
  func yield(of body: [Statement], as type: ValueType?, in scope: Scope) throws -> Value {
    if approximates, type == nil || type?.isOutside == true, body.isBuilt {
      return try build(body, as: type, in: scope)
    }
    guard case .return(let value) = try run(body, yielding: .some(type), in: scope) else { return .void }
    return value
  }

  /// `yielding` is nil where an expression's value is not the result.
  func run(_ statements: [Statement], yielding: ValueType?? = nil, in outer: Scope) throws -> Flow {
    let scope = self.scope(inside: outer)
    for statement in statements where approximation?.skips(statement, in: scope.unit) != true {
      do {
        let flow = try nested { try run(statement, yielding: statements.count == 1 ? yielding : nil, in: scope) }
        guard case .next = flow else { return flow }
      } catch let stop as Stop where approximates {
        // What only does something can be passed over. What might have given the result cannot.
        if statements.count == 1 && yielding != nil || statement.mayLeave { throw stop }
        // What it might have filled is no longer known.
        for name in scope.unit.tokens.identifiers(in: statement.tokens).map(scope.unit.tokens.spelling)
        where name != "self" {
          if let variable = scope[name], variable.isMutable { variable.value = .unknown("`\(name)` is not known") }
        }
      }
    }
    return .next
  }

  func run(_ statement: Statement, yielding: ValueType??, in scope: Scope) throws -> Flow {
    switch statement.form {
    case .expression(let expression):
      guard let type = yielding else {
        if try evaluate(expression, in: scope).term?.name == "forEach" { throw Stop("its items are not known") }
        return .next
      }
      return .return(try evaluate(expression, as: type, in: scope))
    case .variables(let bindings, let isMutable):
      for binding in bindings { try declare(binding, isMutable: isMutable, in: scope) }
      return .next
    case .function(let name, let function):
      scope.variables[name] = Scope.Variable(
        scope.variables[name] == nil ? .closure(Closure(function, in: scope)) : .unknown("`\(name)` is overloaded"))
      return .next
    case .if(let conditions, let body, let otherwise):
      let inner = self.scope(inside: scope)
      return try hold(conditions, in: inner)
        ? try run(body, yielding: yielding, in: inner) : try run(otherwise ?? [], yielding: yielding, in: scope)
    case .guard(let conditions, let otherwise):
      let inner = self.scope(inside: scope)
      if try hold(conditions, in: inner) {
        scope.variables.merge(inner.variables) { _, new in new }
        return .next
      }
      let flow = try run(otherwise, in: scope)
      if case .next = flow { throw Stop("a `guard` fails, and ends the program") }
      return flow
    case .switch(let subject, let cases):
      return try run(cases, on: try evaluate(subject, in: scope), yielding: yielding, in: scope)
    case .for, .while, .repeat: return try loop(statement, in: scope)
    case .do(let body, _): return try run(body, in: scope)
    case .return(let value):
      return .return(try value.map { try evaluate($0, as: scope.resultType, in: scope) } ?? .void)
    case .break(label: nil): return .break
    case .continue(label: nil): return .continue
    case .fallthrough: return .fallthrough
    case .throw: throw Stop("it throws an error")
    case .conditional(let body) where approximates: return try run(body, yielding: yielding, in: scope)
    case .defer, .conditional, .opaque, .type, .break, .continue:
      throw Stop(
        "line \(scope.unit.outline.tokens.line(at: statement.tokens.lowerBound)) of \(scope.unit.path.name) cannot be followed"
      )
    }
  }

  private func run(_ cases: [Statement.Case], on subject: Value, yielding: ValueType??, in scope: Scope) throws -> Flow
  {
    let (position, inner) = try choose(among: cases, for: subject, in: scope)
    for chosen in cases[position...] {
      switch try run(chosen.body, yielding: yielding, in: inner) {
      case .fallthrough: continue
      case .break: return .next
      case let flow: return flow
      }
    }
    throw Stop("a `switch` falls through its end")
  }

  /// The case that fits, and the scope that has its bindings.
  func choose(among cases: [Statement.Case], for subject: Value, in scope: Scope) throws -> (
    position: Int, scope: Scope
  ) {
    do {
      for (position, candidate) in cases.enumerated() {
        let inner = self.scope(inside: scope)
        let isChosen =
          try candidate.patterns.isEmpty
          || candidate.patterns.contains { pattern, filter in
            try match(pattern, subject, in: inner) && (filter.map { try holds($0, in: inner) } ?? true)
          }
        if isChosen { return (position, inner) }
      }
      throw Stop("no case of a `switch` fits")
    } catch is Stop where approximates && !cases.isEmpty {
      return guess(among: cases, in: scope)
    }
  }

  private func loop(_ statement: Statement, in scope: Scope) throws -> Flow {
    var items: ArraySlice<Value> = []
    if case .for(_, let sequence, _, _) = statement.form {
      items = try elements(of: try evaluate(sequence, in: scope))[...]
    }
    for round in 0... {
      try step()
      let inner = self.scope(inside: scope)
      let flow: Flow
      switch statement.form {
      case .for(let pattern, _, let filter, let body):
        guard let item = items.popFirst() else { return .next }
        guard try match(pattern, item, in: inner), try filter.map({ try holds($0, in: inner) }) ?? true else {
          continue
        }
        flow = try run(body, in: inner)
      case .while(let conditions, let body):
        let guesses = approximation?.guessCount
        guard try hold(conditions, in: inner), guesses == approximation?.guessCount else { return .next }
        flow = try run(body, in: inner)
      case .repeat(let body, let test):
        guard try round == 0 || holds(test, in: inner) else { return .next }
        flow = try run(body, in: inner)
      default: return .next
      }
      if case .break = flow { break }
      if case .return = flow { return flow }
    }
    return .next
  }

  private func declare(_ binding: Statement.Binding, isMutable: Bool, in scope: Scope) throws {
    guard !binding.isManaged || approximates else {
      throw Stop("`\(words(binding.pattern, scope))` has accessors or a wrapper")
    }
    let type = try binding.type.flatMap { try resolve($0, in: scope) }
    let unset: Value =
      isMutable && type?.isOptional == true
      ? .none(type?.nonOptional) : .unknown("`\(words(binding.pattern, scope))` has no value yet")
    let value = try binding.value.map { try self.value(of: $0, as: type, in: scope) } ?? unset
    if case .name(let name) = binding.pattern.form {
      // Where its first value is not known, neither is its type.
      scope.variables[name] = Scope.Variable(
        value, type: type ?? (value.unknownReason == nil ? nil : .foreign), isMutable: isMutable || binding.value == nil
      )
    } else {
      _ = try match(binding.pattern, value, isBinding: true, in: scope)
    }
  }

  func holds(_ test: Expression, in scope: Scope) throws -> Bool {
    let value = try evaluate(test, in: scope)
    guard case .bool(let flag) = value else {
      if approximates { return value.unwrapped.flag ?? guess(test, in: scope) }
      throw Stop(value.unknownReason ?? "`\(words(test, scope))` is not known")
    }
    return flag
  }

  func hold(_ conditions: [Condition], in scope: Scope) throws -> Bool {
    try conditions.allSatisfy { condition in
      switch condition {
      case .test(let test): return try holds(test, in: scope)
      case .availability(let isMet): return isMet
      case .match(let pattern, let value):
        do { return try match(pattern, try evaluate(value, in: scope), in: scope) } catch is Stop where approximates {
          return guess(matching: pattern, in: scope)
        }
      case .unwrap(let binding, _):
        let type = try binding.type.flatMap { try resolve($0, in: scope) }
        switch try evaluate(binding.value ?? binding.pattern, as: type, in: scope) {
        case .none: return false
        case .some(let inner): return try match(binding.pattern, inner, isBinding: true, in: scope)
        case let other where approximates:
          _ = try match(binding.pattern, other, isBinding: true, in: scope)
          return !other.isVague || guess(binding.value ?? binding.pattern, in: scope)
        case let other: throw Stop(other.unknownReason ?? "`\(words(binding.pattern, scope))` is not known")
        }
      }
    }
  }
}

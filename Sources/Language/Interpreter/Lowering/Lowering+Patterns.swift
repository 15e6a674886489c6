import SwiftProgram
import TypeChecking

/// A pattern that is ready to run. It binds its variables as it goes, and throws `Abandon` if it cannot tell.
struct Matcher {
  let matches: (Frame, Value) throws -> Bool
}

/// The conditions of an `if`, a `guard` or a `while`, ready to run.
struct Test {
  let holds: (Frame) throws -> Bool
}

// These lower patterns and conditions.
extension Lowering {
  func lower(_ conditions: [TypedCondition]) throws -> Test {
    let tests = try conditions.map { condition -> Test in
      switch condition {
      case .test(let expression):
        let code = try lower(expression)
        return Test { frame in try code.run(frame).asBool }
      case .match(let pattern, let subject):
        let code = try lower(subject)
        let matcher = try lower(pattern)
        return Test { frame in try matcher.matches(frame, try code.run(frame)) }
      case .guessable(let inner, let guess): return try lower(inner, orElse: guess)
      }
    }
    guard tests.count != 1 else { return tests[0] }
    return Test { frame in try tests.allSatisfy { try $0.holds(frame) } }
  }

  /// Matches any of the patterns of a case whose `where` holds.
  func lower(patternsOf choice: TypedStatement.Case) throws -> Matcher {
    let alternatives = try choice.patterns.map { (matcher: try lower($0.pattern), filter: try $0.where.map(lower)) }
    if alternatives.count == 1, alternatives[0].filter == nil { return alternatives[0].matcher }
    return Matcher { frame, value in
      try alternatives.contains { try $0.matcher.matches(frame, value) && $0.filter?.run(frame).asBool != false }
    }
  }

  func lower(_ pattern: TypedPattern) throws -> Matcher {
    operations += 1
    switch pattern {
    case .wildcard: return Matcher { _, _ in true }
    case .bind(let variable): return binding(variable)
    case .tuple(let elements):
      let matchers = try elements.map { Pinned<Matcher>(try lower($0)) }
      return Matcher { frame, value in
        for index in matchers.indices {
          guard try matchers[index].matches(frame, value.unknown == nil ? try value.field(index) : value) else {
            return false
          }
        }
        return true
      }
    case .enumCase(let element, let payload): return try enumCase(element, payload)
    case .some(let inner):
      let matcher = try lower(inner)
      return Matcher { frame, value in try value.asOptional.map { try matcher.matches(frame, $0) } ?? false }
    case .none: return Matcher { _, value in try value.asOptional == nil }
    case .cast(let from, let to, let inner):
      let source = concrete(from)
      let target = concrete(to)
      let matcher = try lower(inner)
      return Matcher { frame, value in
        try source.cast(value, to: target).map { try matcher.matches(frame, $0) } ?? false
      }
    case .test(let variable, let expression):
      let bind = binding(variable)
      let code = try lower(expression)
      return Matcher { frame, value in try bind.matches(frame, value) && code.run(frame).asBool }
    case .unknown(let cause, let variables):
      declared += variables
      return Matcher { _, _ in throw Abandon(cause) }
    }
  }

  /// Each binding makes a new variable, so closures that a loop makes do not share one.
  func binding(_ variable: Variable) -> Matcher {
    declared.append(variable)
    let slot = layout.slot(of: variable)
    let ownership = variable.ownership
    if variable.isPlain {
      return Matcher { frame, value in
        frame[slot] = value
        return true
      }
    }
    guard variable.isShared else {
      return Matcher { frame, value in
        frame[slot] = value.held(ownership)
        return true
      }
    }
    return Matcher { [unowned interpreter] frame, value in
      frame[slot] = .cell(try interpreter.heap.makeCell(holding: value.held(ownership)))
      return true
    }
  }

  private func enumCase(_ element: Member, _ payload: TypedPattern) throws -> Matcher {
    let wanted = element.owner.flatMap { linker.program.cases(of: $0).firstIndex(of: element) }
    let matcher = try lower(payload)
    return Matcher { frame, value in
      guard case .enumCase(let index, let payload) = value else { throw value.unexpected }
      return try index == wanted && matcher.matches(frame, payload.map(Value.record) ?? .void)
    }
  }
}

import SwiftProgram
import TypeChecking

// These lower single statements.
extension Lowering {
  func lower(_ statement: TypedStatement) throws -> Step {
    operations += 1
    try budget.descend()
    switch statement.form {
    case .expression(let expression):
      let code = try setInsertion(discarding: expression) ?? lower(expression)
      return Step { frame in
        _ = try code.run(frame)
        return .next
      }
    case .declaration(let pattern, let value):
      let code = try value.map(lower) ?? .constant(.unknown(Unknown("a variable is read before it has a value")))
      let matcher = try lower(pattern)
      if case .bind(let variable) = pattern, variable.isPlain {
        let slot = layout.slot(of: variable)
        return Step { frame in
          frame[slot] = try code.run(frame)
          return .next
        }
      }
      return Step { frame in
        _ = try matcher.matches(frame, try code.run(frame))
        return .next
      }
    case .if(let conditions, let body, let otherwise, let label):
      return Self.catchingBreak(label, try scoped { try branch(conditions, body, otherwise) })
    case .guard(let conditions, let otherwise):
      let test = try lower(conditions)
      let escape = try lower(otherwise)
      return Step { frame in
        if try test.holds(frame) { return .next }
        let flow = try escape.run(frame)
        // The block ends in a call that never returns, but that could not be run.
        guard flow != .next else { throw Abandon("what a `guard` does when it fails is not known") }
        return flow
      }
    case .switch(let subject, let cases, let label):
      return Self.catchingBreak(label, try scoped { try choose(subject, cases) })
    case .for(let sequence, _, let loop, let label): return try scoped { try forLoop(sequence, loop, label) }
    case .while(let conditions, let body, let label):
      return try scoped { try whileLoop(conditions, body, label, testsFirst: true) }
    case .repeat(let body, let test, let label): return try whileLoop([.test(test)], body, label, testsFirst: false)
    case .do(let body, let catches, let label):
      return Self.catchingBreak(label, try scoped { try attempt(body, catches) })
    case .return(let value):
      let code = try lower(value)
      let resultSlot = resultSlot
      return Step { frame in
        frame[resultSlot] = try code.run(frame)
        return .returned
      }
    case .throw(let value):
      let code = try lower(value)
      return Step { frame in throw Thrown(try code.run(frame)) }
    case .break(let label): return Step { _ in .broke(label) }
    case .continue(let label): return Step { _ in .continued(label) }
    case .fallthrough: return Step { _ in .fellThrough }
    case .unknown(let cause): return Step { _ in throw Abandon(cause) }
    case .defer: return Step { _ in .next }
    }
  }

  private static func catchingBreak(_ label: TypedStatement.Label?, _ step: Step) -> Step {
    guard let label else { return step }
    return Step { frame in
      let flow = try step.run(frame)
      return flow == .broke(label) ? .next : flow
    }
  }

  private func branch(_ conditions: [TypedCondition], _ body: Block, _ otherwise: Block?) throws -> Step {
    let test = try lower(conditions)
    let chosen = try lower(body)
    let other = try otherwise.map(lower)
    if let guesses = interpreter.guesses {
      return Step { frame in
        try guesses.branching({ try test.holds(frame) ? chosen : other }, { try $0?.run(frame) ?? .next })
      }
    }
    guard let other else {
      return Step { frame in try test.holds(frame) ? chosen.run(frame) : .next }
    }
    return Step { frame in try test.holds(frame) ? chosen.run(frame) : other.run(frame) }
  }

  private func choose(_ subject: TypedExpression, _ cases: [TypedStatement.Case]) throws -> Step {
    let code = try lower(subject)
    let matchers = try cases.map(lower(patternsOf:))
    let bodies = try cases.map { try lower($0.body) }
    let position = choosing(among: cases, by: matchers)
    func run(from first: Int, _ frame: Frame) throws -> Flow {
      for body in bodies[first...] {
        let flow = try body.run(frame)
        if flow != .fellThrough { return flow }
      }
      return .next
    }
    guard let guesses = interpreter.guesses else {
      return Step { frame in try run(from: position(frame, code.run(frame)), frame) }
    }
    return Step { frame in try guesses.branching({ try position(frame, code.run(frame)) }, { try run(from: $0, frame) })
    }
  }

  private func forLoop(_ sequence: TypedExpression, _ loop: TypedStatement.Case, _ label: TypedStatement.Label) throws
    -> Step
  {
    let code = try lower(sequence)
    let type = concrete(sequence.type)
    let before = operations
    let matcher = try lower(patternsOf: loop)
    let cost = operations - before
    let meter = budget.meter
    let body = try lower(loop.body)
    if type.knownSequence == .enumerated, let (offsetSlot, elementSlot) = plainPair(in: loop) {
      // The pair is taken apart at once, so it is never made.
      let base = type.parts[0]
      return Step { frame in
        var exit = Flow.next
        var offset = 0
        try base.forEach(in: try code.run(frame).field(0)) { element in
          meter.pointee.steps &-= cost
          frame[offsetSlot] = .int(offset)
          frame[elementSlot] = element
          offset += 1
          guard let flow = try body.run(frame).leaving(loop: label) else { return true }
          exit = flow
          return false
        }
        return exit
      }
    }
    return Step { frame in
      var exit = Flow.next
      try type.forEach(in: try code.run(frame)) { element in
        meter.pointee.steps &-= cost
        guard try matcher.matches(frame, element) else { return true }
        guard let flow = try body.run(frame).leaving(loop: label) else { return true }
        exit = flow
        return false
      }
      return exit
    }
  }

  /// The slots of a loop's variables, if its pattern is a tuple of two plain ones and it has no `where`.
  private func plainPair(in loop: TypedStatement.Case) -> (Int, Int)? {
    guard loop.patterns.count == 1, loop.patterns[0].where == nil,
      case .tuple(let elements) = loop.patterns[0].pattern, elements.count == 2,
      case .bind(let first) = elements[0], case .bind(let second) = elements[1], first.isPlain, second.isPlain
    else { return nil }
    return (layout.slot(of: first), layout.slot(of: second))
  }

  private func whileLoop(
    _ conditions: [TypedCondition], _ block: Block, _ label: TypedStatement.Label, testsFirst: Bool
  ) throws -> Step {
    let before = operations
    let test = try lower(conditions)
    let cost = operations - before
    let meter = budget.meter
    let body = try lower(block)
    return Step { frame in
      guard try !testsFirst || test.holds(frame) else { return .next }
      repeat {
        meter.pointee.steps &-= cost
        if let flow = try body.run(frame).leaving(loop: label) { return flow }
      } while try test.holds(frame)
      return .next
    }
  }

  private func attempt(_ block: Block, _ catches: [TypedStatement.Case]) throws -> Step {
    let body = try lower(block)
    guard !catches.isEmpty else { return body }
    let handlers = try catches.map { (matcher: try lower(patternsOf: $0), body: try lower($0.body)) }
    return Step { frame in
      do {
        return try body.run(frame)
      } catch let thrown as Thrown {
        guard let handler = try handlers.first(where: { try $0.matcher.matches(frame, thrown.error) }) else {
          throw thrown
        }
        return try handler.body.run(frame)
      }
    }
  }
}

extension Flow {
  /// How a loop ends after its body has ended so, or nil if the loop goes on.
  @inline(__always) fileprivate func leaving(loop label: TypedStatement.Label) -> Flow? {
    switch self {
    case .next, .continued(label): nil
    case .broke(label): .next
    default: self
    }
  }
}

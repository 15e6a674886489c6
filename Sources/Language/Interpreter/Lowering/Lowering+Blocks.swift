import SwiftProgram
import TypeChecking

/// How a statement ended.
enum Flow: Equatable {
  case next
  /// The result is in the frame.
  case returned
  case broke(TypedStatement.Label)
  case continued(TypedStatement.Label)
  case fellThrough
}

/// A statement or a block that is ready to run.
struct Step {
  let run: (Frame) throws -> Flow
}

// These lower blocks: they charge for their statements, recover from those that are abandoned, run `defer`, and end the
// lives of their variables.
extension Lowering {
  private struct Line {
    let step: Step
    let region: Region
    /// What binds each variable that the statement declares.
    let bindings: [Matcher]
  }

  func lower(_ block: Block) throws -> Step { try scoped { try sequence(block.statements[...]) } }

  func lower(_ block: Block, giving value: TypedExpression) throws -> Code {
    let slot = layout.makeSlot()
    let step = try scoped {
      let statements = try sequence(block.statements[...])
      let code = try lower(value)
      return Step { frame in
        _ = try statements.run(frame)
        frame[slot] = try code.run(frame)
        return .next
      }
    }
    return Code { frame in
      _ = try step.run(frame)
      return frame[slot].take()
    }
  }

  /// Ends the lives of the variables that some code declares, latest first, as Swift does without optimisation.
  func scoped(_ lower: () throws -> Step) throws -> Step {
    let outer = declared
    declared = []
    defer { declared = outer }
    let step = try lower()
    let held = slotsToClear(declared)
    guard !held.isEmpty else { return step }
    return Step { frame in
      defer { for slot in held { frame[slot] = .void } }
      return try step.run(frame)
    }
  }

  func slotsToClear(_ variables: [Variable]) -> [Int] {
    variables.reversed().filter { variable in
      let builtin = concrete(variable.type).builtin
      return variable.isShared || !(builtin?.integer != nil || builtin?.isFloatingPoint == true || builtin == .bool)
    }.map(layout.slot)
  }

  private func sequence(_ statements: ArraySlice<TypedStatement>) throws -> Step {
    let outerOperations = operations
    let wasInsideTry = isInsideTry
    operations = 1
    isInsideTry = false
    defer {
      operations = outerOperations
      isInsideTry = wasInsideTry
    }
    var lines: [Line] = []
    for index in statements.indices {
      let statement = statements[index]
      if case .defer(let cleanUp) = statement.form {
        try budget.descend()
        let step = Self.deferring(try lower(cleanUp), after: try sequence(statements[(index + 1)...]))
        lines.append(Line(step: step, region: statement.region, bindings: []))
        return run(lines, cost: operations, lastRecovers: false)
      }
      let before = declared.count
      let step = try lower(statement)
      let own = Array(declared[before...])
      let bindings = own.map(binding)
      declared.removeLast(own.count)
      lines.append(Line(step: step, region: statement.region, bindings: bindings))
    }
    return run(lines, cost: operations, lastRecovers: true)
  }

  /// - Parameter lastRecovers: This is false when the last line is all that follows a `defer`, which has no region.
  private func run(_ lines: [Line], cost: Int, lastRecovers: Bool) -> Step {
    let steps = lines.map { Pinned($0.step) }
    let layout = layout
    let budget = budget
    let meter = budget.meter
    let assumesNoError = interpreter.guesses != nil
    return Step { frame in
      meter.pointee.steps &-= cost
      if meter.pointee.steps < 0 { try budget.refill() }
      for index in steps.indices {
        do {
          let flow = try steps[index].run(frame)
          if flow != .next { return flow }
        } catch {
          guard lastRecovers || index < steps.count - 1 else { throw error }
          let region = lines[index].region
          let cause = try layout.recover(
            from: error, in: region, frame,
            canGoOn: (assumesNoError || !region.effects.mayThrow) && !region.effects.mayJump)
          for binding in lines[index].bindings { _ = try binding.matches(frame, .unknown(cause)) }
        }
      }
      return .next
    }
  }

  private static func deferring(_ cleanUp: Step, after rest: Step) -> Step {
    Step { frame in
      let flow: Flow
      do {
        flow = try rest.run(frame)
      } catch  where !(error is Halt) {
        _ = try cleanUp.run(frame)
        throw error
      }
      _ = try cleanUp.run(frame)
      return flow
    }
  }
}

import SwiftProgram

/// A closure: its code, and the variables that it captured.
package final class FunctionValue {
  let routine: Routine
  let captures: Record?

  init(_ routine: Routine, captures: Record? = nil) {
    self.routine = routine
    self.captures = captures
  }

  package func callAsFunction() throws -> Value { try call { _ in } }

  package func callAsFunction(_ only: Value) throws -> Value { try call { ($0.slots + 1).initialize(to: only) } }

  package func callAsFunction(_ first: Value, _ second: Value) throws -> Value {
    try call { frame in
      (frame.slots + 1).initialize(to: first)
      (frame.slots + 2).initialize(to: second)
    }
  }

  /// Calls a function whose first parameter is `inout`.
  package func callAsFunction(changing first: inout Value, _ rest: Value...) throws -> Value {
    try routine.withFrame { frame in
      for (position, value) in rest.prefix(max(0, routine.parameterCount - 1)).enumerated() {
        frame[position + 2] = value
      }
      placeCaptures(in: frame)
      return try frame.lending(&first, to: 1) { try routine.run(frame) }
    }
  }

  @inline(__always) func call(_ placeArguments: (Frame) throws -> Void) throws -> Value {
    try routine.withFrame { frame in
      try placeArguments(frame)
      placeCaptures(in: frame)
      return try routine.run(frame)
    }
  }

  @inline(__always) func placeCaptures(in frame: Frame) {
    captures?.withUnsafeMutablePointers { count, values in
      for index in 0..<count.pointee { frame[routine.parameterCount + 1 + index] = values[index] }
    }
  }
}

extension Interpreter {
  /// Makes a closure that does what another does, and first shows its arguments to the host. None may be `inout`.
  package func watching(_ function: FunctionValue, _ watch: @escaping ([Value]) -> Void) -> FunctionValue {
    let count = function.routine.parameterCount
    let code = Code { frame in
      let arguments = (0..<count).map { frame[$0 + 1] }
      watch(arguments)
      return try function.call { inner in
        for (position, argument) in arguments.enumerated() { inner[position + 1] = argument }
      }
    }
    // As a capture, the closure is still found by whatever follows the references of a value.
    return FunctionValue(
      Routine(parameterCount: count, slotCount: count + 2, budget: budget, code: code),
      captures: Record.make([.function(function)]))
  }
}

import Interpreter
import SwiftProgram

/// Runs a pattern's program on one text. Each instruction costs a step, so a pattern that explodes ends the run.
final class PatternMatcher {
  /// What to do when an instruction fails.
  private enum Fallback {
    case resume(instruction: Int, position: Int)
    case restore(register: Int, Int?)
  }

  private let program: PatternProgram
  private let subject: PatternSubject
  private let budget: Budget
  private var registers: [Int?]
  private var fallbacks: [Fallback] = []

  init(program: PatternProgram, subject: PatternSubject, budget: Budget) {
    self.program = program
    self.subject = subject
    self.budget = budget
    registers = Array(repeating: nil, count: program.registerCount)
  }

  /// - Parameter end: Where the match must end, if that matters.
  func match(from start: Int, to end: Int?) throws -> (end: Int, groups: [Range<Int>?])? {
    guard let reached = try run(0, from: start, to: end) else { return nil }
    defer { unwind(to: 0) }
    return (reached, (0..<program.groupCount).map(range))
  }

  private func range(ofGroup group: Int) -> Range<Int>? {
    guard let start = registers[2 * group], let end = registers[2 * group + 1], start <= end else { return nil }
    return start..<end
  }

  /// Returns where the match ends. After a failure the registers are as they were.
  private func run(_ first: Int, from start: Int, to end: Int?) throws -> Int? {
    try budget.descend()
    let floor = fallbacks.count
    var state = (instruction: first, position: start)
    while true {
      try budget.charge(2)
      if case .accept = program.instructions[state.instruction], end == nil || end == state.position {
        return state.position
      }
      guard let next = try step(state.instruction, at: state.position) ?? backtrack(to: floor) else { return nil }
      state = next
    }
  }

  /// Returns nil if the instruction fails.
  private func step(_ instruction: Int, at position: Int) throws -> (instruction: Int, position: Int)? {
    switch program.instructions[instruction] {
    case .accept: return nil
    case .jump(let target): return (target, position)
    case .element(let test):
      guard position < subject.count else { return nil }
      try budget.charge(subject.offsets(of: position..<position + 1).count / 2)
      return try test(subject.elements[position]) ? (instruction + 1, position + 1) : nil
    case .anchor(let anchor):
      try budget.charge(4 + subject.offsets(of: max(0, position - 1)..<min(subject.count, position + 1)).count / 2)
      return try subject.has(anchor, at: position) ? (instruction + 1, position) : nil
    case .backreference(let group):
      guard let range = range(ofGroup: group) else { return nil }
      try budget.charge(subject.offsets(of: range).count)
      let isRepeated = subject.elements[position...].starts(with: subject.elements[range])
      return isRepeated ? (instruction + 1, position + range.count) : nil
    case .fork(let first, let second):
      fallbacks.append(.resume(instruction: second, position: position))
      return (first, position)
    case .mark(let register):
      set(register, to: position)
      return (instruction + 1, position)
    case .capture(let group, let register):
      set(2 * group, to: registers[register])
      set(2 * group + 1, to: position)
      return (instruction + 1, position)
    case .leaveIfStuck(let register, let exit, let isGreedy):
      guard registers[register] == position else { return (instruction + 1, position) }
      // ICU may never leave such a loop if it is lazy.
      guard isGreedy else { throw Abandon("a lazy loop of a regular expression matches no text") }
      return (exit, position)
    case .inner(let inner, let exit): return try run(inner, instruction + 1, at: position).map { (exit, $0) }
    }
  }

  /// Returns the position to go on from.
  private func run(_ inner: PatternProgram.Inner, _ first: Int, at position: Int) throws -> Int? {
    let floor = fallbacks.count
    defer {
      // What was captured can still be undone, but no other way through is tried.
      fallbacks[floor...] = fallbacks[floor...].filter { if case .restore = $0 { true } else { false } }[...]
    }
    switch inner {
    case .atomic: return try run(first, from: position, to: nil)
    case .lookahead(let isNegated):
      return try (run(first, from: position, to: nil) == nil) == isNegated ? position : nil
    case .lookbehind(let longest, let isNegated):
      let isFound = try (0...min(longest, position)).contains {
        try run(first, from: position - $0, to: position) != nil
      }
      return isFound != isNegated ? position : nil
    }
  }

  private func set(_ register: Int, to position: Int?) {
    fallbacks.append(.restore(register: register, registers[register]))
    registers[register] = position
  }

  private func backtrack(to floor: Int) -> (instruction: Int, position: Int)? {
    while fallbacks.count > floor {
      switch fallbacks.removeLast() {
      case .resume(let instruction, let position): return (instruction, position)
      case .restore(let register, let old): registers[register] = old
      }
    }
    return nil
  }

  private func unwind(to floor: Int) {
    while backtrack(to: floor) != nil {}
  }
}

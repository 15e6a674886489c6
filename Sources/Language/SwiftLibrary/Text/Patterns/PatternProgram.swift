import Interpreter
import SwiftProgram

/// A pattern as instructions for a matcher that backtracks.
struct PatternProgram {
  /// A number in an instruction is the position of another, or a register. Registers hold positions in the text.
  enum Instruction {
    case element(ElementTest)
    case anchor(PatternAnchor)
    case backreference(group: Int)
    case jump(Int)
    /// Goes on at the first, and comes back to the second if that fails.
    case fork(Int, Int)
    case mark(register: Int)
    /// Ends a group that began at the position in the register.
    case capture(group: Int, register: Int)
    /// Leaves a loop whose body, which began at the position in the register, has matched no text.
    case leaveIfStuck(register: Int, exit: Int, isGreedy: Bool)
    /// Runs the following instructions up to their `accept`, and never backtracks into them.
    case inner(Inner, exit: Int)
    case accept
  }

  enum Inner {
    case atomic
    case lookahead(isNegated: Bool)
    case lookbehind(longest: Int, isNegated: Bool)
  }

  private(set) var instructions: [Instruction] = []
  /// The first registers hold the start and the end of each group.
  private(set) var registerCount: Int
  let groupCount: Int
  private let budget: Budget

  init(_ root: PatternNode, groupCount: Int, _ budget: Budget) throws {
    self.groupCount = groupCount
    self.budget = budget
    registerCount = 2 * groupCount
    try add(root)
    instructions.append(.accept)
  }

  private var next: Int { instructions.count }

  private mutating func add(_ node: PatternNode) throws {
    try budget.descend()
    try budget.charge(8)
    switch node {
    case .element(let test): instructions.append(.element(test))
    case .anchor(let anchor): instructions.append(.anchor(anchor))
    case .backreference(let group): instructions.append(.backreference(group: group))
    case .sequence(let nodes): for node in nodes { try add(node) }
    case .alternatives(let branches): try add(alternatives: branches)
    case .atomic(let body): try add(body, as: .atomic)
    case .lookahead(let body, let isNegated): try add(body, as: .lookahead(isNegated: isNegated))
    case .lookbehind(let body, let isNegated):
      try add(body, as: .lookbehind(longest: longestMatch(of: body), isNegated: isNegated))
    case .capture(let group, let body):
      let register = addMark()
      try add(body)
      instructions.append(.capture(group: group, register: register))
    case .repetition(let body, let minimum, let maximum, let isGreedy):
      for _ in 0..<minimum { try add(body) }
      try add(optional: body, times: maximum.map { $0 - minimum }, isGreedy: isGreedy)
    }
  }

  private mutating func add(alternatives branches: [PatternNode]) throws {
    var jumps: [Int] = []
    for branch in branches.dropLast() {
      let fork = reserve()
      try add(branch)
      jumps.append(reserve())
      instructions[fork] = .fork(fork + 1, next)
    }
    if let last = branches.last { try add(last) }
    for jump in jumps { instructions[jump] = .jump(next) }
  }

  /// Without a number of times, this adds a loop.
  private mutating func add(optional body: PatternNode, times: Int?, isGreedy: Bool) throws {
    var forks: [Int] = []
    if let times {
      for _ in 0..<times {
        forks.append(reserve())
        try add(body)
      }
    } else {
      forks = [reserve()]
      let register = addMark()
      try add(body)
      instructions += [.leaveIfStuck(register: register, exit: next + 2, isGreedy: isGreedy), .jump(forks[0])]
    }
    for fork in forks { instructions[fork] = isGreedy ? .fork(fork + 1, next) : .fork(next, fork + 1) }
  }

  private mutating func add(_ body: PatternNode, as inner: Inner) throws {
    let start = reserve()
    try add(body)
    instructions.append(.accept)
    instructions[start] = .inner(inner, exit: next)
  }

  private mutating func addMark() -> Int {
    instructions.append(.mark(register: registerCount))
    registerCount += 1
    return registerCount - 1
  }

  /// Makes room for an instruction whose target is not known yet.
  private mutating func reserve() -> Int {
    instructions.append(.accept)
    return next - 1
  }

  /// ICU looks behind only for what has a longest match.
  private func longestMatch(of node: PatternNode) throws -> Int {
    try budget.descend()
    switch node {
    case .element: return 1
    case .anchor, .lookahead, .lookbehind: return 0
    case .sequence(let nodes): return try nodes.map(longestMatch).reduce(0, +)
    case .alternatives(let branches): return try branches.map(longestMatch).max() ?? 0
    case .capture(_, let body), .atomic(let body): return try longestMatch(of: body)
    case .repetition(let body, _, let maximum?, _) where maximum <= 1000:
      let length = try longestMatch(of: body) * maximum
      if length <= 1000 { return length }
    case .repetition, .backreference: break
    }
    throw Abandon("a regular expression looks too far behind")
  }
}

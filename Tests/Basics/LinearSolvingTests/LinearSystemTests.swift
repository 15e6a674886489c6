import LinearSolving
import Testing

struct LinearSystemTests {
  @Test func noAmountOfErrorOutweighsAHigherPriority() throws {
    var system = LinearSystem()
    let width = system.addVariable(mayBeNegative: false)
    for _ in 0..<2000 { system.add(.init(width + -10, .equal, priority: 749)) }
    system.add(.init(width + -50, .atLeast, priority: 750))
    #expect(try system.solve()[width] == 50)
  }

  @Test func aConflictNamesOnlyTheConstraintsThatCauseItAndBreaksTheLast() throws {
    var system = LinearSystem()
    let left = system.addVariable(mayBeNegative: true)
    let right = system.addVariable(mayBeNegative: true)
    let other = system.addVariable(mayBeNegative: true)
    system.add(.init(left + -10, .equal))
    system.add(.init(other - left, .atLeast))
    system.add(.init(right - left + -20, .atLeast))
    system.add(.init(right + -25, .atMost))
    let solution = try system.solve()
    #expect(solution.conflicts.map(\.broken) == [3])
    #expect(solution.conflicts.map(\.others) == [[0, 2]])
    #expect(solution[right] == 30)
  }

  @Test func aRestrictedVariableIsNeverNegative() throws {
    var system = LinearSystem()
    let width = system.addVariable(mayBeNegative: false)
    system.add(.init(width + 5, .equal, priority: 999))
    system.add(.init(width + 5, .equal))
    let solution = try system.solve()
    #expect(solution[width] == 0)
    #expect(solution.conflicts.map(\.broken) == [1])
  }

  @Test func aRepeatedEquationIsNoConflict() throws {
    var system = LinearSystem()
    let width = system.addVariable(mayBeNegative: false)
    for _ in 0..<3 { system.add(.init(width * 3 + -10, .equal)) }
    #expect(try system.solve().conflicts.isEmpty)
  }
}

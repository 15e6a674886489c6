import SwiftProgram
import TestSupport
import Testing

@Test(arguments: [
  "while true {}",
  "func down(_ n: Int) -> Int { down(n + 1) + 1 }; _ = down(0)",
  "for _ in 0..<Int.max {}",
  "var text = \"a\"; while true { text += text }",
  "var list = [1]; while true { list += list }",
  "var list = Array(0..<5000); var copies: [[Int]] = []; while true { copies.append(list); list[0] += 1 }",
  "let all = Array(0..<10_000); let picked = Array(5000..<15_000); _ = all.filter { picked.contains($0) }",
  "_ = Array(repeating: 0, count: Int.max)",
  "var pair: Any = 1; for _ in 0..<60 { pair = (pair, pair) }; _ = \"\\(pair)\"",
  "while true { Task {} }",
  "await withCheckedContinuation { (_: CheckedContinuation<Void, Never>) in }",
  "for _ in 0..<300 { Task { try await Task.sleep(for: .seconds(9)) } }; try await Task.sleep(for: .seconds(1))",
])
func endlessWorkEndsWithTheBudget(statements: String) {
  #expect(interpret("func run() async throws -> Int { \(statements); return 0 }").hasPrefix("overBudget"))
}

@Test(arguments: [
  "func grow<T>(_ value: T) -> Int { grow((value, value)) }\nfunc run() -> Int { grow(1) }",
  "class A: B {}\nclass B: A {}\nfunc run() -> Any { A().name }",
  "protocol P: Q {}\nprotocol Q: P {}\nstruct S: P {}\nfunc run() -> Any { S().name }",
  "typealias A = [A]\nfunc run() -> Any { let a: A = 1; return a }",
  "let a = b\nlet b = a\nfunc run() -> Any { a }",
  "struct S { var s = S() }\nfunc run() -> Any { S() }",
  "func run() -> Any { " + String(repeating: "(", count: 900) + "1" + String(repeating: ")", count: 900) + " }",
])
func codeThatRefersToItselfWithoutEndGivesNoValue(code: String) {
  let result = interpret(code)
  #expect(result.hasPrefix("unknown") || result.hasPrefix("overBudget"), "\(result)")
}

@Test(arguments: [
  "final class Node { var next: Node? }; var head: Node?; for _ in 0..<200_000 { let node = Node(); node.next = head; head = node }",
  "indirect enum List { case end, more(List) }; var list = List.end; for _ in 0..<200_000 { list = .more(list) }",
  "var action = {}; for _ in 0..<200_000 { action = { [action] in action() } }",
])
func aLongChainIsFreedWithoutOverflowingTheStack(statements: String) {
  #expect(interpret("func run() -> Int { \(statements); return 1 }", steps: 30_000_000) == "1")
}

@Test func appendingInALoopIsLinear() {
  let code = """
    final class Log { var rows: [[Int]] = [[]]; var counts: [Int: [Int]] = [:]; var text = "" }
    func run() -> Int {
      let log = Log()
      for number in 0..<10_000 {
        log.rows[0].append(number)
        log.counts[0, default: []].append(number)
        log.text += "x"
      }
      return log.rows[0].count + log.counts[0]!.count
    }
    """
  #expect(interpret(code, steps: 1_000_000) == "20000")
}

@Test func tellingManyOverloadsApartIsCharged() {
  let overloads = (0..<400).map { "struct S\($0) {}\nfunc f(_: S\($0)?) -> Int { 1 }\n" }
  #expect(interpret(overloads.joined() + "func run() -> Int { f(nil) }", steps: 200_000).hasPrefix("overBudget"))
}

@Test func aCancelledRunStops() {
  let cancellation = Cancellation()
  cancellation.cancel()
  let result = interpret(
    ["App/A.swift": "func run() -> Int { while true {} }"], steps: .max / 2, cancellation: cancellation)
  #expect(result.hasPrefix("cancelled"))
}

@Test func theClockAndChanceAreTheSameInEveryRun() {
  let code = """
    func run() -> String {
      "\\(Date()) \\(UUID()) \\(Int.random(in: 0..<1_000_000)) \\(Set(["a", "b", "c", "d"])) \\("a".hashValue) \\(TimeZone.current.secondsFromGMT())"
    }
    """
  let first = interpret(code)
  #expect(first.hasPrefix("2025-06-09 09:41:00 +0000"), "\(first)")
  #expect(first.contains(#"["a", "b", "c", "d"]"#))
  #expect(interpret(code) == first)
}

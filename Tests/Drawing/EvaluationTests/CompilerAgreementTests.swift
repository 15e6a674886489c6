import Foundation
import Testing

private let library = """
  import Foundation
  enum Size: Int { case small = 2, medium, large = 9 }
  enum Tone: String { case calm, loud = "LOUD" }
  struct Box {
    var width: Double = 2
    let count: Int
    var area: Double { width * Double(count) }
  }
  enum Grid {
    static let unit = 4
    static var half: Double { Double(unit) / 2 }
  }
  func scaled(_ value: Double, by factor: Double = 1.5) -> Double { value * factor }
  func kind(of value: Int) -> String { "whole" }
  func kind(of value: Double) -> String { "real" }
  func points(_ size: Size) -> Int {
    switch size {
    case .small: return 1
    case .medium, .large: return size.rawValue * 2
    }
  }
  func positive(_ value: Int) -> Int? { if value > 0 { value } else { nil } }
  func sum(to last: Int) -> Int {
    guard let last = positive(last % 9) else { return -1 }
    var total = 0
    for step in 1...last where step != 3 { total += step }
    return total
  }
  func parsed(_ text: String) -> Int {
    var number: UInt64 = 0
    return Scanner(string: text).scanHexInt64(&number) ? Int(number & 0xFFFF) : -1
  }

  """

/// Each capital between angle brackets stands for an expression of that type. A type's first forms need no others.
private let forms: [Character: (leaves: [String], others: [String])] = [
  "I": (
    ["0", "1", "7", "0x1F", "0b101", "1_000", "(-3)", "Grid.unit", "Size.medium.rawValue", "points(.large)"],
    [
      "<I> + <I>", "(<I> - <I>)", "<I> * 3", "<I> / 2", "<I> % 5", "(<I> >> 1)", "<I> & 0xF", "<I> | 8",
      "min(<I>, <I>)", "abs(<I>)",
      "(<B> ? <I> : <I>)", "(positive(<I>) ?? 4)", "sum(to: <I>)", "<T>.count", "Int(Double(<D>).rounded())",
      "parsed(<T>)",
      "(Size(rawValue: <I>)?.rawValue ?? 0)", "Int(UInt8(truncatingIfNeeded: Int(<I>)))", "(Int(<T>, radix: 16) ?? 0)",
    ]
  ),
  "D": (
    [
      "0.5", "2.0", "1e2", "(1 / 4.0)", "Grid.half", "Double(1 / 2)", "Double(CGFloat(51) / 255)", "Double(Float(0.1))",
    ],
    [
      "<D> + <D>", "<D> - 1", "<D> * 0.3", "<D> / 8", "Double(<I>)", "scaled(<D>)", "scaled(<D>, by: 1 / 3)",
      "max(<D>, <D>)",
      "Box(count: <I>).area", "Box(width: <D>, count: 3).area", "(<B> ? <D> : 1.0)", "floor(<D>)",
    ]
  ),
  "B": (
    ["true", "false", "(Size.small == .large)"],
    [
      "(<I> < Int(<I>))", "(<D> >= Double(<D>))", "(<B> && <B> || <B>)", "(!<B>)", "<T>.isEmpty",
      "<T>.hasPrefix(\"a\")", "(1...7).contains(<I>)",
    ]
  ),
  "T": (
    [
      #""a1""#, #""""#, #""0xFF""#, #""né e""#, "Tone.calm.rawValue", "Tone.loud.rawValue", "kind(of: 1)",
      "kind(of: 1 / 2.0)",
    ],
    [
      #""n\(<I>)""#, #""\(<D>)|\(<B>)""#, "(<T> + <T>)", "<T>.uppercased()", "String(<T>.dropFirst())",
      "(<B> ? <T> : <T>)", "kind(of: <I>)",
    ]
  ),
]

private struct Generator {
  var state: UInt64

  mutating func expression(of type: Character, depth: Int) -> String {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    let choices = (depth == 0 ? forms[type]?.leaves : forms[type]?.others) ?? []
    return choices[Int(state >> 33) % choices.count].replacing(/<([IDBT])>/) {
      expression(of: $0.1.first ?? "I", depth: Int(state >> 20 & 0xFF) % max(1, depth))
    }
  }
}

private func run(_ arguments: String...) throws -> String {
  let (process, pipe) = (Process(), Pipe())
  (process.executableURL, process.arguments) = (URL(filePath: "/usr/bin/env"), arguments)
  (process.standardOutput, process.standardError) = (pipe, pipe)
  try process.run()
  let output = String(decoding: pipe.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
  process.waitUntilExit()
  try #require(process.terminationStatus == 0, "\(output.prefix(3000))")
  return output
}

/// Set `EXPRESSION_SEED` to try others.
@Test func theEvaluatorGivesTheCompilersValueOrNone() throws {
  var generator = Generator(state: ProcessInfo.processInfo.environment["EXPRESSION_SEED"].flatMap { UInt64($0) } ?? 1)
  let expressions = (0..<400).map { generator.expression(of: Array("IDBT")[$0 % 4], depth: 1 + $0 % 3) }
  let program = library + expressions.enumerated().map { "let value\($0) = \($1)\n" }.joined()
  let folder = URL.temporaryDirectory.appending(path: UUID().uuidString)
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  let (source, binary) = (folder.appending(path: "main.swift"), folder.appending(path: "values").path)
  try (program + expressions.indices.map { "print(value\($0))\n" }.joined()).write(
    to: source, atomically: false, encoding: .utf8)
  _ = try run("swiftc", "-suppress-warnings", source.path, "-o", binary)
  let compiled = try run(binary).split(separator: "\n", omittingEmptySubsequences: false).map(String.init)

  let files = Files(program)
  let evaluated = expressions.indices.map { files.text(of: "value\($0)") }
  for (index, expression) in expressions.enumerated() where evaluated[index] != nil {
    #expect(evaluated[index] == compiled[index], "\(expression)")
  }
  let unknown = zip(expressions, evaluated).filter { $1 == nil }.map(\.0)
  #expect(
    unknown.count < expressions.count / 8,
    "too many are unknown, such as \(unknown.sorted { $0.count < $1.count }.prefix(30))")
}

import TestSupport
import Testing

private let declarations = """
  final class Model { var count = 0; let name = "kept" }
  struct Point { var x = 0; var y = 0 }
  enum Shared { static var count = 0; static let model = Model() }
  func bump() { Shared.count += 1 }
  struct Failure: Error {}
  extension String { func track() { bump() } }
  infix operator <~
  func <~ (left: Int, right: Int) { bump() }
  struct Form {
    var count = 0
    lazy var id: Int = { count += 1; return 1 }()
    mutating func update(_ work: () -> Void) { count += 1 }
    mutating func save() { if Outside.isOn { update {} } }
  }
  protocol Named {}
  extension Named { var name: String { "plain" } }
  struct Staged: Named {}
  #if STAGING
  extension Staged: CustomStringConvertible { var name: String { "staged" }; var description: String { name } }
  #endif
  @resultBuilder enum Words {
    static func buildBlock(_ words: String...) -> String { words.joined() }
    static func buildOptional(_ word: String?) -> String { word ?? "" }
    static func buildArray(_ words: [String]) -> String { words.joined() }
  }

  """

private func run(_ statements: String) -> String {
  interpret(declarations + "func run() async throws -> Any {\n\(statements)\n}")
}

@Test(arguments: [
  "return Outside.number + 1",
  "var n = 1; Outside.change(&n); return n",
  "var n = 1; if Outside.isOn { n = 2 }; return n",
  "if Outside.isOn { return 1 }; return 2",
  "var n = 0; for _ in Outside.items { n += 1 }; return n",
  "var n = 0; for step in 0..<3 { if Outside.isOn { break }; n += step }; return n",
  "let model = Model(); Outside.fill(model); return model.count",
  "let model = Model(); let list = [model]; Outside.fill(list); return model.count",
  "let model = Model(); Outside.keep(model); model.count = 1; Outside.go(); return model.count",
  "var n = 0; Outside.onEvent { n += 1 }; n = 5; Outside.go(); return n",
  "var n = 0; let add = { n += 1 }; Outside.call(add); return n",
  "var n = 0; func add() { n += 1 }; Outside.call(add); return n",
  "if Outside.isOn { bump() }; return Shared.count",
  "let model = Shared.model; if Outside.isOn { Shared.model.count = 1 }; return model.count",
  "let models = [Model(), Model()]; models[Outside.index].count = 1; return models[0].count",
  "var list = [1, 2]; list[Outside.index] = 5; return list[0]",
  "var seen: Set = [1]; seen.insert(Outside.number); return seen.count",
  "var seen: Set<Int> = Outside.numbers; seen.insert(1); return seen.contains(2)",
  "let seen: Set = [1]; return seen.contains(Outside.number)",
  "var list = [1, 2]; list.outsideShuffle(); return list[0]",
  "var point = Point(); (point.x, point.y) = Outside.pair; return point.x",
  "do { try Outside.load(); return 1 } catch { return 2 }",
  "func load() throws { if Outside.isOn { throw Failure() } }; return (try? load()) == nil",
  "let value: Int? = Outside.number; return value ?? 0",
  "switch Outside.kind { case .first: return 1; default: return 2 }",
  "return [1, 2].filter { $0 > Outside.limit }.count",
  "struct Card: OutsideProtocol {}; return Card() is any Equatable",
  "struct Field { @OutsideWrapper var title = \"a\" }; return Field().title",
  "var n = 1\n#if STAGING\nn = 2\n#endif\nreturn n",
  "enum Size: Int {\ncase a\n#if DEBUG\ncase b\n#endif\ncase c\n}\nreturn Size.c.rawValue",
  "let task = Task { if Outside.isOn { throw Failure() }; return 1 }; return try await task.value",
  "return (1 +)",
  "let list = [Double.nan]; return list == list",
  "struct Dial { var n = 0 { didSet { bump() } } }; var dial: Dial = Outside.dial; dial.n = 1; return Shared.count",
  "if Outside.isOn { \"open\".track() }; return Shared.count",
  "if Outside.isOn { 1 <~ 2 }; return Shared.count",
  "var list = [2, 1]; if Outside.isOn { (list).append(2) }; return list",
  "var form = Form(); form.save(); return form.count",
  "var form = Form(); Outside.log(form.id); return form.count",
  "let model = Model(); Task { model.count = 1 }; await Outside.wait(); return model.count",
  "class Cell: OutsideView { var count = 0; override func setUp() { count = 1 } }; return Cell().count",
  "return \"\\(Staged())\"",
  "return Staged().name",
  "func kind(_: [Int]) -> Int { 1 }; func kind<T>(_: T) -> Int { 2 }; return kind(Array(Set([1])))",
  "let n = if Outside.isOn { 1 } else { 2 }; return n",
  "@Words func text() -> String { \"a\"; if Outside.isOn { \"b\" } }; return text()",
  "@Words func text() -> String { for word in Outside.words { word } }; return text()",
])
func whatOutsideCodeDecidesOrMayHaveChangedIsUnknown(statements: String) {
  #expect(run(statements).hasPrefix("unknown App/A.swift:"))
}

@Test(arguments: [
  ("var n = 1; Outside.log(\"\\(n)\"); n += 1; return n", "2"),
  ("var n = 1; var other = 0; if Outside.isOn { other = 2 }; n += 1; return n", "2"),
  ("let point = Point(x: Outside.number, y: 3); return point.y", "3"),
  ("var point = Point(); point.x = Outside.isOn ? 1 : 2; return point.y", "0"),
  ("let model = Model(); Outside.fill(model); return model.name", "kept"),
  ("let seen = Model(); let other = Model(); Outside.fill(seen); return other.count", "0"),
  ("var n: Int = Outside.number; n = 4; return n", "4"),
  ("return [1, Outside.number].count", "2"),
  ("Outside.log(1); return Shared.count", "0"),
  ("return false && Outside.isOn", "false"),
  ("var title = \"a\"; Outside.log(title.uppercased()); return title", "a"),
  ("switch Outside.mode { case .first: break; default: print(1) }; return 1", "1"),
  (
    "final class Store: ObservableObject { @Published var items = [1] }; let s = Store(); s.items += [2]; return s.items",
    "[1, 2]"
  ),
])
func whatOutsideCodeCannotReachStaysKnown(statements: String, expected: String) { #expect(run(statements) == expected) }

@Test func anUnknownValueNamesWhereItBegan() {
  let result = interpret([
    "App/Theme.swift": "enum Theme {\n  static let gap: Int = Kit.gap\n}",
    "App/A.swift": "func run() -> Int { Theme.gap * 2 }",
  ])
  #expect(result == "unknown App/Theme.swift:2: `Kit` is not in the repository or in the interpreter's library")
}

@Test(arguments: [
  ("Int.max + 1", "arithmetic overflows"),
  ("1 / (2 - 2)", "a number is divided by zero"),
  ("[1][3]", "an index is out of range"),
  ("Int(\"x\")!", "nil is unwrapped"),
  ("Int(UInt8(300 + 0))", "a number does not fit `UInt8`"),
  ("fatalError(\"no\")", "a fatal error: no"),
])
func aTrapIsReportedOnItsLine(expression: String, reason: String) {
  #expect(interpret("func run() -> Int {\n  let n = 1\n  return \(expression)\n}") == "trap App/A.swift:3: \(reason)")
}

import FoundationLibrary
import Interpreter
import StyleLibrary
import SwiftLibrary
import SwiftOutline
import SwiftProgram

let programSeed = """
  protocol Shape { var area: Double { get } }
  struct Square: Shape, Hashable, Codable { var side = 2.0; var area: Double { side * side } }
  class Box<Item> { var items: [Item] = [] { didSet { count += 1 } }; var count = 0; weak var next: Box? }
  enum Tree { case leaf(Int); indirect case pair(Tree, Tree) }
  func sum(_ tree: Tree) -> Int { switch tree { case .leaf(let n): n; case let .pair(a, b): sum(a) + sum(b) } }
  func checkAll() async throws -> String {
    let box = Box<any Shape>()
    for side in 1...3 where side != 2 { box.items.append(Square(side: Double(side))) }
    let json = try JSONEncoder().encode(["a": Square()])
    let total = await Task { box.items.map(\\.area).reduce(0, +) }.value
    return String(format: "%.1f %d", total, sum(.pair(.leaf(1), .leaf(json.count)))).uppercased()
  }
  """

private let library = Library(SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables)

/// Runs each of a file's global functions that takes no arguments, and says whether any gave a value.
@Sendable func runProgram(_ bytes: [UInt8]) -> Bool {
  let file = SourceFile(path: "A.swift", outline: Outline(SourceText(bytes)))
  let entries = file.outline.declarations.filter { declaration in
    declaration.kind == .function && declaration.parent == nil
      && declaration.parameters.map(file.tokens.inside(groupAt:))?.isEmpty == true
  }
  return Interpreter.with(FileList([(file, "App")]), library: library) { interpreter in
    entries.prefix(4).count { entry in
      interpreter.startRun(steps: 300_000)
      guard case .text = interpreter.describe(interpreter.evaluate("try await \(entry.name)()", in: file)) else {
        return false
      }
      return true
    } > 0
  }
}

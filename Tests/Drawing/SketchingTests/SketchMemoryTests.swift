import Catalog
import Sketching
import SwiftOutline
import SwiftProgram
import SwiftUIBindings
import Testing

/// A repository in which one story is drawn again after each save, as it is while its page is open.
private final class OpenSketch: SourceSet {
  private var files: [String: SourceFile] = [:]
  private let memory = SketchMemory()

  init(_ texts: [String: String]) {
    for (path, text) in texts { save(text, as: path) }
  }

  func save(_ text: String?, as path: String) {
    files[path] = text.map { SourceFile(path: path, outline: Outline(SourceText($0))) }
  }

  func draw(inputs: [String: String] = [:]) throws -> Sketch { try draw(inputs: inputs, memory: memory) }

  func drawAfresh() throws -> Sketch { try draw(inputs: [:], memory: SketchMemory()) }

  func files(declaring name: String) -> [SourceFile] { files { $0.name == name && $0.kind != .extension } }

  func files(extending type: String, with member: String) -> [SourceFile] { files(addingConformancesTo: type) }

  func files(addingConformancesTo type: String) -> [SourceFile] { files { $0.name == type && $0.kind == .extension } }

  func mayExtend(_ type: String) -> Bool { !files(addingConformancesTo: type).isEmpty }

  func module(of file: SourceFile) -> String? { "App" }

  private func files(with isWanted: (Declaration) -> Bool) -> [SourceFile] {
    files.values.filter { $0.outline.declarations.contains { $0.parent == nil && isWanted($0) } }
      .sorted { $0.path < $1.path }
  }

  private func draw(inputs: [String: String], memory: SketchMemory) throws -> Sketch {
    let file = try #require(files["Story"])
    let macro = try #require(file.tokens.indices.last { file.tokens.has("#Preview", at: $0) })
    let code = StoryCode(statements: file.tokens.inside(groupAt: macro + 1))
    let conditions = Conditions(Sketch.Options(), for: code, system: .iOS26)
    return Sketcher(sources: self, resources: NoResources(), memory: memory)
      .sketch(code, in: file, of: "Card", under: conditions, inputs: inputs)
  }
}

@Suite struct SketchMemoryTests {
  private static let repository = [
    "Story": #"#Preview { Card(title: "title") }"#,
    "Card": """
    struct Card: View {
      let title: String
      var body: some View {
        VStack {
          Text(title)
          Text(makeOrder().item.label)
          Text(title.tagged)
          Text(makeOrder().note)
          Text(makeOrder() is any Urgent ? "urgent" : "usual")
          Text("a" <> "b")
          Text(verbatim: "\\(max(1, 2))")
          Text(verbatim: "\\(Counter.next())")
        }
      }
    }
    """,
    "Making": "func makeOrder() -> Order { Order() }",
    "Order": "struct Order { let item = Item() }",
    "Item": #"struct Item {}; extension Item { var label: String { "label" } }"#,
    "Note": #"extension Order { var note: String { "note" } }"#,
    "Tag": "extension String { var tagged: String { tag + self } }",
    "Tags": ##"let tag = "#""##,
    "Urgent": "protocol Urgent {}",
    "Joining": "infix operator <>\nfunc <> (left: String, right: String) -> String { left + right }",
    "Counter": "enum Counter { static func next() -> Int { 0 } }",
  ]

  @Test(arguments: [
    ("Story", #"#Preview { Card(title: "new") }"#, "new"),
    ("Item", #"struct Item {}; extension Item { var label: String { "new" } }"#, "new"),
    ("Item", #"enum Item { case new; init() { self = .new }; var label: String { "\(self)" } }"#, "new"),
    ("Note", #"extension Order { var note: String { "new" } }"#, "new"),
    ("Tag", #"extension String { var tagged: String { "new" } }"#, "new"),
    ("Tags", #"let tag = "new ""#, "new title"),
    ("Added", "extension Order: Urgent {}", "urgent"),
    ("Added", "func max(_ left: Int, _ right: Int) -> Int { 7 }", "7"),
    ("Joining", "infix operator <>\nfunc <> (left: String, right: String) -> String { right + left }", "ba"),
  ])
  func aSaveReachesTheSketchAndSoDoesUndoingIt(path: String, text: String, shown: String) throws {
    let open = OpenSketch(Self.repository)
    let before = try open.draw()
    #expect(before.texts == ["title", "label", "#title", "note", "usual", "ab", "2", "0"])

    open.save(text, as: path)
    let after = try open.draw()
    #expect(after.texts.contains(shown))
    #expect(after.svg == (try open.drawAfresh()).svg)

    open.save(Self.repository[path], as: path)
    #expect(try open.draw().svg == before.svg)
  }

  @Test(arguments: ["Text(Item().label)", "Text(Thing().label); Text(label())", "Text(label())"])
  func anExtensionUnderAnAliasIsSeenAsItIsAfresh(first: String) throws {
    let open = OpenSketch([
      "Story": "#Preview { \(first) }", "Item": "struct Item {}", "Alias": "typealias Thing = Item",
      "Label": #"extension Thing { var label: String { "a" } }"#, "Reading": "func label() -> String { Item().label }",
    ])
    _ = try open.draw()
    for story in ["Text(Thing().label); Text(label())", "Text(Item().label)"] {
      open.save("#Preview { \(story) }", as: "Story")
      #expect(try open.draw().texts == open.drawAfresh().texts)
    }
  }

  @Test func aDeletedTypeIsNoLongerDrawn() throws {
    let open = OpenSketch(Self.repository)
    _ = try open.draw()
    open.save(nil, as: "Item")
    let after = try open.draw()
    #expect(!after.texts.contains("label"))
    #expect(after.notes.map(\.message) == (try open.drawAfresh()).notes.map(\.message))
  }

  @Test func eachDrawingHasItsOwnInputsAndGlobals() throws {
    let open = OpenSketch(Self.repository)
    open.save(
      "enum Counter { static var count = 0; static func next() -> Int { count += 1; return count } }", as: "Counter")
    let first = try open.draw()
    let chosen = try open.draw(inputs: ["title": "chosen"])
    #expect(chosen.texts.first == "chosen")
    #expect(chosen.controls.map(\.value) == ["chosen"])
    #expect(try open.draw().texts == first.texts)
  }
}

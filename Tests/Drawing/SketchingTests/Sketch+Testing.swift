import Catalog
import Sketching
import SwiftOutline
import SwiftProgram
import SwiftUIBindings
import Testing

/// Draws the statements of a story, which stand below some declarations in one file. The subject is `Card`.
///
/// - Parameter memory: In one, the story is left running, with its code as the key.
func sketch(
  _ story: String, below declarations: String, inputs: [String: String] = [:], after events: [Sketch.Event] = [],
  keptIn memory: SketchMemory? = nil, adjust: (inout StoryCode, SourceTokens) -> Void = { _, _ in }
) -> Sketch {
  let file = SourceFile(path: "Card.swift", outline: Outline(SourceText("\(declarations)\n#Preview {\n\(story)\n}")))
  let macro = file.tokens.indices.last { file.tokens.has("#Preview", at: $0) } ?? 0
  var code = StoryCode(statements: file.tokens.inside(groupAt: macro + 1))
  adjust(&code, file.tokens)
  var options = Sketch.Options()
  options.events = events
  let conditions = Conditions(options, for: code, system: .iOS26)
  let ticket = memory.map { _ in PlayTicket(key: story) { $0 } }
  return Sketcher(sources: FileList([(file, "App")]), resources: NoResources(), memory: memory ?? SketchMemory())
    .sketch(code, in: file, of: "Card", under: conditions, inputs: inputs, ticket: ticket)
}

extension Sketch {
  var texts: [String] { root?.texts ?? [] }
}

extension Sketch.View {
  fileprivate var texts: [String] { (text.map { [$0] } ?? []) + children.flatMap(\.texts) }
}

/// Expects that a story shows these texts, and that nothing in it is guessed or left out.
func expectTexts(
  _ texts: [String], in story: String, below declarations: String = "",
  sourceLocation: Testing.SourceLocation = #_sourceLocation
) {
  let drawn = sketch(story, below: declarations)
  #expect(drawn.refusal == nil, sourceLocation: sourceLocation)
  #expect(drawn.texts == texts, sourceLocation: sourceLocation)
  #expect(drawn.notes.map(\.message) == [], sourceLocation: sourceLocation)
}

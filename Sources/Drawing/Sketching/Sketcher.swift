import AppLibrary
import Catalog
import DisplayList
import FoundationLibrary
import Interpreter
import StyleLibrary
import SwiftExpressions
import SwiftLibrary
import SwiftProgram
import SwiftUIBindings
import ViewLayout

/// Where a story's code finds the repository's colours, images, fonts and texts.
package typealias SketchResources = ColourSetSource & ResourceSource & StringSource

/// Draws the stories of one repository. It reads nothing but what its sources and resources give it.
package struct Sketcher {
  /// A full screen takes well under a million steps. This many are spent within about a second.
  private static let steps = 8_000_000
  private static let library = Library(
    SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables + AppLibrary.tables + SwiftUIBindings.tables,
    isGuessing: true)

  private let sources: any SourceSet
  private let resources: any SketchResources
  private let memory: SketchMemory

  package init(sources: any SourceSet, resources: any SketchResources, memory: SketchMemory = SketchMemory()) {
    self.memory = memory
    self.sources = sources
    self.resources = resources
  }

  /// - Parameters:
  ///   - subject: The name of the story's component, whose inputs become the controls.
  ///   - inputs: What the reader has chosen for the controls, by their names.
  package func sketch(
    _ story: StoryCode, in file: SourceFile, of subject: String, under conditions: Conditions,
    inputs: [String: String] = [:]
  ) -> Sketch {
    memory.withInterpreter(for: subject, library: Self.library) { kept in
      kept.run(file, among: sources) { interpreter, file in
        let controls = Controls(subject: subject, chosen: inputs)
        return sketch(story, in: file, of: subject, under: conditions, with: controls, by: interpreter)
      }
    }
  }

  private func sketch(
    _ story: StoryCode, in file: SourceFile, of subject: String, under conditions: Conditions, with controls: Controls,
    by interpreter: Interpreter
  ) -> Sketch {
    interpreter.host = resources
    interpreter.inputWatcher = controls.watcher
    interpreter.startRun(steps: Self.steps)
    do {
      let drawing = try Drawing(story, in: file, under: conditions, by: interpreter)
      if let halt = interpreter.budget.halt { throw halt }
      if let clause = drawing.refusal(subject: subject) { return Sketch(refusing: clause) }
      var sketch = Sketch(drawing)
      sketch.scale = conditions.device.scale
      sketch.controls = controls.all
      sketch.call = controls.call
      return sketch
    } catch {
      return Sketch(refusing: Refusal.clause(for: interpreter.budget.halt ?? error))
    }
  }
}

extension Drawing {
  fileprivate init(_ story: StoryCode, in file: SourceFile, under conditions: Conditions, by interpreter: Interpreter)
    throws
  {
    let operators = interpreter.program.operators(in: file)
    guard let all = try? story.parsed(in: file, operators: operators) else { throw Abandon("its code cannot be read") }
    let container = story.container.flatMap { interpreter.program.container(at: $0, of: file) }
    try story.widget?.request(in: file, inside: container, of: interpreter)
    let closure = try interpreter.closure(
      of: all.without(story.skipped), builder: "ViewBuilder", in: file, inside: container)
    try self.init(
      story: closure, isListOfPreviews: story.isListOfPreviews,
      hasOwnState: story.statements.contains { file.tokens.has("@Previewable", at: $0) }, file: file.path,
      conditions: conditions, interpreter: interpreter)
  }
}

extension Sketch {
  fileprivate init(_ drawing: Drawing) {
    self.init()
    svg = SVGWriter.document(drawing.items, size: drawing.size)
    width = drawing.size.width
    height = drawing.size.height
    root = View(drawing.root.viewTree)
    notes = drawing.notes.map(Note.init)
  }
}

import AppLibrary
import Catalog
import DisplayList
import FoundationLibrary
import Interpreter
import OutsideLibrary
import StyleLibrary
import SwiftExpressions
import SwiftLibrary
import SwiftProgram
import SwiftUIBindings
import UIKitBindings
import ViewLayout

/// Where a story's code finds the repository's colours, images, fonts and texts.
package typealias SketchResources = ColourSetSource & ResourceSource & StringSource

/// Draws the stories of one repository. It reads nothing but what its sources and resources give it.
package struct Sketcher {
  /// A full screen takes well under a million steps. This many are spent within about a second.
  static let steps = 8_000_000
  /// Each of the first few events adds to that.
  private static let stepsPerEvent = 1_000_000
  private static let mostPaidEvents = 16
  static let tables =
    SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables + AppLibrary.tables + SwiftUIBindings.tables
    + UIKitBindings.tables + OutsideLibrary.tables
  static let library = Library(tables, isGuessing: true)

  let sources: any SourceSet
  let resources: any SketchResources
  let memory: SketchMemory

  package init(sources: any SourceSet, resources: any SketchResources, memory: SketchMemory = SketchMemory()) {
    self.memory = memory
    self.sources = sources
    self.resources = resources
  }

  /// - Parameters:
  ///   - subject: The name of the story's component, whose inputs become the controls.
  ///   - inputs: What the reader has chosen for the controls, by their names.
  ///   - ticket: With one, the memory can go on from the conditions' events.
  package func sketch(
    _ story: StoryCode, in file: SourceFile, of subject: String, under conditions: Conditions,
    inputs: [String: String] = [:], ticket: PlayTicket? = nil
  ) -> Sketch {
    memory.withInterpreter(for: subject, library: Self.library) { kept in
      kept.run(file, among: sources) { interpreter, file in
        settledSketch(of: subject, under: conditions, inputs: inputs, ticket: ticket, by: interpreter) {
          try Drawing(story, in: file, under: $0, by: interpreter)
        }
      }
    }
  }

  /// Draws a view as it is once its tasks have run, or else as it is before.
  func settledSketch(
    of subject: String, under conditions: Conditions, inputs: [String: String], ticket: PlayTicket? = nil,
    by interpreter: Interpreter,
    draw: (Conditions) throws -> Drawing
  ) -> Sketch {
    func sketch(under conditions: Conditions, ticket: PlayTicket? = nil) -> Sketch {
      let controls = Controls(subject: subject, chosen: inputs, logsCalls: !conditions.events.isEmpty)
      start(interpreter, with: controls, under: conditions)
      let sketch = Sketch(of: subject, under: conditions, with: controls, by: interpreter) { try draw(conditions) }
      interpreter.pausedWork = ticket.flatMap {
        Play(after: sketch, of: subject, under: conditions, with: controls, for: $0)
      }
      return sketch
    }
    let settled = sketch(under: conditions, ticket: ticket)
    // A story that does not show a part would hardly do so before its tasks.
    guard settled.refusal != nil, interpreter.scheduler.hasRunOthers, conditions.part == nil else { return settled }
    return sketch(under: conditions.withoutTasks).noting(tasksFailedIn: settled)
  }

  func start(_ interpreter: Interpreter, with controls: Controls, under conditions: Conditions? = nil) {
    interpreter.host = resources
    interpreter.inputWatcher = memory.hasControls ? controls.watcher : nil
    interpreter.startRun(steps: Self.steps(forEvents: conditions?.events.count ?? 0))
  }

  static func steps(forEvents count: Int) -> Int { steps + stepsPerEvent * min(count, mostPaidEvents) }
}

extension Conditions {
  var withoutTasks: Conditions {
    var conditions = self
    conditions.timeOnScreen = nil
    return conditions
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
      story: { try closure() },
      listing: story.displayName.map(Listing.preview) ?? (story.isListOfPreviews ? .previews : .stack),
      hasOwnState: story.statements.contains { file.tokens.has("@Previewable", at: $0) }, file: file.path,
      conditions: conditions, interpreter: interpreter)
  }
}

extension Sketch {
  /// Makes a drawing, and refuses it if it fails or would mislead.
  init(
    of subject: String, under conditions: Conditions, with controls: Controls, by interpreter: Interpreter,
    draw: () throws -> Drawing
  ) {
    do {
      let drawing = try draw()
      if let halt = interpreter.budget.halt { throw halt }
      // A view may well be empty once it has been tapped.
      if drawing.steps.isEmpty, let clause = drawing.refusal(subject: subject) {
        self.init(refusing: clause)
        return
      }
      guard !conditions.isInspected else {
        self.init()
        inspection = drawing.isCertain ? DesignFlaws(of: drawing, screenWidth: conditions.device.size.width) : nil
        return
      }
      self.init(drawing)
      scale = conditions.device.scale
      targets = drawing.targets
      steps = drawing.steps
      self.controls = controls.all(showing: Set(allViews.compactMap(\.text)))
      call = controls.call
    } catch {
      self.init(refusing: Refusal.clause(for: interpreter.budget.halt ?? error))
    }
  }

  init(_ drawing: Drawing) {
    self.init()
    svg = SVGWriter.document(drawing.items, size: drawing.size)
    width = drawing.size.width
    height = drawing.size.height
    root = View(drawing.root.viewTree)
    notes = drawing.notes.map(Note.init)
  }

  func noting(tasksFailedIn settled: Sketch) -> Sketch {
    guard refusal == nil, let cause = settled.refusal else { return self }
    var noted = self
    noted.inspection = nil
    noted.notes.append(Note(kind: .ignored, message: "its tasks are not run, since after them \(cause)"))
    return noted
  }
}

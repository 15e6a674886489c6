import Catalog
import Interpreter
import SwiftExpressions
import SwiftOutline
import SwiftProgram
import SwiftUIBindings

/// Asks for a component to be drawn with no story.
package struct SampleRequest {
  let component: Component
  let file: SourceFile
  let call: (file: SourceFile, line: Int)?
  let conformers: (String) -> [String]

  /// - Parameters:
  ///   - call: A place where the app calls the component, whose arguments are taken as far as they stand by themselves.
  ///   - conformers: It gives the names of the types that conform to a protocol.
  package init(
    _ component: Component, in file: SourceFile, call: (file: SourceFile, line: Int)?,
    conformers: @escaping (String) -> [String]
  ) {
    self.component = component
    self.file = file
    self.call = call
    self.conformers = conformers
  }
}

extension Sketcher {
  package func sketch(_ request: SampleRequest, under conditions: Conditions, inputs: [String: String]) -> Sketch {
    let subject = request.component.name
    let call = request.call.flatMap { WrittenCall(of: request.component, onLine: $0.line, of: $0.file) }
    guard call != nil || request.call == nil else { return Sketch(refusing: "its call has no argument that is known") }
    return withSampleStory(of: request, standingIn: request.call?.file ?? request.file) { story, file, interpreter in
      var drawnCode: SampleCode?
      var sketch = settledSketch(of: subject, under: conditions, inputs: inputs, by: interpreter) { conditions in
        guard let code = story().code(following: call, in: file) else { throw Abandon("no way to make it is known") }
        drawnCode = code
        let line = request.call?.line ?? request.component.line
        let snippet = SourceFile(code: code.runnable, onLine: line, of: file)
        let statements = try ExpressionParser.statements(
          snippet.tokens.indices, of: snippet.tokens, operators: interpreter.program.operators(in: file),
          isForPreview: true)
        let container = call?.container.flatMap { interpreter.program.container(at: $0, of: file) }
        let closure = try interpreter.closure(of: statements, builder: "ViewBuilder", in: snippet, inside: container)
        return try Drawing(
          story: { try closure() }, listing: .stack, hasOwnState: false, file: file.path, conditions: conditions,
          interpreter: interpreter)
      }
      if sketch.refusal == nil, sketch.steps.isEmpty, !sketch.isTelling(as: request.component.reference.role) {
        sketch = Sketch(refusing: "it shows nothing with sample inputs")
      }
      interpreter.startRun(steps: Self.steps)
      sketch.preview = story().preview
      if let code = drawnCode {
        sketch.refusal = sketch.refusal.map(code.explaining)
        sketch.notes = sketch.notes.map {
          Sketch.Note(kind: $0.kind, message: code.explaining($0.message), file: $0.file, line: $0.line)
        }
      }
      return sketch
    }
  }

  package func preview(for request: SampleRequest) -> String? {
    withSampleStory(of: request, standingIn: request.file) { story, _, interpreter in
      start(interpreter, with: Controls(subject: request.component.name, chosen: [:]))
      return story().preview
    }
  }

  /// - Parameter work: It gets a function that makes the story, since a run may leave the interpreter a new program.
  private func withSampleStory<Result>(
    of request: SampleRequest, standingIn file: SourceFile,
    _ work: (() -> SampleStory, SourceFile, Interpreter) -> Result
  ) -> Result {
    memory.withInterpreter(for: request.component.name, library: Self.library) { kept in
      kept.run([request.file, file], among: sources) { interpreter, files in
        let story = {
          SampleStory(of: request.component, in: files[0], interpreter.program, conformers: request.conformers)
        }
        return work(story, files[1], interpreter)
      }
    }
  }
}

extension Sketch {
  /// A screen that is only its background says nothing of its controller.
  fileprivate func isTelling(as role: Reference.Role?) -> Bool {
    role != .viewController
      || allViews.contains { $0.text?.isEmpty == false || $0.imageName != nil || $0.pictureKey != nil }
  }
}

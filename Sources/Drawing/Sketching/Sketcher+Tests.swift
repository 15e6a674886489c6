import Catalog
import Interpreter
import SwiftProgram
import SwiftUIBindings
import TestRunning

extension Sketcher {
  /// What running some tests for one of their images gave.
  package enum TestOutcome {
    case reached(Sketch)
    /// No test asks for the image. The clause says why the first of them may not have.
    case notReached(otherImages: Int, clause: String?)
  }

  package static let missedImage = Refusal.missedImage

  private static let testLibrary = Library(tables + TestEntry.showingTables, isGuessing: true)

  /// The code of each table of the library that a drawing may run.
  package static var libraryCode: [[String]] { testLibrary.allCode }

  /// The members of the repository's types that native code asks for by name, beside the requirements of the library's
  /// protocols. The search for the stories that an edit reaches must know of each, and a test looks for any that is not
  /// here.
  package static let calledByNatives = [
    "makeUIView(context:)", "updateUIView(_:context:)", "makeUIViewController(context:)",
    "updateUIViewController(_:context:)", "makeCoordinator()", "sizeThatFits(_:uiView:uiViewController:context:)",
    "sizeThatFits(proposal:subviews:cache:)", "placeSubviews(in:proposal:subviews:cache:)", "makeCache(subviews:)",
    "inset(by:)", "placeholder(in:)", "defaultValue(in:)", "resolve(in:)", "string(for:)", "format(_:)", "update()",
    "cancel()", "spec()", "objectWillChange", "previews",
  ]

  /// Runs the tests of one file in turn, until one asks for the wanted image, and draws what it hands over.
  ///
  /// - Parameter conditions: Those of the simulator. What the test asks for is laid over them.
  package func sketch(
    _ tests: [TestEntry], in file: SourceFile, upTo isWanted: @escaping (RecordedImage) -> Bool, of subject: String,
    under conditions: Conditions, options: Sketch.Options
  ) -> TestOutcome {
    memory.withInterpreter(for: subject + " in " + file.path, library: Self.testLibrary) { kept in
      kept.run(file, among: sources) { interpreter, file in
        var otherImages = 0
        var firstClause: String?
        var spent = 0
        for test in tests where spent < Self.steps {
          let controls = Controls(subject: subject, chosen: options.inputs, logsCalls: !options.events.isEmpty)
          start(interpreter, with: controls, under: conditions)
          interpreter.guesses?.excusesEveryCrash = true
          Drawing.prepare(interpreter, conditions: conditions, file: file.path)
          let ending = test.run(in: file, by: interpreter, upTo: isWanted) { shot in
            let framed = (try? shot.get()).map { conditions.framing($0, options: options) } ?? conditions
            return Sketch(of: subject, under: framed, with: controls, by: interpreter) {
              try Drawing(
                story: { try shot.get().view }, listing: .stack, hasOwnState: false, file: file.path,
                conditions: framed, interpreter: interpreter)
            }
          }
          switch ending {
          case .shown(let sketch): return .reached(sketch)
          case .notReached(let count, let cause):
            otherImages += count
            let guess = interpreter.guesses?.made.last.map(Refusal.clause(forImageMissedAfter:))
            firstClause = firstClause ?? cause.map(Refusal.clause(for:)) ?? guess
            spent += interpreter.budget.spent
          }
        }
        return .notReached(otherImages: otherImages, clause: firstClause)
      }
    }
  }
}

extension Shot {
  fileprivate var view: TypedValue {
    get throws {
      guard let content = subject.content else { throw Abandon("it hands nothing to its snapshot") }
      if let cause = content.value.unknown { throw Abandon(cause) }
      guard case .object = content.value, !content.type.conforms(to: "_Embeddable") else { return content }
      throw Abandon("`\(content.type.nominal?.name ?? "its view")` is no view that is known")
    }
  }
}

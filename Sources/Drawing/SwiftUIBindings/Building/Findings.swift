import Interpreter
import SwiftProgram
import ViewLayout

/// What one building of the tree finds out, apart from the views themselves.
struct Findings {
  /// A reader will not go through more than this.
  fileprivate static let mostNotes = 80

  fileprivate(set) var notes: [Drawing.Note] = []
  fileprivate var messages: Set<String> = []
  /// This grows each time that something is found not to be known.
  fileprivate(set) var unknownCount = 0
  var tally = Drawing.Tally()
  var failures: [String: Unknown] = [:]
  /// The appearance that `preferredColorScheme` asks for.
  var prefersDark: Bool?
  /// Each of these puts a sheet or an alert over the screen, the lowest first.
  var presentations: [(View) throws -> View] = []
}

extension TreeBuilder {
  func note(_ kind: Drawing.Note.Kind, _ message: String, at location: SourceLocation?) {
    if kind != .ignored { findings.unknownCount += 1 }
    guard findings.notes.count < Findings.mostNotes, findings.messages.insert(message).inserted else { return }
    findings.notes.append(Drawing.Note(kind: kind, message: message, location: location))
  }

  /// Does work that may meet something unknown. If it does, this notes that and returns nil.
  func attempt<Result>(in environment: Environment, _ work: () throws -> Result) throws -> Result? {
    do {
      return try work()
    } catch {
      let cause = try cause(of: error)
      note(.guess, "a default is used, since \(cause.reason)", at: cause.location ?? environment.location)
      return nil
    }
  }

  /// Why some interpreted code gave no value. An error that must end the whole drawing is thrown on.
  ///
  /// A crash spoils only the view that it happens in, since a guess may have led to it.
  func cause(of error: any Error) throws -> Unknown {
    switch error {
    case let abandon as Abandon: return abandon.cause
    case is Thrown: return Unknown("it throws an error")
    case let halt as Halt where halt.cause == .trap && interpreter.budget.halt == nil:
      return Unknown("it would crash: \(halt.reason)", at: halt.location)
    default: throw error
    }
  }
}

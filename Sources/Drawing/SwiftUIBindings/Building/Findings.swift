import Interpreter
import SwiftProgram
import ViewLayout

/// What one building of the tree finds out, apart from the views themselves.
struct Findings {
  /// A reader will not go through more than this.
  static let mostNotes = 80
  fileprivate static let mostFarGuesses = 6

  fileprivate(set) var notes: [Drawing.Note] = []
  fileprivate var messages: Set<String> = []
  /// This grows each time that something is found not to be known.
  fileprivate(set) var unknownCount = 0
  var tally = Drawing.Tally()
  var failures: [String: Unknown] = [:]
  /// The positions of the calls of `scrollTo` that have found their view.
  var followedScrolls: Set<Int> = []
  /// The appearance that `preferredColorScheme` asks for.
  var prefersDark: Bool?
  /// How many seconds the view asks a snapshot library to wait.
  var delay: Double?
  /// Each of these puts a sheet or an alert over the screen, the lowest first.
  var presentations: [(View) throws -> View] = []
}

extension TreeBuilder {
  func note(_ kind: Drawing.Note.Kind, _ message: String, at location: SourceLocation?) {
    let message = message.withoutStringLiterals
    if kind == .placeholder || kind == .guess { findings.unknownCount += 1 }
    guard findings.notes.count < Findings.mostNotes, findings.messages.insert(message).inserted else { return }
    findings.notes.append(Drawing.Note(kind: kind, message: message, location: location))
  }

  func noteBox(for subject: String, because cause: Unknown, at location: SourceLocation?) {
    let message = "a box stands in for \(subject), since \(cause.reason)"
    findings.tally.firstBox = findings.tally.firstBox ?? message.withoutStringLiterals
    note(.placeholder, message, at: location)
  }

  /// Adds the lasting notes and the interpreter's guesses. Guesses in the files of the views come first, and few of the
  /// others are listed, since an app's start-up makes dozens that no picture shows.
  ///
  /// - Returns: Whether there are no notes but of those other guesses, and of the app's own conflicts.
  func noteGuesses(near root: Placed) -> Bool {
    for lasting in lastingNotes { note(lasting.kind, lasting.message, at: lasting.location) }
    let files = root.files.union([file])
    let all = interpreter.guesses?.made ?? []
    let near = all.filter { files.contains($0.location?.file ?? "") }
    let far = all.filter { !files.contains($0.location?.file ?? "") }
    let isCertain = near.isEmpty && findings.notes.allSatisfy { $0.kind == .conflict }
    for guess in near + far.suffix(Findings.mostFarGuesses) { note(.guess, guess.reason, at: guess.location) }
    if far.count > Findings.mostFarGuesses {
      note(.guess, "\(far.count - Findings.mostFarGuesses) earlier guesses were made in other files", at: nil)
    }
    return isCertain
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

extension String {
  /// Empties the string literals in a message that quotes code, since one of them might be a secret.
  package var withoutStringLiterals: String {
    guard contains("\"") else { return self }
    let stretches = split(separator: "`", omittingEmptySubsequences: false).map { stretch -> Substring in
      guard let first = stretch.firstIndex(of: "\""), let last = stretch.lastIndex(of: "\"") else { return stretch }
      // An excerpt may end inside a literal.
      let isClosed = stretch.count { $0 == "\"" }.isMultiple(of: 2)
      return stretch[..<first] + "\"…\"" + (isClosed ? stretch[last...].dropFirst() : "")
    }
    return stretches.joined(separator: "`")
  }
}

extension Placed {
  /// The notes that lie in the files of its views, or in none.
  func concerning(_ notes: [Drawing.Note]) -> [Drawing.Note] {
    let files = files
    return notes.filter { $0.location.map { files.contains($0.file) } ?? true }
  }

  /// The files in which its views are written.
  fileprivate var files: Set<String> {
    children.reduce(into: Set(origin?.file.map { [$0] } ?? [])) { $0.formUnion($1.files) }
  }
}

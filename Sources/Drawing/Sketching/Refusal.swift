import Interpreter
import SwiftProgram
import SwiftUIBindings
import Typesetting
import ViewLayout

/// Words the reasons for which a story gets no picture. Each is a clause.
enum Refusal {
  static let missedImage = "its test does not come to ask for this image"

  static func clause(for error: any Error) -> String {
    switch error {
    case let halt as Halt where halt.cause == .trap: placed("it would crash: " + halt.reason, at: halt.location)
    case let halt as Halt: halt.reason
    case let abandon as Abandon: placed(abandon.cause.reason, at: abandon.cause.location)
    case let font as MissingFont: font.message
    case let depth as LayoutContext.TooDeep: depth.description
    default: "it throws an error"
    }
  }

  static func clause(forType name: String, failing cause: Unknown) -> String {
    placed("`\(name)` cannot be evaluated: \(cause.reason)", at: cause.location)
  }

  static func clause(forImageMissedAfter guess: Unknown) -> String {
    placed("\(missedImage) after a guess: \(guess.reason)", at: guess.location)
  }

  fileprivate static func placed(_ clause: String, at location: SourceLocation?) -> String {
    clause.withoutStringLiterals + (location.map { " (\($0))" } ?? "")
  }
}

extension Drawing {
  /// This many guessed views are never too many.
  private static let fewGuesses = 12

  /// Says why the picture would mislead, which is worse than no picture. Returns nil if it would not.
  func refusal(subject: String) -> String? {
    if let cause = failures[subject] { return Refusal.clause(forType: subject, failing: cause) }
    if tally.guessed > max(Self.fewGuesses, tally.drawn / 2) { return "most of it would be guessed" }
    // Its texts are most likely grey too, and could not be read. A view that is only a box has no colour to know.
    if tally.greyBackgrounds > tally.knownBackgrounds + tally.standIns,
      let example = notes.first(where: { $0.message.hasPrefix("grey stands in") })
    {
      return Refusal.placed("most of its colours are not known: " + example.message, at: example.location)
    }
    guard tally.drawn <= tally.standIns * 2 else { return nil }
    if let (name, cause) = failures.min(by: { $0.key < $1.key }) {
      return Refusal.clause(forType: name, failing: cause)
    }
    guard tally.standIns + tally.missingImages > 0 else {
      let doubt = notes.first { $0.kind == .guess }.map {
        Refusal.placed(", perhaps as " + $0.message, at: $0.location)
      }
      return "it shows nothing in its first state" + (doubt ?? "")
    }
    let example = tally.firstBox.map { ": " + $0 } ?? ""
    return "too much of it would be stand-ins" + example
  }
}

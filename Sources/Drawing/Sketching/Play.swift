import Catalog
import Interpreter
import SwiftUIBindings

/// Asks for a story to be left running after its events, so that the reader's next one need not repeat them all.
package struct PlayTicket {
  /// It stands for all that the drawing depends on, but for the events.
  let key: AnyHashable
  let finish: (Sketch) -> Sketch

  /// - Parameter finish: It is applied to each later sketch.
  package init(key: some Hashable, finish: @escaping (Sketch) -> Sketch) {
    self.key = key
    self.finish = finish
  }
}

/// A story that is still running after its events. It gives what playing them all from the start would give.
final class Play {
  private let ticket: PlayTicket
  private let subject: String
  private let controls: Controls
  private var conditions: Conditions
  /// The events under the names that their controls have now, which is how a page asks for them again.
  private var renamedEvents: [Sketch.Event]

  /// Returns nil if no event can follow.
  init?(
    after sketch: Sketch, of subject: String, under conditions: Conditions, with controls: Controls,
    for ticket: PlayTicket
  ) {
    guard sketch.hasPlayedAll else { return nil }
    self.ticket = ticket
    self.subject = subject
    self.controls = controls
    self.conditions = conditions
    renamedEvents = sketch.steps.map(\.event)
  }

  func leads(to events: [Sketch.Event], for key: AnyHashable) -> Bool {
    guard key == ticket.key, events.count > renamedEvents.count else { return false }
    return renamedEvents.indices.allSatisfy { events[$0] == renamedEvents[$0] || events[$0] == conditions.events[$0] }
  }

  /// Returns nil if the new events end the story. One that is played from the start may then do without its tasks.
  func sketch(after events: [Sketch.Event], by interpreter: Interpreter) -> Sketch? {
    let played = conditions.events.count
    conditions.events = events
    interpreter.budget.extend(by: Sketcher.steps(forEvents: events.count) - Sketcher.steps(forEvents: played))
    let sketch = Sketch(of: subject, under: conditions, with: controls, by: interpreter) {
      try Drawing(after: events.dropFirst(played), by: interpreter)
    }
    renamedEvents = sketch.steps.map(\.event)
    if !sketch.hasPlayedAll { interpreter.pausedWork = nil }
    return sketch.refusal == nil ? ticket.finish(sketch) : nil
  }
}

extension Sketch {
  fileprivate var hasPlayedAll: Bool { refusal == nil && steps.last.map { $0.problem == nil } == true }
}

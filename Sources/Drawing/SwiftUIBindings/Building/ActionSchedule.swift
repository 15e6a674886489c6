import Interpreter
import SwiftProgram

/// Which actions of views, such as those of `onAppear`, have run, and which are to run after the present layout.
final class ActionSchedule {
  struct Action {
    let location: SourceLocation?
    let run: () throws -> Void
  }

  struct Subscription {
    var publisher: Value
    var action: TypedValue
    var renewals = 0
  }

  private var reported: [UInt64: TypedValue?] = [:]
  private var pending: [Action] = []
  /// What is to run when a view goes, by its place.
  private var endings: [UInt64: Action] = [:]
  /// The places of the actions that the latest building has met.
  private var present: Set<UInt64> = []
  /// What each `onReceive` listens to, by its place.
  var subscriptions: [UInt64: Subscription] = [:]
  /// Whether any action has been scheduled for each new value of something.
  private(set) var watchesValues = false

  /// Schedules a view's action, unless that has already run, or has already run for an equal value.
  func schedule(in environment: Environment, for value: TypedValue? = nil, _ run: @escaping () throws -> Void) {
    present.insert(environment.identity.value)
    if value != nil { watchesValues = true }
    if let earlier = reported[environment.identity.value] {
      guard let earlier, let value, (try? value.type.areEqual(earlier.value, value.value)) == false else { return }
    }
    reported.updateValue(value, forKey: environment.identity.value)
    if let ending = endings.removeValue(forKey: environment.identity.value) { pending.append(ending) }
    pending.append(Action(location: environment.location, run: run))
  }

  /// Keeps an action for when its view goes, or when the action in its place is scheduled again.
  func scheduleEnding(in environment: Environment, _ run: @escaping () throws -> Void) {
    present.insert(environment.identity.value)
    endings[environment.identity.value] = Action(location: environment.location, run: run)
  }

  /// Schedules an action with the old value, if the value differs from the one that its view had when last built.
  func schedule(in environment: Environment, onChangeOf value: TypedValue, _ run: @escaping (Value) throws -> Void) {
    present.insert(environment.identity.value)
    watchesValues = true
    guard case let earlier?? = reported.updateValue(value, forKey: environment.identity.value),
      (try? value.type.areEqual(earlier.value, value.value)) == false
    else { return }
    pending.append(Action(location: environment.location) { try run(earlier.value) })
  }

  /// Lets the action of a place be scheduled once more.
  func forget(_ environment: Environment) { reported[environment.identity.value] = nil }

  func takePending() -> [Action] {
    defer {
      pending = []
      present = []
    }
    let gone = endings.keys.filter { !present.contains($0) }.sorted()
    reported = reported.filter { present.contains($0.key) }
    subscriptions = subscriptions.filter { present.contains($0.key) }
    return gone.compactMap { endings.removeValue(forKey: $0) } + pending
  }

  /// Actions lead back to the builder, so they must go before it can.
  func removeAll() {
    reported = [:]
    pending = []
    endings = [:]
    subscriptions = [:]
  }
}

extension TreeBuilder {
  /// Runs the actions that the latest layout has scheduled, and says whether there were any.
  func runActions() throws -> Bool {
    let due = actions.takePending()
    for action in due { try perform(action.run, at: action.location) }
    return !due.isEmpty
  }

  /// Runs an action, and notes it if that cannot be done.
  func perform(_ action: () throws -> Void, at location: SourceLocation?) throws {
    do {
      try action()
    } catch {
      let cause = try cause(of: error)
      let message = "an action could not be run, since \(cause.reason)"
      actionNotes.append(Drawing.Note(kind: .ignored, message: message, location: cause.location ?? location))
    }
  }
}

import Hashing
import Interpreter
import SwiftProgram

/// What lasts from one building of the tree to the next: the state of views, and which of their actions have run.
final class StateStore {
  private var wrappers: [UInt64: Value] = [:]
  private var reported: [UInt64: TypedValue?] = [:]
  private var pending: [(environment: Environment, run: () throws -> Void)] = []
  /// What is to run when a view goes, by its place.
  private var endings: [UInt64: (environment: Environment, run: () throws -> Void)] = [:]
  /// The places of the actions that the latest building has met.
  private var present: Set<UInt64> = []

  /// The storage of each `@State` that the story's own statements have made, in order.
  private var storyStorage: [Value] = []
  /// How many of those the statements have asked for so far. It is nil while they are not running.
  private var storyPosition: Int?

  /// The wrapper that a property had when its view was first built.
  func kept(_ wrapper: Value, at identity: StableHash) -> Value {
    if let earlier = wrappers[identity.value] { return earlier }
    wrappers[identity.value] = wrapper
    return wrapper
  }

  /// Runs the story's statements. Each `@Previewable @State` among them finds the storage that it had before.
  func runningStory(_ run: () throws -> TypedValue) rethrows -> TypedValue {
    storyPosition = 0
    defer { storyPosition = nil }
    return try run()
  }

  func storage(startingAs fresh: Value) -> Value {
    guard let position = storyPosition else { return fresh }
    storyPosition = position + 1
    if position == storyStorage.count { storyStorage.append(fresh) }
    return storyStorage[position]
  }

  /// Schedules a view's action, unless that has already run, or has already run for an equal value.
  func schedule(in environment: Environment, for value: TypedValue? = nil, _ run: @escaping () throws -> Void) {
    present.insert(environment.identity.value)
    if let earlier = reported[environment.identity.value] {
      guard let earlier, let value, (try? value.type.areEqual(earlier.value, value.value)) == false else { return }
    }
    reported.updateValue(value, forKey: environment.identity.value)
    if let ending = endings.removeValue(forKey: environment.identity.value) { pending.append(ending) }
    pending.append((environment, run))
  }

  /// Keeps an action for when its view goes, or when the action in its place is scheduled again.
  func scheduleEnding(in environment: Environment, _ run: @escaping () throws -> Void) {
    present.insert(environment.identity.value)
    endings[environment.identity.value] = (environment, run)
  }

  /// Schedules an action with the old value, if the value differs from the one that its view had when last built.
  func schedule(in environment: Environment, onChangeOf value: TypedValue, _ run: @escaping (Value) throws -> Void) {
    guard case let earlier?? = reported.updateValue(value, forKey: environment.identity.value),
      (try? value.type.areEqual(earlier.value, value.value)) == false
    else { return }
    pending.append((environment, { try run(earlier.value) }))
  }

  func takePending() -> [(environment: Environment, run: () throws -> Void)] {
    defer {
      pending = []
      present = []
    }
    let gone = endings.keys.filter { !present.contains($0) }.sorted()
    for place in gone { reported[place] = nil }
    return gone.compactMap { endings.removeValue(forKey: $0) } + pending
  }

  /// Actions and environments lead back to the builder, so they must go before it can.
  func removeAll() {
    wrappers = [:]
    reported = [:]
    pending = []
    endings = [:]
    storyStorage = []
  }
}

extension TreeBuilder {
  /// Gives a view, a modifier or a style whose `@State` and `@Environment` properties are connected to their place.
  func installed(_ owner: TypedValue, in environment: Environment) throws -> TypedValue {
    guard case .record = owner.value else { return owner }
    try interpreter.budget.descend()
    var owner = owner
    for (index, type) in owner.type.fieldTypes.enumerated() where type.conforms(to: "DynamicProperty") {
      let place = environment.inside(index)
      try owner.value.changeField(index, interpreter.budget) { field in
        guard field.unknown == nil else { return }
        if type.conforms(to: "_KeptProperty") {
          field = states.kept(field, at: place.identity)
        } else if type.conforms(to: "_EnvironmentReader") {
          // The environment is the first stored property of such a wrapper.
          try field.changeField(0, interpreter.budget) { $0 = .wrapping(environment) }
        } else if type.nominal?.file.isLibrary == false {
          field = try installed(TypedValue(field, type), in: place).value
          if TypedValue(field, type).has("update()") { _ = try type.call("update()", changing: &field) }
        }
      }
    }
    return owner
  }

  /// Runs the actions that the latest layout has scheduled, and says whether there were any.
  func runActions() throws -> Bool {
    let actions = states.takePending()
    for (environment, run) in actions { try perform(run, at: environment.location) }
    return !actions.isEmpty
  }

  /// Lets tasks run until a time on the virtual clock, and says whether any did. The clock stands still while some are
  /// ready, since what they change may cancel the others.
  func runTasks(until deadline: Double?) throws -> Bool {
    let scheduler = interpreter.scheduler
    guard let deadline else { return false }
    return try scheduler.runOthers(for: 0) || scheduler.runOthers(for: deadline - scheduler.now, keepsTime: true)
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

import Hashing
import Interpreter

/// The state of views, which lasts from one building of the tree to the next.
final class StateStore {
  private var wrappers: [UInt64: Value] = [:]
  /// The wrappers of the round before. Those of views that have gone are dropped with it.
  private var earlier: [UInt64: Value] = [:]

  /// What the system's own views hold, such as whether a menu is open, in this round and in the one before.
  private var held: [UInt64: AnyObject] = [:]
  private var heldEarlier: [UInt64: AnyObject] = [:]

  /// The storage of each `@State` that the story's own statements have made, in order.
  private var storyStorage: [Value] = []
  /// How many of those the statements have asked for so far. It is nil while they are not running.
  private var storyPosition: Int?

  /// The wrapper that a property had when its view was first built.
  func kept(_ wrapper: Value, at identity: StableHash) -> Value {
    let kept = wrappers[identity.value] ?? earlier[identity.value] ?? wrapper
    wrappers[identity.value] = kept
    return kept
  }

  /// The state that one of the system's views has had since it was first built.
  func held<State: AnyObject>(at identity: StableHash, startingAs fresh: @autoclosure () -> State) -> State {
    let state = (held[identity.value] ?? heldEarlier[identity.value]) as? State ?? fresh()
    held[identity.value] = state
    return state
  }

  func startRound() {
    earlier = wrappers
    wrappers = [:]
    heldEarlier = held
    held = [:]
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

  /// Environments lead back to the builder, so they must go before it can.
  func removeAll() {
    wrappers = [:]
    earlier = [:]
    held = [:]
    heldEarlier = [:]
    storyStorage = []
  }
}

/// A value that one of the system's views keeps for itself, where the app gives it no binding.
final class Held<Content> {
  var value: Content

  fileprivate init(_ value: Content) { self.value = value }
}

extension Use {
  func held<Content>(_ name: String, startingAs value: @autoclosure () -> Content) -> Held<Content> {
    builder.states.held(at: environment.inside(name).identity, startingAs: Held(value()))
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

  /// Makes the `body` that is running depend on each object that its view observes, whether or not it reads that.
  func observeObjects(of owner: TypedValue) throws {
    guard case .record(let record) = owner.value else { return }
    for (field, type) in zip(record.values, owner.type.fieldTypes) where field.unknown == nil {
      if type.conforms(to: "_ObjectObserver") {
        try TypedValue(field, type).get("_observed").content.map(observe)
      } else if type.conforms(to: "DynamicProperty"), type.nominal?.file.isLibrary == false {
        try observeObjects(of: TypedValue(field, type))
      }
    }
  }

  private func observe(_ object: TypedValue) throws {
    interpreter.heap.noteObserving(object.value)
    guard object.type.fields.contains(where: { $0.use.member.name == "objectWillChange" }) else { return }
    _ = try attempt(in: Environment(conditions)) {
      try object.get("objectWillChange").call("_relay(toViewsOf:)", object.value)
    }
  }
}

import Interpreter
import ViewLayout

/// What happens when a view appears or goes, and when a value changes. An animation is at its end at once.
enum LifeCycle {
  static let tables: [LibraryTable] = [
    .modifiers([
      .views("func onAppear(perform action: (() -> Void)? = nil)") { use in
        let views = try use.base()
        use.schedule("action")
        return views
      },
      .views("func onDisappear(perform action: (() -> Void)? = nil)") { use in
        use.builder.actions.scheduleEnding(in: use.environment) { _ = try use["action"]?() }
        return try use.base()
      },
      .views(
        """
        func onChange<Value>(of value: Value, initial: Bool = false, _ action: () -> Void)
        func onChange<Value>(of value: Value, initial: Bool = false, _ action: (Value, Value) -> Void)
        func onChange<Value>(of value: Value, perform newAction: (Value) -> Void)
        """, onChange),
      .views(
        """
        func task(priority: TaskPriority = .high, _ action: () async -> Void)
        func task<ID>(id: ID, priority: TaskPriority = .high, _ action: () async -> Void)
        """, task),
      // Prefire keeps a preview on the screen for this long before it takes the picture.
      .views(
        "func snapshot(delay: Double = 0, precision: Float = 1, perceptualPrecision: Float = 1, record: Bool = false)"
      ) { use in
        if let delay = try use.number("delay"), delay > 0 { use.builder.findings.delay = delay }
        return try use.base()
      },
      .views("func onReceive<P: Publisher>(_ publisher: P, perform action: (P.Output) -> Void)", onReceive),
    ]),
    .swiftUI(
      "extension Publisher",
      source: """
        func _receive(at place: Int) -> _Sink<Output, Failure> {
          let sink = _Sink<Output, Failure>(value: { _deliver($0, to: place) }, completion: { _ in })
          _subscribe(sink)
          return sink
        }
        """),
    LibraryTable(
      globalsOf: "SwiftUI",
      [
        .native("func _deliver<Output>(_ value: Output, to place: Int)", .storesArguments) { call in
          _ = try call.builder.actions.subscriptions[UInt64(truncatingIfNeeded: call[1].asInt)]?.action(call[0])
          return .void
        }
      ]),
  ]

  /// The body of a modifier runs in every round, and may make another publisher each time.
  private static let mostRenewals = 3

  private static func onChange(_ use: Use) throws -> [View] {
    let views = try use.base()
    guard let value = use.call["value"] else { return views }
    if try use.flag("initial") == true { use.changing { $0 = $0.inside("initial") }.schedule("action", once: value) }
    use.builder.actions.schedule(in: use.environment, onChangeOf: value) { old in
      _ = try use["action"]?(old, value.value)
      _ = try use["newAction"]?(value.value)
    }
    return views
  }

  /// A task is cancelled when its view goes. When its `id` changes, it is cancelled and another starts.
  private static func task(_ use: Use) throws -> [View] {
    let views = try use.base()
    let builder = use.builder
    guard let action = use["action"] else { return views }
    builder.actions.schedule(in: use.environment, for: use.call["id"]) {
      let type = builder.interpreter.libraryType("_TaskState")
      let state = TypedValue(try type.call("init()", on: .type(type)), type)
      builder.actions.scheduleEnding(in: use.environment) { _ = try state.call("cancel()") }
      try builder.interpreter.scheduler.spawn {
        builder.interpreter.scheduler.context = state.value
        try builder.perform({ _ = try action() }, at: use.environment.location)
      }
    }
    return views
  }

  /// The subscription ends when its view goes or has another publisher. Each value goes to the view's latest action.
  private static func onReceive(_ use: Use) throws -> [View] {
    let views = try use.base()
    guard let publisher = use["publisher"], let action = use["action"] else { return views }
    let actions = use.builder.actions
    let place = use.environment.identity.value
    var subscription = actions.subscriptions[place] ?? .init(publisher: publisher.value, action: action)
    subscription.action = action
    if !subscription.publisher.isSame(as: publisher.value), subscription.renewals < mostRenewals {
      subscription.publisher = publisher.value
      subscription.renewals += 1
      actions.forget(use.environment)
    }
    actions.subscriptions[place] = subscription
    actions.schedule(in: use.environment) {
      let sink = try publisher.call("_receive(at:)", .int(Int(truncatingIfNeeded: place)))
      actions.scheduleEnding(in: use.environment) { _ = try sink.call("cancel()") }
    }
    return views
  }
}

extension Use {
  /// Calls a closure once layout is done, unless it has already been called, or already with an equal argument. One
  /// that takes an old and a new value gets the argument as both.
  func schedule(_ name: String, with argument: TypedValue? = nil) {
    guard let action = self[name] else { return }
    let value = argument?.value ?? .void
    builder.actions.schedule(in: environment, for: argument) { _ = try action(value, value) }
  }

  /// Calls a closure once, with this as both its old and its new value.
  fileprivate func schedule(_ name: String, once argument: TypedValue) {
    guard let action = self[name] else { return }
    builder.actions.schedule(in: environment) { _ = try action(argument.value, argument.value) }
  }
}

import Interpreter

/// What happens when a view appears. Tasks do not run, and an animation is at its end at once.
enum LifeCycle {
  static let tables: [LibraryTable] = [
    .modifiers([
      .views("func onAppear(perform action: (() -> Void)? = nil)") { use in
        let views = try use.base()
        use.schedule("action")
        return views
      },
      .views(
        """
        func onChange<Value>(of value: Value, initial: Bool, _ action: () -> Void)
        func onChange<Value>(of value: Value, initial: Bool, _ action: (Value, Value) -> Void)
        """
      ) { use in
        let views = try use.base()
        if try use.flag("initial") == true { use.schedule("action", with: use.call["value"]) }
        return views
      },
    ]),
    .swiftUI("struct Animation: Equatable"),
    LibraryTable(
      globalsOf: "SwiftUI",
      [
        .source(
          """
          @discardableResult
          func withAnimation<Result>(_ animation: Animation? = nil, _ body: () throws -> Result) rethrows -> Result {
            try body()
          }
          """)
      ]),
  ]
}

extension Use {
  /// Calls a closure once layout is done, unless it has already been called, or already with an equal argument. One
  /// that takes an old and a new value gets the argument as both.
  func schedule(_ name: String, with argument: TypedValue? = nil) {
    guard let action = self[name] else { return }
    let value = argument?.value ?? .void
    builder.states.schedule(in: environment, for: argument) { _ = try action(value, value) }
  }
}

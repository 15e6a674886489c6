import Interpreter

/// What happens when a view appears. Tasks do not run, and an animation is at its end at once.
enum LifeCycle {
  static let tables: [LibraryTable] = [
    .modifiers([
      .views("func onAppear(perform action: (() -> Void)? = nil)") { use in
        let views = try use.base()
        use.schedule("action")
        return views
      }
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
  /// Calls a closure once layout is done, unless it has already been called, or already with an equal argument.
  func schedule(_ name: String, with argument: TypedValue? = nil) {
    guard let action = self[name] else { return }
    let place = environment.inside("\(self.name) on line \(environment.location?.line ?? 0)")
    builder.states.schedule(in: place, for: argument) { _ = try action(argument?.value ?? .void) }
  }
}

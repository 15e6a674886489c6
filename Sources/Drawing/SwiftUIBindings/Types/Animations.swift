import Interpreter

/// Animations and transactions. A drawing shows where each of them ends, so they hold nothing.
enum Animations {
  static let tables: [LibraryTable] = [
    .swiftUI(
      "struct Animation: Equatable", source: (["init() {}"] + presets + makers + adjusters).joined(separator: "\n")),
    .swiftUI(
      "struct Transaction",
      source:
        """
        var animation: Animation?
        var disablesAnimations = false
        init(animation: Animation? = nil) { self.animation = animation }
        """),
    LibraryTable(globalsOf: "SwiftUI", [.source(scopes)]),
  ]

  private static let curves = ["linear", "easeIn", "easeOut", "easeInOut"]
  private static let springs = ["smooth", "snappy", "bouncy"]

  private static let presets = (["`default`", "spring", "interactiveSpring", "interpolatingSpring"] + curves + springs)
    .map { "static var \($0): Animation { Animation() }" }

  private static let makers =
    (curves.map { "\($0)(duration: Double)" } + springs.map { "\($0)(duration: Double = 0, extraBounce: Double = 0)" }
    + [
      "spring(duration: Double = 0, bounce: Double = 0, response: Double = 0, dampingFraction: Double = 0, blendDuration: Double = 0)",
      "interactiveSpring(response: Double = 0, dampingFraction: Double = 0, blendDuration: Double = 0)",
      "interpolatingSpring(mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0)",
      "interpolatingSpring(duration: Double = 0, bounce: Double = 0, initialVelocity: Double = 0)",
      "timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0)",
    ])
    .map { "static func \($0) -> Animation { Animation() }" }

  private static let adjusters = [
    "delay(_ seconds: Double)", "speed(_ factor: Double)", "repeatForever(autoreverses: Bool = true)",
    "repeatCount(_ count: Int, autoreverses: Bool = true)",
  ]
  .map { "func \($0) -> Animation { self }" }

  private static let scopes = """
    @discardableResult
    func withAnimation<Result>(_ animation: Animation? = nil, _ body: () throws -> Result) rethrows -> Result {
      try body()
    }
    @discardableResult
    func withAnimation<Result>(
      _ animation: Animation? = nil, completionCriteria: AnimationCompletionCriteria = .logicallyComplete,
      _ body: () throws -> Result, completion: @escaping () -> Void
    ) rethrows -> Result {
      DispatchQueue.main.async(execute: completion)
      return try body()
    }
    enum AnimationCompletionCriteria { case logicallyComplete, removed }
    @discardableResult
    func withTransaction<Result>(_ transaction: Transaction, _ body: () throws -> Result) rethrows -> Result {
      try body()
    }
    """
}

import Interpreter
import ViewLayout

/// The views that change with time. Each is drawn in its first state, at the run's fixed clock.
enum Animators {
  static let tables: [LibraryTable] = [
    .swiftUI("protocol TimelineSchedule"),
    .swiftUI("struct _Schedule: TimelineSchedule"),
    .swiftUI("extension TimelineSchedule where Self == _Schedule", [.option(schedules)]),
    .swiftUI("struct TimelineViewDefaultContext", source: context),
    .swiftUI(
      "struct TimelineView: View",
      [
        .source("typealias Context = TimelineViewDefaultContext"),
        .views("init(_ schedule: any TimelineSchedule, @ViewBuilder content: (TimelineViewDefaultContext) -> Any)") {
          try $0.views("content", given: .record(.make([])))
        },
      ]),
    .swiftUI("struct PhaseAnimator: View", [.views(phases("init", view: ""), firstPhase)]),
    .swiftUI("struct KeyframeAnimator: View", [.views(keyframes("init", view: ""), firstKeyframe)]),
    .modifiers([
      .views(phases("func phaseAnimator", view: "_View, "), firstPhase),
      .views(keyframes("func keyframeAnimator", view: "_View, "), firstKeyframe),
    ]),
  ]

  private static let schedules = """
    static var animation: _Schedule
    static var everyMinute: _Schedule
    static func animation(minimumInterval: Double? = nil, paused: Bool = false) -> _Schedule
    static func periodic(from start: Date, by interval: Double) -> _Schedule
    static func explicit(_ dates: Any) -> _Schedule
    """

  private static let context = """
    enum Cadence: Comparable { case live, seconds, minutes }
    var date: Date { Date() }
    var cadence: Cadence { .live }
    """

  private static func phases(_ name: String, view: String) -> String {
    """
    \(name)<Phases: Sequence>(_ phases: Phases, trigger: Any? = nil, \
    @ViewBuilder content: (\(view)Phases.Element) -> Any, animation: (Phases.Element) -> Animation? = { _ in nil })
    """
  }

  private static func keyframes(_ name: String, view: String) -> String {
    """
    \(name)<Value>(initialValue: Value, trigger: Any? = nil, repeating: Bool = true, \
    @ViewBuilder content: (\(view)Value) -> Any, @ViewBuilder keyframes: (Value) -> Any)
    """
  }

  private static func firstPhase(_ use: Use) throws -> [View] {
    try content(of: use, in: use.call["phases"]?.elements(upTo: 1).first)
  }

  private static func firstKeyframe(_ use: Use) throws -> [View] { try content(of: use, in: use.call["initialValue"]) }

  private static func content(of use: Use, in state: TypedValue?) throws -> [View] {
    if use.call.member.kind == .initializer { return try state.map { try use.views("content", given: $0.value) } ?? [] }
    guard let state, let closure = use["content"] else { return try use.base() }
    let base = try Placeholder { try use.builder.views(of: use.call.receiver, in: $0) }.value(in: use.builder)
    guard let changed = try use.builder.attempt(in: use.environment, { try closure(base, state.value) }) else {
      return try use.base()
    }
    return try use.builder.views(of: changed, in: use.environment)
  }
}

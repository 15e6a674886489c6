import Catalog
import Interpreter
import SwiftProgram
import ViewLayout

/// One story on the screen, from when it appears through each of the reader's events.
final class Showing {
  /// What an event has started gets this many seconds. A mock service has answered by then, and a toast is still there.
  private static let timeAfterEvent = 1.5

  private(set) var root = Placed(frame: .zero)
  private(set) var environment: Environment
  private(set) var steps: [Sketch.Step] = []
  let builder: TreeBuilder
  private let story: () throws -> TypedValue
  private let listing: Drawing.Listing
  private let storyPlace: Environment
  /// The control that was tapped last.
  private var focus: (name: String, identity: String)?

  /// - Parameter story: It gives the story's view.
  init(of story: @escaping () throws -> TypedValue, listing: Drawing.Listing, by builder: TreeBuilder) {
    self.story = story
    self.builder = builder
    self.listing = listing
    environment = Environment(builder.conditions)
    environment.accent = builder.accentColour
    storyPlace = environment.inside("story")
  }

  /// What the builder keeps refers back to it.
  deinit {
    builder.lastingNotes = []
    builder.states.removeAll()
    builder.actions.removeAll()
    builder.results.removeAll()
    builder.dismissals = [:]
    builder.findings = Findings()
  }

  func appear() throws {
    let conditions = builder.conditions
    let content = try builder.story(at: storyPlace, of: [], story)
    if let cause = content.value.unknown { throw Abandon(cause) }
    builder.isTransparent = conditions.isSnapshot && content.content?.type.conforms(to: "_Embeddable") == true
    try settle(content, for: conditions.timeOnScreen)
    _ = ActionLog.of(builder.interpreter).takeCalls(showing: [])
  }

  func play(_ events: some Sequence<Sketch.Event>) throws {
    let log = ActionLog.of(builder.interpreter)
    for event in events {
      let before = root
      var step = try step(for: event)
      defer { steps.append(step) }
      guard step.problem == nil else { return }
      try settle(nextRound(), for: Self.timeAfterEvent)
      step.actions = log.takeCalls(showing: before.texts.union(root.texts))
    }
  }

  /// Lays the story out, and runs it again until its state has settled.
  private func settle(_ first: TypedValue, for time: Double?) throws {
    var content = first
    var settling = Settling(on: builder.interpreter.scheduler)
    while true {
      root = try layOut(content)
      let changesAppearance = builder.findings.prefersDark == !environment.isDark
      let seconds = time ?? (builder.conditions.isSnapshot ? builder.findings.delay : nil)
      let outcome = try settling.finishRound(
        hasActed: builder.runActions() || changesAppearance, timeOnScreen: seconds,
        watchesValues: builder.actions.watchesValues)
      if outcome == .stillChanging { builder.note(.ignored, "its state does not stop changing", at: nil) }
      guard outcome == .changed else { break }
      if changesAppearance { environment.isDark.toggle() }
      content = try nextRound()
    }
    if settling.mayHaveMissedChanges { builder.note(.ignored, "some quick changes of a value are missed", at: nil) }
  }

  private func nextRound() throws -> TypedValue {
    builder.results.startRound()
    builder.states.startRound()
    return try builder.story(at: storyPlace, of: [], story)
  }

  private func layOut(_ content: TypedValue, placingEverything: Bool = false) throws -> Placed {
    builder.findings = Findings()
    let context = builder.makeLayoutContext()
    context.placesEverything = placingEverything
    return try builder.layOut(content, listing: listing, in: environment, context: context)
  }

  /// Finds what an event is for, and runs its code.
  private func step(for event: Sketch.Event) throws -> Sketch.Step {
    var step = Sketch.Step(event)
    switch event {
    case .tap(let name, let place):
      guard let control = try control(named: name, lastAt: place) else {
        step.problem = "there is no control “\(name)”; \(Screenful(root).listing)"
        return step
      }
      step.event = .tap(control.name, place: control.place)
      focus = (control.name, control.identity)
      try run(control.touchable.tap, of: control, in: &step)
    case .set(let value):
      guard let control = try focusedControl(), let set = control.touchable.set else {
        step.problem = "a value needs a tap on a field, a slider or a date picker before it"
        return step
      }
      step.problem = control.touchable.kind.problem(with: value)
      guard step.problem == nil else { return step }
      try run({ try set(value) }, of: control, in: &step)
    case .scroll(let offset, let number):
      // A save or a wider screen may have made everything fit, which leaves nothing to do.
      let position = Screenful(root).scrollers.dropFirst(max(0, number - 1)).first?.position
      try builder.perform({ try position?.scroll(to: offset) }, at: nil)
    }
    return step
  }

  /// What is typed into a field may change its name, or give that name to another.
  private func focusedControl() throws -> Screenful.Control? {
    guard let focus else { return nil }
    return try Screenful(root).controls.first { $0.identity == focus.identity } ?? control(named: focus.name)
  }

  /// A control that is not on the screen may be further down a list.
  private func control(named name: String, lastAt place: Sketch.Target.Place? = nil)
    throws -> Screenful.Control?
  {
    let screenful = Screenful(root)
    if let control = screenful.control(named: name) { return control }
    if !screenful.scrollers.isEmpty {
      let findings = builder.findings
      defer { builder.findings = findings }
      let whole = try layOut(nextRound(), placingEverything: true)
      _ = try builder.runActions()
      if let control = Screenful(whole).control(named: name) { return control }
    }
    return place.flatMap(screenful.control(at:))
  }

  private func run(_ action: () throws -> Void, of control: Screenful.Control, in step: inout Sketch.Step) throws {
    let location = control.touchable.location
    step.title = control.title
    step.file = location?.file
    step.line = location?.line
    try builder.perform(action, at: location)
  }
}

extension Sketch.Target.Kind {
  /// A clause that says why a control of this kind cannot take a value.
  fileprivate func problem(with value: String) -> String? {
    switch self {
    case .slider where Double(value)?.isFinite != true: "a slider takes a number, such as 0.5"
    case .date where value.wholeMatch(of: /\d{4}-\d\d-\d\dT\d\d:\d\d/) == nil:
      "a date picker takes a day and a time, such as 2025-06-09T09:41"
    default: nil
    }
  }
}

extension Placed {
  fileprivate var texts: Set<String> {
    guard !isHidden else { return [] }
    return children.reduce(into: Set(text.map { [$0] } ?? [])) { $0.formUnion($1.texts) }
  }
}

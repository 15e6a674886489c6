import Catalog
import DisplayList
import Interpreter
import StyleLibrary
import Styles
import SwiftProgram
import Typesetting
import ViewLayout

/// Turns the values that interpreted code gives for views into typed views, running each `body` on the way.
final class TreeBuilder {
  /// A typed view and its layout take about this many steps' worth of memory.
  private static let stepsPerView = 40
  /// One measurement or placement takes about as long as this many steps of running code.
  private static let stepsPerMeasurement = 8

  unowned let interpreter: Interpreter
  let conditions: Conditions
  let resources: (any ResourceSource)?
  let typesetter: Typesetter
  /// The file of the story, near which resources are looked for when no other is known.
  let file: String
  let states = StateStore()
  let actions = ActionSchedule()
  let results = KeptResults()
  /// Whether the story's own statements read state, and so must run again when that changes.
  var storyHasState = false
  /// What `EnvironmentValues()` gives while a story's own statements run inside one of its traits.
  var storyEnvironment: Environment?
  /// What the latest building of the tree has found.
  var findings = Findings()
  /// These are about code that runs only once, so they outlast the findings of each round.
  var lastingNotes: [Drawing.Note] = []
  /// The notes about actions, which run only once and so outlast one building of the tree.
  var actionNotes: [Drawing.Note] = []
  /// The calls of `scrollTo`, in order.
  var scrollRequests: [ScrollRequests.Request] = []
  /// What `dismiss` does on each screen that has been presented or pushed, by the screen's place.
  var dismissals: [Int: () throws -> Void] = [:]

  /// Whether nothing is painted behind the story, as when a snapshot library records a view of UIKit.
  var isTransparent = false
  /// The colour set that Xcode makes for an app's accent.
  private(set) lazy var accentColour: Colour? = {
    guard conditions.isInsideApp, let source = interpreter.host as? any ColourSetSource else { return nil }
    let asker = ResourceAsker(file: file, bundleOwner: ResourceAsker.mainOwner)
    return source.colourSet("AccentColor", isSymbol: false, for: asker)?.value.map(Colour.init)
  }()

  init(_ interpreter: Interpreter, conditions: Conditions, file: String) {
    let resources = interpreter.host as? any ResourceSource
    self.interpreter = interpreter
    self.conditions = conditions
    self.file = file
    self.resources = resources
    typesetter = Typesetter(scale: conditions.device.scale) { resources?.font(named: $0) }
  }

  /// Makes the context of one layout, whose work is charged to the drawing.
  func makeLayoutContext() -> LayoutContext {
    LayoutContext(scale: conditions.device.scale) { [interpreter] in
      try interpreter.budget.charge(Self.stepsPerMeasurement)
    }
  }

  func views(of written: TypedValue, in environment: Environment) throws -> [View] {
    try interpreter.budget.charge(Self.stepsPerView)
    try interpreter.budget.descend()
    guard let view = written.content else { return [] }
    if let cause = view.value.unknown { return standIn(because: cause, in: environment) }
    if let use = use(of: view, in: environment) { return try views(of: use, view) }
    if case .void = view.value { return [] }
    if view.type.conforms(to: "_Embeddable") { return try views(in: environment) { try view.get("_asView") } }
    if view.has("body") { return try body(of: view, in: environment) }
    return try views(
      in: environment, orElse: { try [leaf(view, in: environment)] })
  }

  /// The views that some interpreted code gives, or a stand-in if it cannot be run.
  func views(in environment: Environment, madeBy make: () throws -> TypedValue) throws -> [View] {
    try views(in: environment, orElse: { try views(of: make(), in: environment) })
  }

  /// Returns nil unless the value is a recorded call.
  func use(of value: TypedValue, in environment: Environment) -> Use? {
    guard let call = value.content?.recordedCall else { return nil }
    var use = Use(call: call, environment: environment, builder: self)
    use.environment.location = call.location ?? environment.location
    return use
  }

  /// A hatched box for a view that cannot be drawn.
  func standIn(because cause: Unknown, in environment: Environment) -> [View] {
    let location = cause.location ?? environment.location
    guard !environment.omitsUnknownViews else {
      note(.ignored, "a background or an overlay is left out, since \(cause.reason)", at: location)
      return []
    }
    noteBox(for: "a view", because: cause, at: location)
    findings.tally.standIns += 1
    return [View.standIn().from(Origin("Unknown", at: location, isMarked: true))]
  }

  /// Only an inspection needs roles, and each costs a node.
  func give(_ roles: Roles, to view: View) -> View {
    conditions.isInspected && !roles.isEmpty ? view.having(roles) : view
  }

  /// Counts a text, an image, a shape or a control that is drawn.
  func countLeaf(in environment: Environment) {
    findings.tally.drawn += 1
    if environment.isGuessed { findings.tally.guessed += 1 }
  }

  private func views(in environment: Environment, orElse make: () throws -> [View]) throws -> [View] {
    do {
      return try make()
    } catch {
      return standIn(because: try cause(of: error), in: environment)
    }
  }

  private func views(of use: Use, _ value: TypedValue) throws -> [View] {
    let unknowns = findings.unknownCount
    let made = try views(in: use.environment) {
      if case .views(let make) = use.meaning { try make(use) } else { try [leaf(value, in: use.environment)] }
    }
    let isMarked = use.call.doubt != .none || use.environment.isGuessed
    guard let type = use.typeName, made.count == 1 else { return made }
    // A modifier that only changes the environment has no node of its own, unless it must carry a mark.
    if use.call.member.kind != .initializer, made[0].origin != nil, !isMarked, !use.isLeaf { return made }
    let holdsUnknown = use.isLeaf && findings.unknownCount != unknowns
    return [made[0].from(Origin(type, at: use.environment.location, isMarked: isMarked || holdsUnknown))]
  }

  /// Makes the view of a text, an image, a shape or a style.
  private func leaf(_ value: TypedValue, in environment: Environment) throws -> View {
    switch use(of: value, in: environment)?.meaning {
    case .text: return try view(of: spans(of: value, in: environment), in: environment)
    case .image:
      let image = try image(of: value, in: environment)
      return give(image.roles, to: view(of: image, in: environment))
    case .style: return try view(of: fill(of: value, in: environment), in: environment)
    default: break
    }
    if value.type.conforms(to: "Shape") {
      countLeaf(in: environment)
      return try outline(of: value, in: environment).filled(with: environment.foreground, in: environment)
    }
    guard value.type.conforms(to: "ShapeStyle") else {
      throw Abandon("`\(value.type.nominal?.name ?? "\(value.type.type)")` has no `body` that is known")
    }
    return try view(of: fill(of: value, in: environment), in: environment).from(
      Origin("Color", at: environment.location))
  }

  private func body(of view: TypedValue, in outer: Environment) throws -> [View] {
    let name = view.type.nominal?.name ?? "View"
    var environment = outer.inside(view.type.identity)
    environment.location = view.type.nominal?.location ?? outer.location
    let body: TypedValue
    do {
      let owner = try installed(view, in: environment)
      let properties = if case .record(let record) = owner.value { record.values } else { [owner.value] }
      body = try results.result(at: environment, of: properties, types: owner.type.fieldTypes, in: interpreter.heap) {
        let made = try owner.get("body")
        try observeObjects(of: owner)
        return made
      }
      if let cause = body.value.unknown { throw Abandon(cause) }
    } catch {
      let cause = try cause(of: error)
      findings.failures[name] = findings.failures[name] ?? cause
      return standIn(because: cause, in: environment)
    }
    let made = try views(of: body, in: environment)
    return made.count == 1 ? [made[0].from(Origin(name, at: outer.location, isMarked: outer.isGuessed))] : made
  }
}

extension Use {
  var meaning: Meaning { call.meaning as? Meaning ?? .option }

  fileprivate var isLeaf: Bool { if case .views = meaning { false } else { true } }

  /// The name in the view tree, or nil for a call that only the library and result builders make.
  fileprivate var typeName: String? {
    switch meaning {
    case .text: return "Text"
    case .image: return "Image"
    default: break
    }
    let own = call.member.kind == .initializer ? call.member.owner?.name ?? name : name
    return own.hasPrefix("_") || own.hasPrefix("build") ? nil : own
  }
}

extension Origin {
  init(_ type: String, at location: SourceLocation?, isMarked: Bool = false) {
    self.init(type: type, file: location?.file, line: location?.line, isMarked: isMarked)
  }
}

extension NativeCall {
  /// The builder of the drawing that is under way.
  var builder: TreeBuilder {
    get throws {
      guard let builder = interpreter[state: TreeBuilder.self] else { throw Abandon("no view is being drawn") }
      return builder
    }
  }
}

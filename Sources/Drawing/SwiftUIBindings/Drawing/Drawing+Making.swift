import Catalog
import DisplayList
import Interpreter
import StyleLibrary
import Styles
import SwiftProgram
import Typesetting
import ViewLayout

extension Drawing {
  /// What it means if a story gives several views.
  package enum Listing: Equatable {
    case stack
    /// Each is a preview of its own, as in a provider.
    case previews
    /// The story is the preview with this display name.
    case preview(named: String)
  }

  /// Blurring is what takes long in making a PNG: about two seconds for this many square points, which are 30 screens.
  private static let mostBlurredArea = 10_000_000.0

  /// Runs a story, lays it out until its state has settled, and plays the events of the conditions.
  ///
  /// - Parameter story: It gives the story's view.
  /// - Parameter hasOwnState: Whether the story's own statements read state, and so must run again too.
  package init(
    story: @escaping () throws -> TypedValue, listing: Listing, hasOwnState: Bool, file: String, conditions: Conditions,
    interpreter: Interpreter
  ) throws {
    interpreter.guesses?.endConfinement()
    // A test has made its views before their drawing starts.
    let earlierNotes = interpreter[state: TreeBuilder.self]?.lastingNotes ?? []
    let builder = TreeBuilder.install(in: interpreter, conditions: conditions, file: file)
    builder.lastingNotes = earlierNotes
    builder.storyHasState = hasOwnState
    let showing = Showing(of: story, listing: listing, by: builder)
    if !conditions.events.isEmpty { interpreter[state: Showing.self] = showing }
    try showing.appear()
    try showing.play(conditions.events)
    try self.init(showing)
  }

  /// Plays more events on the story that an interpreter has last played some on.
  package init(after events: some Sequence<Sketch.Event>, by interpreter: Interpreter) throws {
    guard let showing = interpreter[state: Showing.self] else { throw Abandon("its story is no longer running") }
    try showing.play(events)
    try self.init(showing)
  }

  /// Lets code that runs before any drawing, such as a test's, make views and ask about the device.
  package static func prepare(_ interpreter: Interpreter, conditions: Conditions, file: String) {
    _ = TreeBuilder.install(in: interpreter, conditions: conditions, file: file)
  }

  private init(_ showing: Showing) throws {
    let builder = showing.builder
    // The next event must find the story as if no picture had been made of it.
    let findings = builder.findings
    defer { withExtendedLifetime(showing) { builder.findings = findings } }
    let part = try builder.conditions.part.map { type in
      // What lies under a sheet is dimmed or hidden.
      guard builder.findings.presentations.isEmpty, let part = showing.root.part(ofType: type) else {
        throw Abandon("the story does not show `\(type)`")
      }
      return part
    }
    let root = part?.root ?? showing.root
    if !builder.typesetter.missingFonts.isEmpty {
      builder.note(.placeholder, KnownFonts.standInNote, at: nil)
    }
    if builder.typesetter.lacksGlyphs {
      builder.note(
        .placeholder, "boxes stand in for letters that no font has; \(MissingFont.moreScripts.advice)", at: nil)
    }
    if max(root.frame.width, root.frame.height) == Stage.longestSide {
      builder.note(.ignored, "the picture is cut at \(Int(Stage.longestSide)) points", at: nil)
    }
    if builder.findings.followedScrolls.count < builder.scrollRequests.count {
      builder.note(.ignored, "`scrollTo` is not followed", at: nil)
    }
    for note in builder.actionNotes { builder.note(note.kind, note.message, at: note.location) }
    let isCertain = builder.noteGuesses(near: root)
    let background = Item.fill(Path(root.frame), .colour(showing.environment.colour(system: "systemBackground")))
    let painted = part?.items ?? root.displayList
    guard painted.blurredArea(within: root.frame) <= Self.mostBlurredArea else {
      throw Halt(.overBudget, "it has too many large shadows and blurs")
    }
    if painted.isEmpty { builder.findings.tally.drawn = 0 }
    self.init(
      size: root.frame.size, root: root,
      items: builder.isTransparent ? painted : [background] + painted,
      notes: part == nil ? builder.findings.notes : root.concerning(builder.findings.notes),
      tally: builder.findings.tally, failures: builder.findings.failures,
      isCertain: isCertain, steps: showing.steps)
  }
}

extension TreeBuilder {
  /// A provider may list dozens of unnamed previews.
  private static let mostPreviews = 6

  fileprivate static func install(in interpreter: Interpreter, conditions: Conditions, file: String) -> TreeBuilder {
    let builder = TreeBuilder(interpreter, conditions: conditions, file: file)
    interpreter[state: TreeBuilder.self] = builder
    interpreter[state: PreferredTextSize.self] = PreferredTextSize(conditions.textSize)
    interpreter[state: DrawnAppearance.self] = DrawnAppearance(isDark: conditions.isDark)
    interpreter[state: KnownFonts.self] = KnownFonts(includes: builder.typesetter.hasFont)
    return builder
  }

  func layOut(
    _ content: TypedValue, listing: Drawing.Listing, in environment: Environment, context: LayoutContext
  )
    throws -> Placed
  {
    var views = try views(of: content, in: environment)
    if case .preview(let name) = listing {
      views = views.filter { $0.traits.values[Stage.nameTrait] as? String == name }
      guard !views.isEmpty else { throw Abandon("no preview has its name") }
    }
    if listing != .stack, conditions.isSnapshot, views.count > 1 {
      let position = conditions.previewPosition.flatMap { views.indices.contains($0) ? $0 : nil }
      if position == nil { note(.guess, "the first of its previews is taken for the snapshot's", at: nil) }
      views = [views[position ?? 0]]
    }
    let stage = Stage(conditions, context: context)
    guard listing != .stack, views.count > 1 else {
      // A view inside a `GeometryReader` is built, and so can present something, only once it is laid out.
      let plain = try stage.layOut(views.stacked, isPresenting: false)
      guard !findings.presentations.isEmpty, !conditions.isSnapshot || !conditions.events.isEmpty else { return plain }
      return try stage.layOut(presenting(over: views.stacked), isPresenting: true)
    }
    if views.count > Self.mostPreviews {
      note(.ignored, "\(views.count - Self.mostPreviews) more previews are left out", at: nil)
    }
    let shown = Array(views.prefix(Self.mostPreviews))
    let list = try stage.layOut(list: shown)
    // A sheet takes the whole picture, so only one that the reader has opened is shown.
    guard !findings.presentations.isEmpty, !conditions.events.isEmpty else { return list }
    return try stage.layOut(presenting(over: shown.stacked.fillingOffer(alignment: .top).clipped()), isPresenting: true)
  }

  /// What is presented may itself present something.
  private func presenting(over view: View) throws -> View {
    var covered = view
    var position = 0
    while position < findings.presentations.count {
      covered = try findings.presentations[position](covered)
      position += 1
    }
    return covered
  }
}

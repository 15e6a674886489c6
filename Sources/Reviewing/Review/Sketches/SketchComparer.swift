import Catalog
import Changes
import Edition
import Paths
import Tracing

/// Draws the stories that an edit may reach, at the base and at the head, and finds those that differ.
///
/// It follows one base while the head changes, so that a save has only the stories drawn again that it reaches.
struct SketchComparer: Sendable {
  private enum Verdict: Sendable {
    case same
    case undrawn
    case differs(SketchChange)
  }

  /// A text that is edited in many languages at once is looked at in this many.
  private static let mostLanguages = 3

  let base: any RepositoryState
  private var suspects: (head: any RepositoryState, found: Suspects)?
  private var memory = DrawingMemory<Verdict>()

  init(base: any RepositoryState) { self.base = base }

  /// - Parameters:
  ///   - paths: The files that differ.
  ///   - time: What is not begun within it is left for the next call.
  mutating func review(_ head: any RepositoryState, differingAt paths: [RepoPath], drawingFor time: Duration?)
    -> SketchReview
  {
    let known = suspects.flatMap { $0.head === head ? $0.found : nil }
    let found = known ?? Suspects(Edits(in: head, against: base, at: paths), from: base, to: head)
    suspects = (head, found)
    guard !found.pairs.isEmpty else { return SketchReview() }
    memory.move(to: head)
    // The screens that show an edited view take longer than its own stories, so they start first.
    let isBesideEdit = { (pair: Suspects.Pair) in
      found.edits.paths.contains((pair.new ?? pair.old)?.story.file ?? .root)
    }
    let ordered = found.pairs.filter { !isBesideEdit($0) } + found.pairs.filter(isBesideEdit)
    memory.fill(ordered, id: \.id, exactFor: .parts(found.edits.parts), drawingFor: time) { [base] pair, desk in
      let verdict = Self.compare(pair, from: base, to: head, edits: found.edits, at: desk)
      return DrawingMemory.Entry(readings: desk.readings, finding: verdict)
    }
    var review = SketchReview()
    for pair in found.pairs { add(pair, edits: found.edits, to: &review) }
    return review
  }

  private func add(_ pair: Suspects.Pair, edits: Edits, to review: inout SketchReview) {
    guard let entry = memory[pair.id] else {
      review.pendingCount += 1
      return
    }
    var story = AffectedStory(pair.id, title: pair.title)
    story.causes = edits.causes(among: entry.readings)
    switch entry.finding {
    case .differs(var change):
      change.story = story
      review.changes.append(change)
    case .same: if !story.causes.isEmpty { review.unchanged.append(story) }
    case .undrawn: review.undrawn.append(story)
    }
  }

  /// The head is drawn light and dark, and in the languages whose edited texts it reads. The base is drawn only where
  /// one of those read an edit, or cannot tell.
  private static func compare(
    _ pair: Suspects.Pair, from base: any RepositoryState, to head: any RepositoryState, edits: Edits, at desk: any Desk
  ) -> Verdict {
    // The head is finished first, since each change of sides has the edited code checked again.
    var drawn = [(options: Sketch.Options(), sketch: pair.new?.sketch(in: head, at: desk))]
    let isDrawn = drawn[0].sketch?.svg.isEmpty == false
    func draw(_ options: Sketch.Options) { drawn.append((options, pair.new?.sketch(options, in: head, at: desk))) }
    if isDrawn { draw(.dark) }
    let same: Verdict = isDrawn ? .same : .undrawn
    let readings = desk.readings
    guard pair.isEdited || pair.isUnsure || !edits.parts(among: readings).isEmpty else { return same }
    for language in isDrawn ? edits.languages(of: edits.causes(among: readings)).prefix(mostLanguages) : [] {
      var options = Sketch.Options()
      options.language = language
      draw(options)
    }
    for (options, new) in drawn {
      let old = pair.old?.sketch(options, in: base, at: desk)
      guard old?.svg ?? "" != new?.svg ?? "" else { continue }
      return .differs(SketchChange(AffectedStory(pair.id, title: pair.title), from: old, to: new, under: options))
    }
    return same
  }
}

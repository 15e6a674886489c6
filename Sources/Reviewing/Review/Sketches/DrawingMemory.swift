import Catalog
import Edition
import Machine
import Paths
import Tracing

/// Keeps what drawing each story has shown, from one state of the repository to the next, for as long as no edit reaches
/// the story.
struct DrawingMemory<Finding: Sendable>: Sendable {
  struct Entry: Sendable {
    let readings: Readings
    let finding: Finding
  }

  /// The parts for which readings must be exact. The fewer they are, the more code one story can pass on to the next.
  enum Exactness {
    case everyPart
    case parts(Set<SourcePart>)
  }

  private var state: (any RepositoryState)?
  private var packagesVersion = 0
  /// The parts that the last move found edited. The next save is likely to edit them again.
  private var lastEdits: Set<SourcePart> = []
  private var entries: [StoryID: Entry] = [:]

  subscript(id: StoryID) -> Entry? { entries[id] }

  /// Forgets the stories that may be drawn differently in the next state.
  ///
  /// - Parameter isOutdated: Whether a finding is lost when some files are edited, though its drawing stays the same.
  mutating func move(to next: any RepositoryState, isOutdated: (Finding, Set<RepoPath>) -> Bool = { _, _ in false }) {
    let version = next.packagesVersion
    defer {
      state = next
      packagesVersion = version
    }
    if version != packagesVersion { entries = [:] }
    guard let state, state !== next, !entries.isEmpty else { return }
    let edits = Edits(in: state, against: next)
    lastEdits = edits.parts
    let unsure = next.stories(thatMayRead: edits.hidden)
    entries = entries.filter { id, entry in
      guard let old = state.catalog[id], let new = next.catalog[id], !unsure.contains(id) else { return false }
      guard !isOutdated(entry.finding, edits.paths) else { return false }
      return edits.parts(among: entry.readings).isEmpty && !edits.touchOwnCode(of: old, in: state, and: new, in: next)
    }
  }

  /// Draws the stories that are not known, on every core, and starts on none after the time is up.
  mutating func fill<Job: Sendable>(
    _ jobs: [Job], id: (Job) -> StoryID, exactFor exactness: Exactness = .parts([]), drawingFor time: Duration?,
    draw: @Sendable (Job, any Desk) -> Entry
  ) {
    let missing = jobs.filter { entries[id($0)] == nil }
    guard let state, !missing.isEmpty else { return }
    let deadline = time.map { ContinuousClock.now + $0 }
    let isLate: @Sendable () -> Bool = { deadline.map { .now > $0 } == true }
    let made: [Entry?]
    switch exactness {
    case .everyPart: made = missing.mapInParallel { isLate() ? nil : draw($0, state.makeDesk(watching: [])) }
    case .parts(let parts):
      let watched = parts.union(lastEdits)
      let makeDesk: @Sendable () -> FreedInBackground<any Desk> = {
        FreedInBackground(state.makeDesk(watching: watched))
      }
      made = missing.mapInParallel(makeState: makeDesk) { job, desk in
        guard !isLate() else { return nil }
        desk.value.turnToNextStory()
        return draw(job, desk.value)
      }
    }
    for (job, entry) in zip(missing, made) { entries[id(job)] = entry }
  }
}

extension Edits {
  /// Whether two versions of a story differ in the story's own code. Only an edited file needs a closer look.
  func touchOwnCode(of one: Story, in state: any RepositoryState, and other: Story, in otherState: any RepositoryState)
    -> Bool
  {
    guard
      paths.contains(one.file) || paths.contains(other.file) || one.snapshots.first?.path != other.snapshots.first?.path
    else { return false }
    return state.ownCode(of: one) != otherState.ownCode(of: other)
  }
}

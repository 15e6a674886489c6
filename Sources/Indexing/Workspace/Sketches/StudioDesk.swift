import Catalog
import Edition
import Paths
import Sketching

/// Draws the stories of frozen states with one interpreter.
final class StudioDesk: Desk {
  /// After this many stories the desk starts afresh, so that no story counts as having read the whole app.
  private static let mostStories = 48

  private let watchedParts: Set<SourcePart>
  private var memory = SketchMemory(hasControls: false)
  private var log = ReadingLog()
  /// For each earlier story, what the code that is kept from it has read.
  private var kept: [Readings] = []
  /// Each state is held, so that no other takes its identity.
  private var inputs: [ObjectIdentifier: (state: FrozenState, inputs: SketchInputs)] = [:]

  init(watching parts: Set<SourcePart>) { watchedParts = parts }

  var readings: Readings { Readings(joining: kept + [Readings(log.code.union(log.resources))]) }

  func turnToNextStory() {
    let code = log.code
    log = ReadingLog()
    let watched = code.intersection(watchedParts)
    // A package's files cannot be forgotten by themselves.
    guard kept.count < Self.mostStories, watched.allSatisfy({ $0.path != nil }) else {
      memory = SketchMemory(hasControls: false)
      kept = []
      return
    }
    let paths = Set(watched.compactMap(\.path))
    memory.forgetFiles(at: Set(paths.map(\.description)))
    kept.append(Readings(code.filter { $0.path.map(paths.contains) != true }))
  }

  func sketch(_ story: Story, of subject: String, in state: any RepositoryState, _ options: Sketch.Options) -> Sketch {
    guard let state = state as? FrozenState else { preconditionFailure("Every state is a frozen one.") }
    let known = inputs[ObjectIdentifier(state)] ?? (state, state.inputs)
    inputs[ObjectIdentifier(state)] = known
    log.turn(to: ObjectIdentifier(state), packages: known.inputs.packages)
    return state.studio.sketch(.story(story, of: subject), options, from: known.inputs, memory: memory, log: log)
  }
}

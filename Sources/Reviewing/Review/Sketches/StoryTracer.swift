import Catalog
import Edition
import Synchronization

/// Tells what stories read, and draws each only once for as long as no edit reaches it.
final class StoryTracer: Sendable {
  struct Trace {
    let readings: Readings
    /// A drawing that is refused may have stopped before it read all that the story depends on.
    let isWhole: Bool
  }

  private let memory = Mutex(DrawingMemory<Bool>())

  /// A story that is not begun within the time is left out.
  func traces(of sitters: [Sitter], in state: any RepositoryState, drawingFor time: Duration? = nil)
    -> [StoryID: Trace]
  {
    guard !sitters.isEmpty else { return [:] }
    return memory.withLock { memory in
      memory.move(to: state)
      memory.fill(sitters, id: \.story.id, exactFor: .everyPart, drawingFor: time) { sitter, desk in
        let isWhole = sitter.sketch(in: state, at: desk).refusal == nil
        // Some code and some assets are read only in the dark.
        if isWhole { _ = sitter.sketch(.dark, in: state, at: desk) }
        return DrawingMemory.Entry(readings: desk.readings, finding: isWhole)
      }
      var traces: [StoryID: Trace] = [:]
      for id in sitters.map(\.story.id) {
        traces[id] = memory[id].map { Trace(readings: $0.readings, isWhole: $0.finding) }
      }
      return traces
    }
  }
}

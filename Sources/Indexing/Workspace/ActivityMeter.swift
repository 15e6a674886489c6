import Edition
import Linking
import Synchronization

/// Counts the indexer's work, for any thread to see.
final class ActivityMeter: Sendable {
  private let state = Mutex(Activity())

  var activity: Activity { state.withLock { $0 } }

  func begin(_ batch: Int) { state.withLock { $0.progress = (0, batch) } }

  func advance() {
    state.withLock { activity in
      activity.progress.done += 1
      activity.filesRead += 1
    }
  }

  func add(_ work: Linker.Work) {
    state.withLock { activity in
      activity.imagesLinked += work.imagesLinked
      activity.componentsAssembled += work.componentsAssembled
    }
  }
}

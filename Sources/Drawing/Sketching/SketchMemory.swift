import Interpreter
import Synchronization

/// Keeps the code of the components that were drawn last. Their other stories mostly come next, and those that are open
/// are drawn again after each save.
package final class SketchMemory: Sendable {
  private static let capacity = 6

  /// No thread uses an interpreter while it waits here.
  private struct Entry: @unchecked Sendable {
    let subject: String?
    let library: Library
    let interpreter: KeptInterpreter
  }

  /// The last one was used last.
  private let entries = Mutex<[Entry]>([])

  /// A subject's controls are built into the code. Without them, one interpreter serves every subject.
  let hasControls: Bool

  package init(hasControls: Bool = true) { self.hasControls = hasControls }

  /// Has the next drawing read some files again, as it would after a save.
  package func forgetFiles(at paths: Set<String>) {
    entries.withLock { entries in
      for entry in entries { entry.interpreter.forgetFiles(at: paths) }
    }
  }

  /// Lends the component's interpreter. It is a new one if there is none, or if another thread has it.
  func withInterpreter<Result>(
    for subject: String, library: Library, _ work: (KeptInterpreter) -> Result
  ) -> Result {
    let subject = hasControls ? subject : nil
    let kept = entries.withLock { entries in
      entries.lastIndex { $0.subject == subject && $0.library === library }.map { entries.remove(at: $0) }
    }
    let entry = kept ?? Entry(subject: subject, library: library, interpreter: KeptInterpreter(library: library))
    let result = work(entry.interpreter)
    // To free an interpreter takes a while, so that is done outside the lock.
    let oldest = entries.withLock { entries in
      entries.append(entry)
      return entries.count > Self.capacity ? entries.removeFirst() : nil
    }
    withExtendedLifetime(oldest) {}
    return result
  }
}

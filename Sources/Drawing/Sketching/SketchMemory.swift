import Catalog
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

    var play: Play? { interpreter.pausedWork as? Play }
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

  /// Plays only the new events, if the story of a ticket's key is still running after the first of them.
  package func sketch(after events: [Sketch.Event], for key: some Hashable) -> Sketch? {
    let key = AnyHashable(key)
    guard let entry = take(where: { $0.play?.leads(to: events, for: key) == true }) else { return nil }
    defer { keep(entry) }
    return entry.interpreter.resume { entry.play?.sketch(after: events, by: $0) }
  }

  /// Lends the component's interpreter. It is a new one if there is none, or if another thread has it.
  func withInterpreter<Result>(
    for subject: String, library: Library, _ work: (KeptInterpreter) -> Result
  ) -> Result {
    let subject = hasControls ? subject : nil
    let kept = take { $0.subject == subject && $0.library === library }
    let entry = kept ?? Entry(subject: subject, library: library, interpreter: KeptInterpreter(library: library))
    defer { keep(entry) }
    return work(entry.interpreter)
  }

  private func take(where isWanted: (Entry) -> Bool) -> Entry? {
    entries.withLock { entries in entries.lastIndex(where: isWanted).map { entries.remove(at: $0) } }
  }

  /// A running story holds its objects, its edition and a thread for each of its tasks, so only the latest is kept.
  private func keep(_ entry: Entry) {
    let dropped = entries.withLock { entries in
      let former = entry.play == nil ? nil : entries.firstIndex { $0.play != nil }
      entries.append(entry)
      return (former ?? (entries.count > Self.capacity ? 0 : nil)).map { entries.remove(at: $0) }
    }
    // To free an interpreter takes a while, so that is done outside the lock.
    withExtendedLifetime(dropped) {}
  }
}

import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// `map` on every core, unless there are too few elements to be worth waking one.
  @inlinable package func mapInParallel<Result: Sendable>(
    smallestBatch: Int = 2, _ transform: @Sendable (Element) -> Result
  ) -> [Result] {
    mapInParallel(smallestBatch: smallestBatch, makeState: {}, { element, _ in transform(element) })
  }

  /// Each thread gets a state of its own from `makeState`.
  @inlinable package func mapInParallel<State, Result: Sendable>(
    smallestBatch: Int = 2, makeState: @Sendable () -> State, _ transform: @Sendable (Element, State) -> Result
  ) -> [Result] {
    [Result](unsafeUninitializedCapacity: count) { buffer, filled in
      // Each place is written by one thread, once.
      nonisolated(unsafe) let results = buffer
      share(count, isWorthIt: count >= smallestBatch) { take in
        let state = makeState()
        while let run = take() {
          for index in run { results.initializeElement(at: index, to: transform(self[index], state)) }
        }
      }
      filled = count
    }
  }
}

/// Runs `work` on each core. It takes runs of the indices below `count` until none is left. Neighbours tend to use the
/// same data, and cores that hold the same objects slow each other, so the runs start long and end short.
@usableFromInline func share(_ count: Int, isWorthIt: Bool, _ work: @Sendable (_ take: () -> Range<Int>?) -> Void) {
  let next = Mutex(0)
  let workers = isWorthIt ? min(count, coreCount) : 1
  DispatchQueue.concurrentPerform(iterations: workers) { _ in
    work {
      next.withLock { next in
        let start = next
        next = min(count, start + max(1, min(64, (count - start) / 32)))
        return start < count ? start..<next : nil
      }
    }
  }
}

private let coreCount = ProcessInfo.processInfo.activeProcessorCount

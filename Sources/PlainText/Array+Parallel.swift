import Foundation
import Synchronization

extension Array where Element: Sendable {
  /// `map` on every core, unless there are too few elements to be worth waking one.
  package func mapInParallel<Result: Sendable>(smallestBatch: Int = 2, _ transform: @Sendable (Element) -> Result)
    -> [Result]
  {
    mapInParallel(smallestBatch: smallestBatch, makeState: {}, { element, _ in transform(element) })
  }

  /// Each thread gets a state of its own from `makeState`.
  package func mapInParallel<State, Result: Sendable>(
    smallestBatch: Int = 2, makeState: @Sendable () -> State, _ transform: @Sendable (Element, State) -> Result
  ) -> [Result] {
    let results = Mutex([Result?](repeating: nil, count: count))
    let next = Atomic(0)
    let workers = count < smallestBatch ? 1 : Swift.min(count, ProcessInfo.processInfo.activeProcessorCount)
    DispatchQueue.concurrentPerform(iterations: workers) { _ in
      let state = makeState()
      while case let index = next.add(1, ordering: .relaxed).oldValue, index < count {
        let result = transform(self[index], state)
        results.withLock { $0[index] = .some(result) }
      }
    }
    return results.withLock { $0.compactMap { $0 } }
  }
}

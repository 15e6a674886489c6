import Synchronization

/// A thread-safe cache of a pure function's results.
///
/// When it is full it forgets everything, which suits keys that come in runs.
public final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  @usableFromInline let values = Mutex<[Key: Value]>([:])
  @usableFromInline let capacity: Int

  package init(capacity: Int = 512) { self.capacity = capacity }

  /// Returns the remembered value, or else makes and remembers it. Two threads may both make the same value.
  @inlinable package func value(for key: Key, _ make: () -> Value) -> Value {
    if let known = values.withLock({ $0[key] }) { return known }
    let value = make()
    values.withLock { values in
      if values.count >= capacity { values = [:] }
      values[key] = value
    }
    return value
  }
}

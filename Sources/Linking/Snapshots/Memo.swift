import Synchronization

/// Remembers what a pure function gave. Thousands of images share a few folders and variants, and so share the results.
final class Memo<Key: Hashable & Sendable, Value: Sendable>: Sendable {
  private let values = Mutex<[Key: Value]>([:])

  func value(for key: Key, _ make: () -> Value) -> Value {
    if let known = values.withLock({ $0[key] }) { return known }
    let value = make()
    // Images come in order, so what is forgotten is seldom needed again.
    let capacity = 512
    values.withLock { values in
      if values.count >= capacity { values = [:] }
      values[key] = value
    }
    return value
  }
}

import Synchronization

/// A value that is worked out when it is first asked for, on any thread, and then kept.
package struct LazyValue<Value: Sendable>: ~Copyable, Sendable {
  private let known: Mutex<Value?>

  package init(_ value: Value? = nil) { known = Mutex(value) }

  package func value(_ workOut: () -> Value) -> Value {
    known.withLock { known in
      if let known { return known }
      let value = workOut()
      known = value
      return value
    }
  }
}

import Foundation

/// A fixed number of values in one allocation: a struct, a tuple, a payload or what a closure captured.
package final class Record: ManagedBuffer<Int, Value> {
  package static func make(_ values: [Value]) -> Record {
    let record = make(count: values.count)
    for (index, value) in values.enumerated() { record.elements[index] = value }
    return record
  }

  /// Every value starts uninitialised.
  static func make(count: Int) -> Record {
    let record = unsafeDowncast(create(minimumCapacity: count) { _ in count }, to: Record.self)
    record.elements.initialize(repeating: .uninitialized, count: count)
    return record
  }

  deinit { Release.values(at: elements, count: count) }

  package var count: Int { withUnsafeMutablePointerToHeader { $0.pointee } }
  package var values: [Value] { Array(UnsafeBufferPointer(start: elements, count: count)) }

  /// The pointer is valid for as long as the record is.
  var elements: UnsafeMutablePointer<Value> { withUnsafeMutablePointerToElements { $0 } }

  subscript(index: Int) -> Value { withUnsafeMutablePointerToElements { $0[index] } }

  func copy() -> Record {
    let copy = Record.make(count: count)
    for index in 0..<count { (copy.elements + index).initialize(to: self[index]) }
    return copy
  }
}

/// Frees values without recursing for ever. A linked list of a million nodes would otherwise overflow the stack.
///
/// Every way to nest values without limit leads through a record or an object, so those two call this.
enum Release {
  private struct State {
    var depth = 0
    var postponed: [Value] = []
  }

  private static let deepest = 200

  /// This leads to the running thread's state. On a thread without one, values are freed in the usual way.
  private static let key: pthread_key_t = {
    var key = pthread_key_t()
    pthread_key_create(&key, nil)
    return key
  }()

  static func guarding(_ work: () -> Void) {
    var state = State()
    withUnsafeMutablePointer(to: &state) { state in
      pthread_setspecific(key, state)
      work()
      pthread_setspecific(key, nil)
    }
  }

  static func values(at start: UnsafeMutablePointer<Value>, count: Int) {
    let mayNest = (0..<count).contains { start.mayNest(at: $0) }
    guard mayNest, let state = pthread_getspecific(key)?.assumingMemoryBound(to: State.self) else {
      start.destroy(count: count)
      return
    }
    if state.pointee.depth >= deepest { state.pointee.postponed += UnsafeBufferPointer(start: start, count: count) }
    state.pointee.depth += 1
    start.destroy(count: count)
    while state.pointee.depth == 1, let next = state.pointee.postponed.popLast() { _ = consume next }
    state.pointee.depth -= 1
  }
}

extension UnsafeMutablePointer<Value> {
  /// Does what `deinitialize(count:)` does, but makes no call for a value that holds no reference.
  func destroy(count: Int) {
    for index in 0..<count {
      switch self[index] {
      case .void, .bool, .int, .double: continue
      default: _ = (self + index).move()
      }
    }
  }

  @inline(__always) fileprivate func mayNest(at index: Int) -> Bool {
    switch self[index] {
    case .void, .bool, .int, .double, .string, .slice, .none: false
    default: true
    }
  }
}

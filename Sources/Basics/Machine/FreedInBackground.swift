/// Holds a value that takes long to free, so that its last owner does not wait for that.
package final class FreedInBackground<Value> {
  /// The thread that frees the value is the only one to hold it by then.
  private final class Box: @unchecked Sendable {
    var values: [Value]

    init(_ value: Value) { values = [value] }
  }

  private let box: Box

  package init(_ value: Value) { box = Box(value) }

  deinit { startThread { [box] in box.values = [] } }

  package var value: Value { box.values[0] }
}

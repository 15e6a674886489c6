/// A box around a large immutable value, which lets it be copied and hashed in constant time.
public final class Shared<Value: Hashable & Sendable>: Hashable, Sendable {
  public let value: Value
  /// The value's hash. It differs from one process to the next, so it keys caches and never reaches output.
  public let digest: Int

  @inlinable public init(_ value: Value) {
    self.value = value
    digest = value.hashValue
  }

  @inlinable public static func == (left: Shared, right: Shared) -> Bool {
    left === right || (left.digest == right.digest && left.value == right.value)
  }

  public func hash(into hasher: inout Hasher) { hasher.combine(digest) }
}

import Catalog

/// What one file says of how a type decodes. The names of other types in it are as written.
package struct Decoding: Sendable {
  /// Nil where the file only extends the type, and has no `init(from:)` for it.
  package var model: DataModel?
  package var isHandWritten = false
  /// Whether an enum's `init(from:)` takes values that are none of its cases.
  package var isLenient = false
  /// Whether `init(from:)` has a `catch`, and so may take what its calls refuse.
  package var catches = false
  /// Whether `init(from:)` goes on after each of its calls that fails.
  package var swallowsFailures = false
  /// The cases of its enum of `CodingKey`, whatever that is called.
  package var keys: [DataModel.Case] = []
  package var genericParameters: [String] = []
  /// The type of a property wrapper's `wrappedValue`.
  package var wrappedValue: DataShape?
}

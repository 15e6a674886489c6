/// What a `JSONDecoder` does with the keys of a payload.
package enum KeyStrategy: String, Sendable, CaseIterable {
  case asWritten, fromSnakeCase
  /// It is one of those two, and the code does not tell which.
  case notKnown
  /// The decoder may have a setting that is not followed, such as a `.custom` strategy or JSON5.
  case custom
}

/// Says why a test could not be set up, or could not read its result.
package struct TestFailure: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}

/// The message that a command would print for what `work` throws. It is empty if nothing is thrown.
package func failure<Value>(of work: () throws -> Value) -> String {
  do {
    _ = try work()
    return ""
  } catch {
    return "\(error)"
  }
}

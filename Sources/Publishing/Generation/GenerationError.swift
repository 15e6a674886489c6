/// Why nothing, or not everything, was written.
package struct GenerationError: Error, CustomStringConvertible {
  package let description: String

  init(_ description: String) { self.description = description }
}

/// Where the command of `--on-change` stands.
package enum Recording: Equatable, Sendable {
  case idle
  /// For these components, by name.
  case running([String])
  /// With the end of what it printed.
  case failed(status: Int, output: String)
}

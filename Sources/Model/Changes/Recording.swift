/// A recording is one run of the `--on-change` command, which usually records snapshots again. This is its state.
package enum Recording: Equatable, Sendable {
  case idle
  /// The command is running for the components with these names.
  case running([String])
  /// The command failed, and `output` is the end of what it printed.
  case failed(status: Int, output: String)
}

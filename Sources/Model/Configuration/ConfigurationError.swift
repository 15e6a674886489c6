import Catalog
import Paths

/// Why a configuration file cannot be used.
package struct ConfigurationError: Error, Hashable, Sendable, CustomStringConvertible {
  package let file: RepoPath
  package let line: Int?
  /// The message names the cause and the way out.
  package let message: String

  package init(file: RepoPath, line: Int?, message: String) {
    self.file = file
    self.line = line
    self.message = message
  }

  package var description: String { "\(file)\(line.map { ":\($0)" } ?? ""): \(message)" }

  package var diagnostic: Diagnostic { Diagnostic(.invalidConfiguration, file: file, line: line, message: message) }
}

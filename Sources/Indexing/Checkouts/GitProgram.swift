import Foundation
import Subprocess

/// Starts the `git` program so that it takes no lock, fetches nothing, and runs no monitor or hook.
package enum GitProgram {
  private static let settings = [
    "core.fsmonitor=false", "core.hooksPath=/dev/null", "log.showSignature=false", "log.follow=false",
  ]

  private static let environment: [String: String] = {
    // Inside a hook, git's own variables would point at the hook's repository.
    let inherited = ProcessInfo.processInfo.environment.filter { name, _ in
      !name.hasPrefix("GIT_") || name.hasPrefix("GIT_CONFIG_") || name == "GIT_CEILING_DIRECTORIES"
    }
    let own = [
      "LC_ALL": "C", "GIT_OPTIONAL_LOCKS": "0", "GIT_LITERAL_PATHSPECS": "1", "GIT_TERMINAL_PROMPT": "0",
      // Before 2.45 git knows only the second, which lets a fetch start and find no way out.
      "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none",
    ]
    return inherited.merging(own) { _, own in own }
  }()

  package static func start(
    _ arguments: [String], in folder: String, isInteractive: Bool = false, mergesErrors: Bool = false
  ) throws(Subprocess.LaunchError) -> Subprocess {
    try Subprocess(
      ["git", "-C", folder, "--no-pager"] + settings.flatMap { ["-c", $0] } + arguments, environment: environment,
      isInteractive: isInteractive, mergesErrors: mergesErrors)
  }
}

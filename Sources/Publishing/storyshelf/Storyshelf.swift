import Foundation

/// The program's entry point, which reads the command line and runs one command.
@main enum Storyshelf {
  static let version = "0.1.0"
  /// The command table, in the order of the help. The first command runs when none is named.
  static let commands: [Command] = [
    .serve,
    .catalog,
    .build,
    .check,
    .tokens,
    .diff,
    .generate,
    .render, .gaps,
  ]

  static func main() {
    // A reader that goes away must not end the daemon.
    signal(SIGPIPE, SIG_IGN)
    do {
      switch try Invocation(Array(CommandLine.arguments.dropFirst()), commands: commands) {
      case .version: try Console.print("storyshelf \(version)")
      case .help(let command): try Console.print(command.map(Help.page) ?? Help.overview(of: commands))
      case .completions(let shell): try Console.print(bytes: shell.script(for: commands))
      case .run(let command, let arguments): finish(try command.run(arguments))
      }
    } catch {
      Console.log("storyshelf: \(error)")
      finish(.unusable)
    }
  }

  /// Skips the C library's exit handlers, which would free what an unfinished scan still uses. No output is buffered.
  private static func finish(_ status: ExitStatus) -> Never { _exit(status.rawValue) }
}

/// What the process tells its caller when it ends.
enum ExitStatus: Int32 {
  case done = 0
  /// `check` found errors, `diff` found changes, `generate --check` found stale files, or `render` could not draw a story.
  case findings = 1
  /// The usage is wrong, or a folder, port or configuration cannot be used.
  case unusable = 2
}

/// The help pages, made from the command table.
enum Help {
  static func overview(of commands: [Command]) -> String {
    """
    Storyshelf shows an iOS repository's stories and snapshots as a live, searchable site.

    Usage: storyshelf [COMMAND] [DIR] [FLAGS]

    DIR is the current folder unless given, and COMMAND is \(commands[0].name).

    Commands:
    \(columns(commands.map { ($0.name, $0.summary) }))

    Flags:
    \(rows(for: [.config, .help, .version, .completions]))

    Examples:
    \(rows(for: commands.flatMap { $0.examples.prefix(2) }))

    "storyshelf COMMAND --help" lists a command's own flags.
    """
  }

  static func page(for command: Command) -> String {
    """
    \(command.summary).

    Usage: storyshelf \(command.name) [DIR] [FLAGS]

    DIR is the current folder unless given.

    Flags:
    \(rows(for: command.flags))

    Examples:
    \(rows(for: command.examples))
    """
  }

  private static func rows(for flags: [Flag]) -> String {
    columns(flags.map { flag in (flag.valueName.map { "\(flag.name) \($0)" } ?? flag.name, flag.summary) })
  }

  private static func rows(for examples: [(words: String, purpose: String)]) -> String {
    examples.map { "  # \($0.purpose)\n  storyshelf \($0.words)" }.joined(separator: "\n")
  }

  private static func columns(_ rows: [(String, String)]) -> String {
    let width = rows.map { term, _ in term.count }.max() ?? 0
    let lines = rows.map { term, meaning in
      "  " + term + String(repeating: " ", count: width - term.count + 2) + meaning
    }
    return lines.joined(separator: "\n")
  }
}

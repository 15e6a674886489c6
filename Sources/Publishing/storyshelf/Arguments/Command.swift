/// One row of the command table: what the parser accepts, what the help says, and what runs.
struct Command: Sendable {
  let name: String
  let summary: String
  let ownFlags: [Flag]
  /// The words after `storyshelf`, and what they do.
  let examples: [(words: String, purpose: String)]
  let run: @Sendable (Arguments) throws -> ExitStatus

  var flags: [Flag] { ownFlags + [.config, .help] }
}

/// One option of a command, such as `--port N`.
struct Flag: Hashable, Sendable {
  /// The name includes its dashes.
  let name: String
  /// What the help calls the flag's value, or nil for a switch that takes none.
  let valueName: String?
  let summary: String
  private(set) var choices: [String] = []

  init(_ name: String, _ valueName: String? = nil, summary: String) {
    self.name = name
    self.valueName = valueName
    self.summary = summary
  }

  init<Choice: CaseIterable & RawRepresentable<String>>(_ name: String, choices _: Choice.Type, summary: String) {
    let choices = Choice.allCases.map(\.rawValue)
    self.init(name, choices.joined(separator: "|"), summary: summary)
    self.choices = choices
  }

  static let config = Flag("--config", "FILE", summary: "Use this configuration, not DIR/storyshelf.json")
  static let packages = Flag(
    "--packages", "DIR", summary: "Also draw with the outside packages in this folder, such as Xcode's checkouts")
  static let help = Flag("--help", summary: "Show this help")
  static let version = Flag("--version", summary: "Show the version")
  static let completions = Flag("--completions", choices: Shell.self, summary: "Print a shell's completion script")
}

/// A mistake in how the program was run. The description names the cause and the way out.
struct UsageError: Error, Equatable, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}

import Assets
import JSON
import Mustache
import PlainText

/// A shell that has a completion script. The script is made from the command table and `Templates/completions`.
enum Shell: String, CaseIterable {
  case bash, zsh, fish

  func script(for commands: [Command]) throws -> [UInt8] {
    let models: [JSON] = commands.map { command in
      ["command": command.name, "summary": quotable(command.summary), "flags": command.flags.map(model)]
    }
    let source = String(utf8: Assets.files["Templates/completions/\(rawValue).mustache"] ?? [])
    return try Template(source).render([
      "commands": models, "default": commands.first?.name, "shells": Flag.completions.choices.joined(separator: " "),
    ])
  }

  private func model(of flag: Flag) -> JSON {
    [
      "flag": flag.name, "bare": flag.name.removingPrefix("--"), "summary": quotable(flag.summary),
      "takesValue": flag.valueName != nil, "takesPath": ["FILE", "FOLDER", "OUT", "SNAPSHOT"].contains(flag.valueName),
      "choices": flag.choices.joined(separator: " "),
    ]
  }

  /// Escapes the text so that it can stand between single quotes in any of the shells.
  private func quotable(_ text: String) -> String { text.replacing("'", with: #"'\''"#) }
}

import Foundation
import PlainText

/// What a command line asks for.
enum Invocation {
  case version
  /// Of one command, or of the whole program.
  case help(Command?)
  case completions(Shell)
  case run(Command, Arguments)

  /// The first of `commands` runs when the words name none.
  init(_ words: [String], commands: [Command]) throws(UsageError) {
    let named = { (word: String?) in commands.first { $0.name == word } }
    if words == [Flag.version.name] {
      self = .version
    } else if words.first == Flag.completions.name {
      guard words.count == 2, let shell = Shell(rawValue: words[1]) else {
        throw UsageError("--completions needs one of \(Flag.completions.choices.joined(separator: ", "))")
      }
      self = .completions(shell)
    } else if words.first == "help" {
      self = .help(named(words.dropFirst().first))
    } else if words.prefix(while: { $0 != "--" }).contains(where: [Flag.help.name, "-h"].contains) {
      self = .help(words.lazy.compactMap(named).first)
    } else if let command = named(words.first) {
      self = .run(command, try Arguments(Array(words.dropFirst()), for: command))
    } else if let word = words.first, !word.hasPrefix("-"), !word.contains("/"), access(word, F_OK) != 0 {
      let names = commands.map(\.name)
      let advice = word.closest(among: names).map { "did you mean \"\($0)\"?" }
      throw UsageError(
        "\"\(word)\" is neither a command nor a folder; \(advice ?? "the commands are " + names.joined(separator: ", "))"
      )
    } else if words.first?.hasPrefix("-") == true,
      let command = words.prefix(while: { $0 != "--" }).compactMap(named).first,
      access(command.name, F_OK) != 0
    {
      throw UsageError("the command comes before its flags: storyshelf \(command.name) \(words[0]) ...")
    } else {
      self = .run(commands[0], try Arguments(words, for: commands[0]))
    }
  }
}

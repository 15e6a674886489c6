import Foundation
import PlainText

/// What a command line asks for.
enum Invocation {
  case version
  /// The help of one command, or with nil that of the whole program.
  case help(Command?)
  case completions(Shell)
  case run(Command, Arguments)

  /// The first of `commands` runs when the words name none.
  init(_ words: [String], commands: [Command]) throws(UsageError) {
    let named = { (word: String?) in commands.first { $0.name == word } }
    let wordsBeforeDashes = words.prefix { $0 != "--" }
    if words == [Flag.version.name] {
      self = .version
    } else if words.first == Flag.completions.name {
      guard words.count == 2, let shell = words.last.flatMap(Shell.init) else {
        throw UsageError("--completions needs one of \(Flag.completions.choices.joined(separator: ", "))")
      }
      self = .completions(shell)
    } else if words.first == "help" {
      self = .help(named(words.dropFirst().first))
    } else if wordsBeforeDashes.contains(where: [Flag.help.name, "-h"].contains) {
      self = .help(words.lazy.compactMap(named).first)
    } else if let command = named(words.first) {
      self = .run(command, try Arguments(Array(words.dropFirst()), for: command))
    } else if let word = words.first, Self.isMeantAsCommand(word) {
      let names = commands.map(\.name)
      let guess = word.closest(among: names).map { "did you mean \"\($0)\"?" }
      let advice = guess ?? "the commands are " + names.joined(separator: ", ")
      throw UsageError("\"\(word)\" is neither a command nor a folder; \(advice)")
    } else if let flag = words.first, flag.hasPrefix("-"), let command = wordsBeforeDashes.compactMap(named).first,
      Self.isMeantAsCommand(command.name)
    {
      throw UsageError("the command comes before its flags: storyshelf \(command.name) \(flag) ...")
    } else {
      let defaultCommand = commands[0]
      self = .run(defaultCommand, try Arguments(words, for: defaultCommand))
    }
  }

  /// Whether a word is neither a flag, nor a path, nor the name of something in the current folder.
  private static func isMeantAsCommand(_ word: String) -> Bool {
    !word.hasPrefix("-") && !word.contains("/") && access(word, F_OK) != 0
  }
}

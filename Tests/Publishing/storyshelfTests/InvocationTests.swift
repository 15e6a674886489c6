import PlainText
import Testing

@testable import storyshelf

@Suite struct InvocationTests {
  private func parse(_ line: String) throws(UsageError) -> Invocation {
    try Invocation(line.pieces(separatedBy: " "), commands: Storyshelf.commands)
  }

  @Test(arguments: [
    ("", "serve . -"),
    ("some/repo --poll", "serve some/repo -"),
    ("--config a.json", "serve . a.json"),
    ("catalog --config=a=b.json repo", "catalog repo a=b.json"),
    ("catalog --config a.json --config b.json -- --help", "catalog --help b.json"),
  ])
  func wordsGiveACommandAFolderAndFlags(line: String, expected: String) throws {
    guard case .run(let command, let arguments) = try parse(line) else { throw UsageError("nothing to run") }
    #expect("\(command.name) \(arguments.folder) \(arguments.value(of: .config) ?? "-")" == expected)
  }

  @Test(arguments: [
    ("serve --prot 1", #"unknown flag "--prot" for serve; did you mean "--port"?"#),
    ("catalog --port=1", #"unknown flag "--port" for catalog; see "storyshelf catalog --help""#),
    ("catlog", #""catlog" is neither a command nor a folder; did you mean "catalog"?"#),
    ("--config a.json catalog", "the command comes before its flags: storyshelf catalog --config ..."),
    ("serve --port --open", "--port needs a value, as in --port N"),
    ("serve --host=", "--host needs a value, as in --host HOST"),
    ("serve --open=yes", "--open takes no value; write it alone"),
    ("serve My App", #"serve takes one folder, not "My" and "App"; quote a path that has spaces"#),
  ])
  func wrongUsageGetsOneMessageWithTheWayOut(line: String, message: String) {
    #expect(throws: UsageError(message)) { try parse(line) }
  }

  @Test(arguments: Storyshelf.commands)
  func everyExampleInTheHelpParses(command: Command) throws {
    for example in command.examples {
      let words = String(example.words.prefix { $0 != "|" && $0 != ">" })
      guard case .run(let parsed, _) = try parse(words) else { throw UsageError("nothing to run") }
      #expect(parsed.name == command.name)
    }
  }

  @Test func helpWinsOverAMistake() throws {
    guard case .help(let command) = try parse("catalog --nonsense -h") else { throw UsageError("no help") }
    #expect(command?.name == "catalog")
  }
}

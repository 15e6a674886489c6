import Catalog
import Configuration
import Paths
import Testing

struct ParsingTests {
  static let text = """
    {
      "title": "Café", "include": "./App/", "exclude": ["Old"], "scale": 2,
      "components": [{"name": "Tab", "storiesFilePath": "./A/T.swift", "snapshotsFolderPath": "R/", "group": "A / B"}],
      "modules": {"Kit": "UI/", "Shop": ["A", "B"]},
      "snapshotPatterns": "Shots/{story}.png",
      "guides": ["b.md",
        "a.md"],
      "sourceURL": "https://example.com/{path}#L{line}"
    }
    """

  @Test func everyKeyIsRead() throws {
    var expected = try Configuration("")
    expected.title = "Café"
    expected.include = [Glob("./App/")]
    expected.exclude = [Glob("Old")]
    expected.scale = 2
    expected.components = [
      .init(
        name: "Tab", storiesFile: RepoPath("A/T.swift"), snapshotsFolder: RepoPath("R"), group: ["A", "B"], line: 3)
    ]
    expected.modules = [RepoPath("UI"): "Kit", RepoPath("A"): "Shop", RepoPath("B"): "Shop"]
    expected.snapshotPatterns = [try SnapshotPattern("Shots/{story}.png")]
    expected.guides = [.init(glob: Glob("b.md"), line: 6), .init(glob: Glob("a.md"), line: 7)]
    expected.sourceURL = "https://example.com/{path}#L{line}"
    #expect(try Configuration(Self.text) == expected)
  }

  @Test func howItWasSavedMakesNoDifference() throws {
    let messy = Self.text.replacing("\n", with: " // note\r\n").replacing("  ", with: "\t")
      .replacing("é", with: "e\u{301}").replacing("]", with: ",]")
    #expect(try Configuration("\u{FEFF}" + messy) == Configuration(Self.text))
  }

  @Test func nativeBooksFileMayHoldKeysOfItsOwn() throws {
    let text = #"{"output": "docs", "components": [{"name": "A", "storiesFilePath": "A.swift", "order": 1}]}"#
    #expect(try Configuration(text, file: "native_book_config.json").components.map(\.name) == ["A"])
    #expect(throws: ConfigurationError.self) { try Configuration(text) }
  }

  @Test func anErrorNamesTheFileAndLine() throws {
    let error = #expect(throws: ConfigurationError.self) { try Configuration("{\r\n\"exlude\":\r\n[]}") }
    #expect(error?.description == #"storyshelf.json:2: unknown key "exlude"; did you mean "exclude"?"#)
    #expect(error?.diagnostic.line == 2)
  }

  static let outside = "is outside the repository; write a path from the repository's root"
  static let mistakes: [(String, String)] = [
    ("[]", "the configuration must be an object in { }, not a list"),
    (#"{"title": "A" "scale": 2}"#, #"a comma is missing before "scale"; add one"#),
    (#"{"title": " "}"#, #""title" is empty; fill it in or remove it"#),
    (#"{"include": [3]}"#, #"each entry of "include" must be text in double quotes, not 3"#),
    (#"{"scale": "2"}"#, #""scale" must be a whole number from 1 to 3, not "2""#),
    (#"{"scale": 1e99}"#, #""scale" must be a whole number from 1 to 3, not 1e+99"#),
    (#"{"exclude": "A/../../B"}"#, #""A/../../B" \#(outside)"#),
    (#"{"modules": {"A": "/Users/me/A"}}"#, #""/Users/me/A" \#(outside)"#),
    (#"{"snapshotPatterns": "../{story}"}"#, #""../{story}" \#(outside)"#),
    (#"{"modules": {"A": "x", "B": "x/"}}"#, #""x" is already in the module "A"; keep it in one module"#),
    (#"{"components": [{"name": "A"}]}"#, #"this component has no "storiesFilePath"; add it"#),
    (#"{"components": [{"nmae": "A"}]}"#, #"unknown key "nmae"; did you mean "name"?"#),
    (
      #"{"components": [{"name": "A", "storiesFilePath": "a"}, {"name": "B", "storiesFilePath": "./a"}]}"#,
      #""a" is already mapped on line 1; keep one of the two"#
    ),
    (#"{"snapshotPatterns": "{stroy}"}"#, #""{stroy}" has the unknown placeholder {stroy}; did you mean {story}?"#),
    (#"{"snapshotPatterns": "{story"}"#, #""{story" has a { that is never closed; add }"#),
    (#"{"snapshotPatterns": "{os}"}"#, #""{os}" does not say what an image shows; add {story} or {component}"#),
    (#"{"guides": "!a.md"}"#, #"a guide's pattern cannot start with !; list the file under "exclude""#),
    (#"{"sourceURL": "javascript:{path}"}"#, #""sourceURL" must start with https:// or http://"#),
    (#"{"sourceURL": "https://example.com"}"#, #""sourceURL" has no {path}; add it"#),
  ]

  @Test(arguments: mistakes)
  func mistakesSayTheCauseAndTheWayOut(text: String, message: String) {
    let error = #expect(throws: ConfigurationError.self) { try Configuration(text) }
    #expect(error?.message == message)
  }
}

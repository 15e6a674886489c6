import Catalog
import FileTree
import Paths
import PlainText
import TestSupport
import Testing

@Suite struct IgnoringTests {
  @Test(arguments: 1...40 as ClosedRange<UInt64>)
  func randomRulesIgnoreWhatGitIgnores(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let names = ["a", "b", "ab", "a.c", "b.c", "A1", "a b", "a ", "#a", "!a", "[a]", "é", "-", "*"]
    let pieces =
      names + [
        "*", "*", "**", "**", "?", "??", "*.c", "a*", "*b*", "a?c", "[ab]", "[!a]", "[^a-b]*", "[]a]", "[a-]", "[b-a]",
        "[[:upper:]][[:digit:]]", "[[:nope:]]", "[[:a]", "[a", "\\#a", "\\!a", "\\[a]", "a\\ ", "\\*", "a\\", "**.c",
        "a[/]b",
      ]
    let box = try TemporaryRepository()
    try box.git("init", "-q")
    let folders =
      ["", "x/", "x/y/"] + (0..<12).map { _ in random.pick(["", "x/", "x/y/"]) + random.pick(names) + "/" }
    let files = Set(folders.flatMap { folder in names.map { folder + $0 } }).filter { !folders.contains($0 + "/") }
    for file in files { try box.write(file) }
    for file in [".git/info/exclude", ".gitignore", "x/.gitignore", "x/y/.gitignore"] {
      let lines = (0..<random.pick([1, 3, 6])).map { _ in
        let path = (0..<random.pick([1, 1, 2, 3])).map { _ in random.pick(pieces + ["x", "y"]) }.joined(separator: "/")
        return random.pick(["", "", "!"]) + random.pick(["", "", "/", "**/"]) + path + random.pick(["", "", "/", "  "])
      }
      let lineEnd = random.pick(["\n", "\r\n"])
      try box.write(
        file, random.pick(["", "\u{FEFF}"]) + lines.joined(separator: lineEnd) + random.pick(["", lineEnd]))
    }

    let input = files.map { "./" + $0 + "\0" }.joined()
    let ignored = try box.git("check-ignore", "-z", "--stdin", input: input, highestStatus: 1).pieces(separatedBy: "\0")
    let kept = files.subtracting(ignored.compactMap { $0.removingPrefix("./") })
    let filter = FileTree.Filter(file: { $0.name != ".gitignore" })
    #expect(Set(box.scan(filter: filter)).symmetricDifference(kept) == [])
    let keptBelow = kept.compactMap { $0.removingPrefix("x/y/") }
    if !keptBelow.isEmpty { #expect(Set(box.scan("x/y", filter: filter)).symmetricDifference(keptBelow) == []) }
  }

  @Test func anIgnoredFolderIsReadWhenItIsTheRoot() throws {
    let box = try TemporaryRepository([".git/HEAD": "", ".gitignore": "*", "App/A.swift": ""])
    #expect(box.scan("App") == ["A.swift"])
  }

  @Test func rulesAboveCountOnlyInsideACheckout() throws {
    #expect(try TemporaryRepository([".gitignore": "A.swift", "App/A.swift": ""]).scan("App") == ["A.swift"])
  }

  @Test func aSubmoduleHasRulesOfItsOwn() throws {
    let box = try TemporaryRepository([
      ".gitignore": "A.swift", ".git/modules/Kit/info/exclude": "/B.swift",
      "Kit/.git": "gitdir: ../.git/modules/Kit\n", "Kit/A.swift": "", "Kit/B.swift": "",
    ])
    #expect(box.scan() == ["Kit/A.swift"])
  }

  @Test func aWorktreeSharesItsRepositorysExcludes() throws {
    let box = try TemporaryRepository()
    try box.git("init", "-q")
    try box.git("commit", "-q", "--allow-empty", "-m", "Start")
    try box.git("worktree", "add", "-q", "../other")
    try box.write(".git/info/exclude", "B.swift")
    try box.write("../other/A.swift")
    try box.write("../other/B.swift")
    #expect(box.scan("../other") == ["A.swift"])
  }

  @Test func aPatternThatWouldBacktrackForYearsIsAnswered() {
    let wildcard = Wildcard(String(repeating: "*a", count: 200) + "*b*")
    #expect(!wildcard.matches(String(repeating: "a", count: 1000)))
    #expect(wildcard.matches(String(repeating: "a", count: 1000) + "b"))
  }
}

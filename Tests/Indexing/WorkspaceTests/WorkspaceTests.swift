import Catalog
import Configuration
import Edition
import Foundation
import Paths
import Testing
import Workspace

@Suite struct WorkspaceTests {
  #if os(Linux)
    @Test(arguments: [2, 200]) func aSaveReadsOneFileHoweverManyThereAre(count: Int) throws {
      let repo = try WatchedRepository(
        Dictionary(uniqueKeysWithValues: (0..<count).map { ("V\($0).swift", view("V\($0)")) }))
      #expect(try repo.watch().stories.count == count)
      try repo.write("V1.swift", view("V1", story: "Bold"))
      let edition = try repo.next()
      #expect(edition.changedFiles == [RepoPath("V1.swift")])
      #expect(edition.changedComponents == [ComponentID("v1")])
      #expect(repo.filesRead == count + 1)
      #expect(try edition.catalog == Workspace(root: repo.root, configurationFile: nil).scan().edition.catalog)
    }

    @Test func aNewConfigurationReadsOnlyWhatItAdds() throws {
      let repo = try WatchedRepository([
        "A.swift": view("A"), "Old/B.swift": view("B"), "storyshelf.json": #"{"exclude": ["Old"]}"#,
      ])
      #expect(try repo.watch().stories == ["a--plain"])
      try repo.write("storyshelf.json", "{}")
      #expect(try repo.next().stories == ["a--plain", "b--plain"])
      #expect(repo.filesRead == 2)
    }
  #endif

  @Test(arguments: [false, true]) func sourceLinksFollowABranchSwitchThatChangesNoFile(polling: Bool) throws {
    let repo = try WatchedRepository([
      ".git/HEAD": "ref: refs/heads/main\n", ".git/config": "[remote \"origin\"]\nurl = git@github.com:a/b.git\n",
    ])
    try repo.watch(polling: polling)
    try repo.write(".git/HEAD", "ref: refs/heads/next\n")
    #expect(try repo.next().sourceHost?.url(of: RepoPath("A"), line: 1) == "https://github.com/a/b/blob/next/A#L1")
  }

  @Test func aNativeBookConfigurationThatHasNoEffectIsReported() throws {
    let repo = try WatchedRepository(["native_book_config.json": "{}", "storyshelf.json": "{}"])
    #expect(try repo.watch().problems == ["native_book_config.json unused-configuration"])
  }

  #if os(Linux)
    @Test(arguments: [false, true]) func aNameThatIsNotUTF8IsReportedWhileItIsThere(polling: Bool) throws {
      let repo = try WatchedRepository([:])
      try repo.watch(polling: polling)
      let latin1 = (Array(repo.root.utf8) + "/Caf".utf8 + [0xE9] + ".swift".utf8 + [0]).map(CChar.init(bitPattern:))
      close(creat(latin1, 0o644))
      #expect(try repo.next().problems == ["Caf\u{FFFD}.swift unreadable-file"])
      unlink(latin1)
      #expect(try repo.next().problems == [])
    }
  #endif

  @Test(arguments: [false, true]) func aSaveDoesNotWaitForASlowDesignToken(polling: Bool) throws {
    let repository = try WatchedRepository(["Card.swift": view("Card")])
    try repository.watch(polling: polling)
    let spacing = "enum Spacing { static let wide = Double((0..<60_000).reduce(0) { max($0, $1 % 9) }) }"
    try repository.write("Card.swift", view("Card", story: "Wide") + "\n" + spacing)
    let first = try repository.next()
    #expect(first.stories == ["card--wide"])
    #expect(first.catalog.orderedDesignTokens.isEmpty)
    #expect(try repository.next().catalog.orderedDesignTokens.map(\.value) == [.length(8)])
  }

  @Test func aSaveThatChangesNothingPublishesNothing() throws {
    let repo = try WatchedRepository(["A.swift": view("A")])
    try repo.watch()
    try repo.write("A.swift", view("A"))
    for _ in 0..<15_000 where repo.filesRead < 2 { usleep(1000) }
    try #require(repo.filesRead >= 2)
    try repo.write("B.swift", view("B"))
    let edition = try repo.next()
    #expect(edition.revision == 2)
    #expect(edition.stories == ["a--plain", "b--plain"])
  }

  @Test(arguments: [false, true], ["storyshelf.json", "../elsewhere/storyshelf.json"])
  func aBrokenConfigurationIsReportedWhileTheLastGoodOneStays(polling: Bool, file: String) throws {
    let repo = try WatchedRepository(["A.swift": view("A"), "B.swift": view("B"), file: #"{"exclude": ["B.swift"]}"#])
    try repo.watch(configuration: file.hasPrefix("..") ? file : nil, polling: polling)
    try repo.write(file, "{\n\"exlude\": []}")
    let broken = try repo.next()
    #expect(broken.problems == ["storyshelf.json:2 invalid-configuration"])
    #expect(broken.stories == ["a--plain"])
    try repo.write(file, #"{"title": "Kit"}"#)
    let repaired = try repo.next()
    #expect(repaired.problems == [])
    #expect(repaired.configuration.title == "Kit")
    #expect(repaired.stories == ["a--plain", "b--plain"])
  }

  @Test(arguments: [false, true]) func aMissingRootIsReportedUntilItReturns(polling: Bool) throws {
    let repo = try WatchedRepository(["A.swift": view("A")])
    try repo.watch(polling: polling)
    try #require(rename(repo.root, repo.root + ".away") == 0)
    #expect(try repo.next().problems == [". unreadable-file"])
    try #require(rename(repo.root + ".away", repo.root) == 0)
    let edition = try repo.next()
    #expect(edition.problems == [])
    #expect(edition.stories == ["a--plain"])
  }

  @Test func aSourceOverSixteenMegabytesIsReportedAndTheRestStands() throws {
    let repo = try WatchedRepository(["A.swift": view("A"), "Huge.swift": view("Huge")])
    try #require(truncate(repo.root + "/Huge.swift", 16 << 20 + 1) == 0)
    let edition = try repo.watch()
    #expect(edition.problems == ["Huge.swift limit-exceeded"])
    #expect(edition.stories == ["a--plain"])
  }

  @Test(.enabled(if: geteuid() != 0, "the superuser can read every file"))
  func anUnreadableFileIsReportedUntilItCanBeRead() throws {
    let repo = try WatchedRepository(["A.swift": view("A")])
    chmod(repo.root + "/A.swift", 0)
    #expect(try repo.watch().problems == ["A.swift unreadable-file"])
    chmod(repo.root + "/A.swift", 0o644)
    #expect(try repo.next().stories == ["a--plain"])
  }

  @Test func startingFailsOnAMissingFolderOrAnUnusableConfiguration() throws {
    let repo = try WatchedRepository(["A.swift": "", "../outside.json": "{}"])
    #expect(throws: RootError.self) { try Workspace(root: repo.root + "/Nowhere", configurationFile: nil) }
    #expect(throws: RootError.self) { try Workspace(root: repo.root + "/A.swift", configurationFile: nil) }
    #expect(throws: ConfigurationError.self) { try repo.watch(configuration: "missing.json") }
    try #require(symlink("../outside.json", repo.root + "/storyshelf.json") == 0)
    #expect(throws: ConfigurationError.self) { try repo.watch() }
  }

  @Test func theRepositoryIsNamedAfterItsFolderHoweverThatIsSpelled() throws {
    let repo = try WatchedRepository(["Kit/A.swift": ""])
    #expect(
      try Workspace(root: repo.root + "/Kit/.././", configurationFile: nil).scan().edition.repositoryName == "root")
  }
}

import Catalog
import Configuration
import Paths
import Testing

struct ScopeTests {
  @Test(arguments: [
    ("Old", "A/Old/B.swift", true), ("Old", "A/Older/B.swift", false),
    ("Old/", "A/Old/B.swift", true), ("Old/", "A/Old", false),
    ("./Old", "Old/B.swift", true), ("./Old/", "A/Old/B.swift", false), ("/Old", "A/Old/B.swift", false),
    ("A/*.swift", "A/B.swift", true), ("A/*.swift", "A/B/C.swift", false), ("A/**/C.swift", "A/C.swift", true),
    ("*.md", "A/B.md", true), (".", "A/B.md", true), ("Café", "Cafe\u{301}/A.swift", true),
  ])
  func globsFollowGitignore(pattern: String, path: String, matches: Bool) {
    #expect(Glob(pattern).matches(RepoPath(path)) == matches)
  }

  static let narrowed = """
    {
      "include": ["App/Kit*/", "!App/Kit/Drafts"],
      "exclude": ["Old", "!App/Kit/Old/Keep.swift", "Docs/Private.md"],
      "guides": ["Docs/*.md", "./README.md"],
      "components": [{"name": "A", "storiesFilePath": "Stories/A.swift", "snapshotsFolderPath": "Ref/A"}]
    }
    """

  @Test(arguments: [
    "App/Kit/A.swift", "App/Kit2/B/C.png", "App/Kit/Old/Keep.swift", "Package.swift", "App/Package.swift",
    "App/App.xcodeproj/project.pbxproj", "App.xcodeproj/project.pbxproj", "Docs/Colour.md", "Docs/Art/a.png",
    "README.md", "Stories/A.swift", "Ref/A/a.png", "App/shop.yml", "Tuist/ProjectDescriptionHelpers/A.swift",
  ])
  func aWalkReachesEveryWantedFile(path: String) throws {
    let configuration = try Configuration(Self.narrowed)
    #expect(configuration.includes(file: RepoPath(path)))
    #expect(RepoPath(path).ancestors.allSatisfy(configuration.mayInclude))
  }

  @Test(arguments: [
    "App/Main.swift", "App/Kit/Old/A.swift", "App/Kit/Drafts/A.swift", "Other/Package.swift", "Docs/Private.md",
    "Docs/A.swift", "logo.png", "Stories/B.swift", "Other/B.xcodeproj/project.pbxproj",
    "Other/Tuist/ProjectDescriptionHelpers/A.swift",
  ])
  func otherFilesAreLeftOut(path: String) throws {
    #expect(try !Configuration(Self.narrowed).includes(file: RepoPath(path)))
  }

  @Test(arguments: ["Other", "App/Shop", "App/Kit2/Old", "Ref/B"])
  func aWalkPassesByFoldersWithNothingWanted(folder: String) throws {
    #expect(try !Configuration(Self.narrowed).mayInclude(folder: RepoPath(folder)))
  }

  @Test func anIncludeThatOnlyTakesAwayStartsFromEverything() throws {
    let configuration = try Configuration(#"{"include": "!Old"}"#)
    #expect(["A.swift", "Old/A.swift"].map { configuration.includes(file: RepoPath($0)) } == [true, false])
  }
}

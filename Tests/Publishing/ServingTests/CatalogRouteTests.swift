import JSON
import TestSupport
import Testing

private func catalog(_ files: [String: any FileContent]) throws -> JSON {
  try Client(TemporaryRepository(files)).json("/api/v1/catalog")
}

@Test(arguments: [false, true])
func aNativeBookStoryHasItsWholeBodyAndSevenVariants(isConfigured: Bool) throws {
  let folder = "Ref/ReferenceImages_64/AppTests.UILabelTests"
  let variants = ["xs", "m", "default", "xl", "xxxl", "dark", "rtl"]
  var files: [String: any FileContent] = [:]
  files["App/UILabelStories.swift"] = """
    class UILabelStories: DynamicComponentStories {
        @objc static func story_Plain() -> UIView {
            let text = { return "Hello" }()
            return UILabel(text)
        }
    }
    """
  for variant in variants { files["\(folder)/test_Plain__\(variant)@3x.png"] = drawing() }
  if isConfigured {
    files["native_book_config.json"] = """
      {"components": [
        {"name": "UILabel", "storiesFilePath": "App/UILabelStories.swift", "snapshotsFolderPath": "\(folder)"}]}
      """
  }
  let found = try catalog(files)
  #expect(try found.rows(of: "components", "name") == ["UILabel"])
  #expect(try found.rows(of: "components.0.stories", "name", "kind", "declaration") == ["Plain story story_Plain"])
  let story = try found.value("components.0.stories.0")
  #expect(try story.words("code") == "let text = { return \"Hello\" }()\nreturn UILabel(text)")
  #expect(try story.rows(of: "snapshots", "variant").sorted() == variants.sorted())
  #expect(try Set(story.rows(of: "snapshots", "scale")) == ["3"])
}

@Test func aViewWithoutAStoryIsListedWithNone() throws {
  #expect(try catalog(["Rule.swift": viewSource("Rule")]).rows(of: "components", "name", "stories") == ["Rule []"])
}

@Test(arguments: ["Pods", "Carthage", ".build", "DerivedData", "Ignored", "Excluded"])
func copiesInDependencyIgnoredAndExcludedFoldersAreSkipped(folder: String) throws {
  let found = try catalog([
    ".gitignore": "Ignored/\n", "storyshelf.json": #"{"exclude": ["Excluded/**"]}"#,
    "App/Badge.swift": viewSource("Badge", "Plain"), "\(folder)/Kit/Badge.swift": viewSource("Badge", "Plain"),
  ])
  #expect(try found.list("components").flatMap { try $0.rows(of: "stories", "file") } == ["App/Badge.swift"])
}

@Test(
  arguments: [
    ([], "unreadable", "unreadable-file"),
    (pngSignature + [0, 0], "unreadable", "unreadable-file"),
    (lfsPointer().fileBytes, "lfs-pointer", "lfs-pointer"),
  ] as [([UInt8], String, String)])
func aBadImageStaysWithItsStoryAndSaysWhatIsWrong(content: [UInt8], state: String, rule: String) throws {
  let found = try catalog(["Badge.swift": viewSource("Badge", "Plain"), snapshotPath("Plain"): content])
  #expect(try found.rows(of: "components.0.stories.0.snapshots", "state") == [state])
  #expect(try found.rows(of: "diagnostics", "rule") == [rule])
}

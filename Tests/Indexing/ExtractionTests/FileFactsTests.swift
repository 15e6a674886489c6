import Catalog
import Extraction
import Paths
import SwiftProgram
import Testing

private func facts(_ source: String) -> FileFacts {
  FileFacts(.swift, path: RepoPath("Card.swift"), bytes: Array(source.utf8))
}

@Test(arguments: [
  (#"#Preview("Plain") { Card() }"#, "Plain"),
  (#"#Preview("Say \"hi\"") { Card() }"#, #"Say "hi""#),
  (
    #"struct Card_Previews: PreviewProvider { static var previews: some View { Card().previewDisplayName("Wide") } }"#,
    "Wide"
  ),
  ("enum CardStories { static func story_Plain() -> UIView { Card() } }", "Plain"),
])
func aStoryIsFoundWithItsNameAndLine(declaration: String, name: String) throws {
  let stories = try #require(facts("import SwiftUI\n\n" + declaration).source?.stories)
  #expect(stories.map(\.name) == [name])
  #expect(stories.map(\.line) == [3])
}

@Test(arguments: ["// #Preview { Card() }", "/* #Preview { Card() } */", ##"let text = "#Preview { Card() }""##])
func aPreviewInACommentOrAStringIsNoStory(source: String) {
  #expect(facts(source).source?.stories.count == 0)
}

@Test func aSyntaxErrorIsReportedAndSparesTheStoriesBeforeIt() {
  let file = facts("#Preview(\"Plain\") { Card() }\nstruct Draft {")
  #expect(file.source?.stories.map(\.name) == ["Plain"])
  #expect(file.diagnostics.map(\.description) == ["Card.swift:2: error: this { is not closed; add the closing }"])
}

@Test func aFileThatNestsTooDeeplyIsSkippedWithAdvice() {
  let file = facts(String(repeating: "(", count: 1001) + String(repeating: ")", count: 1001))
  #expect(file.source == nil)
  #expect(file.diagnostics.map(\.rule) == [.limitExceeded])
}

@Test(arguments: [
  "#Preview(as: .systemSmall) { Steps() } timeline: { Entry(count: 1) }",
  "#Preview(\"Few\", as: WidgetFamily.systemSmall, widget: { Steps() }, timeline: { Entry(count: 1) })",
  "#Preview(as: .systemSmall, widget: { Steps() }) { Entry(count: 1) }",
])
func aWidgetsPreviewIsSplitIntoItsFamilyItsWidgetAndItsTimeline(declaration: String) throws {
  let source = try #require(facts(declaration).source)
  let code = try #require(source.code(ofStoryAt: 0))
  #expect(code.widget?.family == "systemSmall")
  #expect(source.file.excerpt(code.statements) == "Steps()")
  #expect(code.widget?.timeline.map { source.file.excerpt($0) } == "Entry(count: 1)")
}

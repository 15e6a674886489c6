import Catalog
import Testing

struct DialectTests {
  @Test func aPreviewHasItsNameWholeBodyCommentAndLine() throws {
    let source = """
      \(view("Card"))
      /// Shown **first**.
      @available(iOS 17, *)
      #Preview("Busy") {
          @Previewable @State var busy = true
          // A note.
          return Card()
              .padding()
      }
      """
    let story = try #require(catalog(["Card.swift": source]).stories.first)
    #expect((story.id.string, story.kind, story.declaration, story.line) == ("card--busy", .preview, "#Preview", 6))
    #expect(story.code == "@Previewable @State var busy = true\n// A note.\nreturn Card()\n    .padding()")
    #expect(story.documentation == "Shown **first**.")
  }

  @Test func aWidgetPreviewKeepsItsTimelineAndIsNamedForItsFamily() throws {
    let source = """
      struct Clock: Widget {}
      #Preview(as: .systemSmall) { Clock() } timeline: { Entry.noon }
      #Preview(as: .systemLarge) { Clock() } timeline: { Entry.noon }
      """
    let found = try catalog(["Clock.swift": source])
    #expect(found.outline == ["Clock/System small", "Clock/System large"])
    #expect(found.stories.first?.code == "Clock()\n\ntimeline: { Entry.noon }")
  }

  @Test(arguments: [
    (["Card()", "Card().disabled(true)"], ["Default", "Disabled"]),
    (["Card(size: .compact)", "Card(size: .extraWide)"], ["Compact", "Extra wide"]),
    (["Card(isOn: .constant(true))", "Card(isOn: .constant(false))"], ["On", "Not on"]),
    (["Card(showsIcon: true)", "Card(showsIcon: false)"], ["With icon", "Without icon"]),
    (["Card(\"Pay\")", "Card(\"Pay\").preferredColorScheme(.dark)"], ["Default", "Dark"]),
    (["Card()", "Card()"], ["Default", "Default 2"]),
  ])
  func unnamedPreviewsAreNamedForWhatSetsThemApart(bodies: [String], names: [String]) throws {
    let stories = try catalog(["Card.swift": view("Card") + bodies.map { "#Preview { \($0) }\n" }.joined()]).stories
    #expect(stories.map(\.name) == names)
    #expect(stories.map(\.id.anchor) == ["default", "default-2"])
  }

  @Test func eachNamedChildOfAProviderIsAStoryAndTheRestAreOneMore() throws {
    let source = """
      \(view("Card"))
      struct Card_Previews: PreviewProvider {
        static var previews: some View {
          let long = "A long title"
          Group {
            Card()
              .previewDisplayName("Plain")
            Card(long)
              .padding()
              .previewDisplayName("Long")
          }
          more
          ForEach(sizes) { Card().previewDisplayName($0.name) }
        }
        static var more: some View { Card().previewDisplayName("More") }
      }
      """
    let stories = try catalog(["Card.swift": source]).stories
    #expect(Set(stories.map(\.name)) == ["Plain", "Long", "More", "Default"])
    #expect(stories.allSatisfy { $0.kind == .provider && $0.declaration == "Card_Previews" })
    #expect(
      stories[1].code == "let long = \"A long title\"\n\nCard(long)\n  .padding()\n  .previewDisplayName(\"Long\")")
  }

  @Test func aProviderMayConformByExtensionOrThroughAProtocol() throws {
    let found = try catalog([
      "A.swift": view("A") + "extension A: PreviewProvider { static var previews: some View { A() } }",
      "B.swift": view("B") + "struct Demo: Themed { static var previews: some View { B() } }",
      "C.swift": view("C") + "struct C_Previews: BoxedPreview { static var content: some View { C() } }",
      "D.swift": view("D") + "struct Samples { static var previews: some View { D() } }",
      "Support.swift": """
      protocol Themed: PreviewProvider {}
      protocol BoxedPreview: PreviewProvider {}
      extension BoxedPreview { static var previews: some View { content } }
      """,
    ])
    #expect(found.outline == ["A/Default", "B/Default", "C/Default"])
  }

  @Test func nativeBookStoriesAreNotRepeatedByTheirProviderOrTest() throws {
    let found = try catalog([
      "ChipStories.swift": """
      class ChipStories: DynamicComponentStories {
        @objc static func story_Basic() -> UIView {
          guard ready else { return UIView() }
          return Chip()
        }
      }
      struct Chip_Previews: PreviewProvider { static var previews: some View { ChipStories().swiftUIPreviews } }
      struct Tags: ComponentStories {
        var componentName: String { "Tag view" }
        var stories: [Story] { [Story(name: "Red") { TagView(.red) }] }
      }
      """,
      "Tests/ChipTests.swift": xctest("ChipTests", "func test() { runTests(for: ChipStories()) }"),
    ])
    #expect(found.outline == ["Chip/Basic", "Tag view/Red"])
    #expect(found.stories.map(\.code) == ["guard ready else { return UIView() }\nreturn Chip()", "TagView(.red)"])
    #expect(try found.component("Chip").kind == .uikit)
  }

  @Test func catalogLibrariesGiveTheirOwnComponentsAndNames() throws {
    let found = try catalog([
      "Scenarios.swift": """
      func add(_ playbook: Playbook) {
        playbook.addScenarios(of: "Home") { Scenario("Empty", layout: .fill) { context in Home() } }
      }
      """,
      "Book.swift": """
      let page = BookPage(title: "Labels") {
        BookPreview(title: "Short") { _ in UILabel() }
        BookPreview { _ in UILabel() }.previewFrame(width: 9).title("Narrow")
      }
      """,
      "Pages.swift": """
      extension Storybook {
        @objc static let toggles = StorybookPage(
          folder: "/Kit/Toggles", views: [Switch().storybookTitle("On"), Switch().storybookTitle("Off")], tags: "form")
      }
      """,
      "Docs.swift": """
      import SwiftBook
      struct DialDoc: View { var body: some View { Component { Dial() } } }
      struct Other: View { var body: some View { Bookable(title: "Knob", detail: "Turns.") { Knob() } } }
      """,
    ])
    #expect(
      found.outline == [
        "Dial/Default", "Home/Empty", "Knob/Knob", "Labels/Short", "Labels/Narrow", "Toggles/On", "Toggles/Off",
      ])
    #expect(found.stories.allSatisfy { $0.kind == .story })
    #expect(try found.component("Home").stories.first?.code == "Home()")
    #expect(try found.component("Toggles").group == ["Kit"])
    #expect(try found.component("Toggles").stories.first?.tags == ["form"])
  }

  @Test func aTestIsAStoryOnlyIfItOwnsImages() throws {
    let found = try catalog(
      [
        "Card.swift": view("Card"),
        "Tests/CardTests.swift": """
        import Testing
        struct Stub: View {}
        struct CardTests {
          @Test("With a badge") func badged() { check(Card()) }
          @Test func emptyStateSnapshot() { check(Card()) }
          @Test func logic() { #expect(Card().isValid) }
        }
        """,
      ], images: ["badged.1.png", "emptyStateSnapshot.1.png"].map { "Tests/__Snapshots__/CardTests/\($0)" })
    #expect(found.outline == ["Card/With a badge", "Card/Empty state"])
    #expect(found.stories.map(\.declaration) == ["badged", "emptyStateSnapshot"])
    #expect(found.components.count == 1)
  }
}

import Catalog
import Testing

struct AttributionTests {
  @Test func aTestShowsWhatItsSnapshotsArgumentIsMadeOf() throws {
    let test =
      "func testOne() {\nlet host = Theme()\nlet sut = Badge()\nassertSnapshot(of: sut.padding(), as: .image)\n}"
    let found = try catalog(
      ["Views.swift": view("Theme") + view("Badge"), "Tests/MiscTests.swift": xctest("MiscTests", test)],
      images: ["Tests/__Snapshots__/MiscTests/testOne.1.png"])
    #expect(found.outline == ["Badge/One"])
  }

  @Test func aSuitesDirectivesHoldForItsTests() throws {
    let suite =
      "import XCTest\n/// storyshelf:component Badge\nclass MiscTests: XCTestCase { func testSwiftUIEntry() {} }"
    let found = try catalog(
      ["Tests/MiscTests.swift": suite], images: ["Tests/__Snapshots__/MiscTests/testSwiftUIEntry.1.png"])
    #expect(found.outline == ["Badge/SwiftUI entry"])
  }

  @Test func aViewMayBeCalledPreviewSomething() throws {
    let found = try catalog([
      "X.swift": view("PreviewPlayer") + view("PreviewCell") + view("PreviewWrapper") + "#Preview { PreviewPlayer() }"
    ])
    #expect(found.outline == ["PreviewPlayer/Default"])
    #expect(found.orderedComponents.map(\.name) == ["PreviewCell", "PreviewPlayer"])
  }

  @Test func severalProvidersInOneFileGoByTheirOwnNames() throws {
    let providers = [("Tray", "Tray()"), ("Tray_DarkMode", "Tray()"), ("GreenButton", "Button()")]
      .map { "struct \($0)_Previews: PreviewProvider { static var previews: some View { \($1) } }\n" }
    let found = try catalog(["Tray.swift": view("Tray") + providers.joined()])
    #expect(found.outline == ["GreenButton/Default", "Tray/Default", "Tray/Dark mode"])
  }

  @Test func aPublicFunctionStandsBeforeItsInternalModifierAndOneThatDoesMoreIsItsOwn() throws {
    let source = """
      import SwiftUI
      struct CardModifier: ViewModifier {}
      public extension View {
        func card() -> some View { modifier(CardModifier()) }
        func hero() -> some View { font(.title).modifier(CardModifier()) }
      }
      extension Text { func title() -> some View { bold() } }
      #Preview { Text("").modifier(CardModifier()) }
      """
    let found = try catalog(["Looks.swift": source])
    #expect(found.orderedComponents.map(\.name) == ["card", "hero", "title"])
    #expect(found.outline == ["card/Default"])
    #expect(try found.component("hero").uses.map(\.name) == ["card"])
  }

  @Test func onlyCurrentPublicInitialisersAreOfferedWithLooselyWrittenParameters() throws {
    let source = """
      import SwiftUI
      @available(macOS, deprecated: 14)
      public struct Chip: View {
        public enum Size { case small, large }
        /// - Parameters:
        ///
        /// - sizes: Those on offer.
        /// - Note: Cheap.
        public init(sizes: [Size]) {}
        @available(*, deprecated) public init(old: Int) {}
        init(hidden: Int) {}
      }
      """
    let reference = try catalog(["Chip.swift": source]).component("Chip").reference
    #expect(reference.signatures.map(\.name) == ["init(sizes:)"])
    #expect(reference.signatures.first?.documentation == "- Note: Cheap.")
    #expect(
      reference.signatures.first?.inputs.map { [$0.comment ?? ""] + $0.cases } == [
        ["Those on offer.", "small", "large"]
      ])
    #expect(reference.deprecation == nil && reference.availability == ["Deprecated on macOS"])
  }

  @Test func aDirectiveInAPlainCommentAndAConfiguredPathToNothingAreReported() throws {
    let found = try catalog(
      ["App/A.swift": "// storyshelf:hide\nstruct A: View {}"],
      configuration: #"{"include": ["App", "Sorces"], "modules": {"Kit": "Nope"}}"#)
    #expect(found.rules == ["unknown-directive", "missing-path", "missing-path"])
  }
}

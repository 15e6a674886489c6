import Catalog
import Linking
import Testing

/// Kinds of input that similar tools get wrong. Skipped folders and damaged images are tested end to end.
struct ReportedFaultTests {
  @Test func bracesInStringsSplitHeadersAndOneLinersGiveEveryStoryWhole() throws {
    let source = """
      #Preview("Brace") { Text("}") }
      #Preview(
        "Split",
        traits: .fixedLayout(width: 1, height: 2)
      )
      {
        Text("a")
      }
      #Preview("One") { Text("1") }
      #Preview("Two") { Text("2") }
      """
    let stories = try catalog(["Text.swift": source]).stories
    #expect(stories.map(\.name) == ["Brace", "Split", "One", "Two"])
    #expect(stories.map(\.code) == [#"Text("}")"#, #"Text("a")"#, #"Text("1")"#, #"Text("2")"#])
  }

  @Test func aPreviewInACommentOrAStringIsNoStory() throws {
    let source =
      "// #Preview { A() }\n/* /* */ #Preview { B() } */\nlet a = \"#Preview { C() }\"\nlet b = \"\"\"\n#Preview { D() }\n\"\"\""
    #expect(try catalog(["A.swift": source]).stories.isEmpty)
  }

  @Test func oneImageForTwoPreviewsOfOneNameIsAmbiguous() throws {
    let found = try catalog(
      ["A.swift": view("A") + "#Preview(\"Empty\") { A() }", "B.swift": view("B") + "#Preview(\"Empty\") { B() }"],
      images: ["Tests/__Snapshots__/PreviewTests.generated/Empty.1.png"])
    #expect(found.stories.filter { $0.kind == .preview }.map(\.id.string) == ["a--empty", "b--empty"])
    #expect(found.links.isEmpty && found.rules == ["ambiguous-snapshot"])
    #expect(found.orderedDiagnostics.first?.message.contains("A.swift:3 and B.swift:3") == true)
  }

  @Test func namesakesInTwoModulesHaveDistinctIdsThatOutliveEdits() throws {
    let row = view("Row") + "#Preview { Row() }"
    let linker = try Linker(["Sources/A/Row.swift": row, "Sources/B/Row.swift": row])
    let ids = linker.catalog.stories.map(\.id)
    linker.save(["Sources/A/Row.swift": "// New line\n" + row, "Sources/C/Row.swift": row])
    #expect(Set(ids).count == 2)
    #expect(Array(linker.catalog.stories.map(\.id).prefix(2)) == ids)
  }

  @Test func countersAndNamesAreOneStoryInNumericOrder() throws {
    let found = try catalog(
      ["Tests/CardTests.swift": xctest("CardTests", "func testCard() {}")],
      images: ["10", "dark", "2", "1"].map { "Tests/__Snapshots__/CardTests/testCard.\($0).png" })
    #expect(found.links == ["1", "2", "10", "dark"].map { "Card/Card/\($0)" })
  }

  @Test func namesThatShareASlugOrHaveNoneGetValidDistinctIds() throws {
    let source = ["A/B", "A B", "???", "!!!", "A B"].map { "#Preview(\"\($0)\") { Card() }\n" }.joined()
    let ids = try catalog(["???.swift": source]).stories.map(\.id.string)
    #expect(Set(ids).count == 5)
    #expect(ids.allSatisfy { $0.wholeMatch(of: /[a-z0-9]+(-[a-z0-9]+)*--[a-z0-9]+(-[a-z0-9]+)*/) != nil })
  }

  @Test func anUnclosedStringCostsNoOtherStoryAndItsRepairClearsTheDiagnostic() throws {
    func source(_ text: String) -> String {
      view("Card") + "#Preview(\"A\") {\n  Card(\(text))\n}\n#Preview(\"B\") {\n  Card()\n}\n"
    }
    let linker = try Linker(["Card.swift": source("\"oops")])
    #expect(linker.catalog.outline == ["Card/A", "Card/B"])
    #expect(linker.catalog.orderedDiagnostics.map { "\($0.rule.rawValue) \($0.line ?? 0)" } == ["syntax-error 4"])
    linker.save(["Card.swift": source("\"fine\"")])
    #expect(linker.catalog.rules.isEmpty)
  }

  @Test func anLFSPointerKeepsItsStoryAndSaysWhatToDo() throws {
    let found = try catalog(["A.swift": "#Preview(\"On\") { A() }", "__Snapshots__/PreviewTests/On.1.png": "lfs"])
    #expect(found.links == ["A/On/default"])
    #expect(found.orderedDiagnostics.first?.message.contains("git lfs pull") == true)
  }
}

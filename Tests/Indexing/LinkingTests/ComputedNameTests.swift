import Catalog
import Testing

/// Names that are partly made at run time, and names that only look like a story's.
struct ComputedNameTests {
  private func quick(_ examples: String, images: [String], in folder: String = "ReferenceImages") throws -> Catalog {
    let spec = "import Quick\nclass CardSpec: QuickSpec { override func spec() {\n\(examples)\n} }"
    return try catalog(
      ["Card.swift": view("Card"), "Tests/CardSpec.swift": spec],
      images: images.map { "Tests/\(folder)/CardSpec/\($0).png" })
  }

  @Test func whatAnExampleInterpolatesOrIdentifiesIsTheVariant() throws {
    let examples = #"""
      describe(String(describing: Card.self)) {
        it("looks right in \(state) state") {}
        it("fits") { expect(card).to(haveValidSnapshot(identifier: "long text")) }
      }
      """#
    let found = try quick(
      examples, images: ["Card__looks_right_in_very_busy_state", "Card__fits_long_text", "Card__fits_in_a_box"])
    #expect(found.links == ["Card/looks right in … state/very_busy", "Card/fits/long_text"])
    #expect(found.orphans == ["Card__fits_in_a_box.png"])
  }

  @Test func swiftSnapshotTestingInsideQuickIsFoundByItsLiteral() throws {
    let examples = ["plain", "wide"].map { "it(\"is \($0)\") { assertSnapshot(of: Card(), named: \"\($0)\") }" }
    let found = try quick(examples.joined(separator: "\n"), images: ["spec.wide"], in: "__Snapshots__")
    #expect(found.links == ["Card/is wide/default"])
  }

  @Test func examplesThatShareANameAreToldApartByTheirIdentifiers() throws {
    let examples = ["a", "b"].map {
      "it(\"is \($0)\") { haveValidSnapshot(named: \"card\", identifier: \"size \($0)\") }"
    }
    #expect(try quick(examples.joined(separator: "\n"), images: ["card_size_b"]).links == ["Card/is b/size_b"])
  }

  @Test func objectiveCSpecsAndMethodsWithASemicolonOwnImages() throws {
    let found = try catalog(
      [
        "Tests/BoxSpec.m":
          "QuickSpecBegin(BoxSpec)\ndescribe(@\"Box\", ^{\n  it(@\"fits\", ^{\n    go();\n  });\n});\nQuickSpecEnd",
        "Tests/LidTests.m": "@implementation LidTests\n- (void)testShut;\n{\n  go();\n}\n@end",
      ], images: ["Tests/ReferenceImages/BoxSpec/Box__fits.png", "Tests/ReferenceImages_64/LidTests/testShut.png"])
    #expect(found.links == ["Box/fits/default", "Lid/Shut/default"])
  }

  @Test func anInterpolatedDisplayNameClaimsWhatStartsLikeIt() throws {
    let provider =
      #"struct Card_Previews: PreviewProvider { static var previews: some View { Card().previewDisplayName("State \(s)") } }"#
    let found = try catalog(
      ["Card.swift": view("Card") + provider], images: ["__Snapshots__/PreviewTests.generated/State-empty.1.png"])
    #expect(found.links == ["Card/Default/empty"])
  }

  @Test func imagesOfDeletedTestsAndStoriesGoToNoSurvivor() throws {
    let members = "func testCard() { check(Card(title: \"error\")) }\nfunc test() { run(GoneStories()) }"
    let stale = [
      "__Snapshots__/CardTests/error.1.png", "__Snapshots__/CardTests/testCard_iPad_empty.1.png",
      "ReferenceImages_64/CardTests/test_Round__xs.png",
    ]
    let found = try catalog(
      ["Tests/CardTests.swift": xctest("CardTests", members)], images: stale.map { "Tests/\($0)" })
    #expect(found.links.isEmpty && found.orphans.count == 3)
  }

  @Test func failedRunsAndAnAppsOwnReferenceImagesAreNotSnapshots() throws {
    let found = try catalog(
      ["Tests/CardTests.swift": xctest("CardTests", "func testCard() {}")],
      images: [
        "artifacts/CardTests/testCard.1.png", "Tests/FailureDiffs/CardTests/testCard.png",
        "App/ReferenceImages/marker.png",
      ])
    #expect(found.images.isEmpty && found.rules.isEmpty)
  }

  @Test func repeatedSnapshotPreviewsNamesMayAllBeNumbered() throws {
    let found = try catalog(
      ["Card.swift": "#Preview(\"On\") { A() }\n#Preview(\"On\") { B() }"],
      images: [1, 2].map { "out/App_Card.swift_On_\($0).png" })
    #expect(
      found.stories.map { $0.snapshots.map(\.path.name) } == [["App_Card.swift_On_1.png"], ["App_Card.swift_On_2.png"]])
  }

  @Test(arguments: ["swift", "Swift"]) func aBareSnapshotPreviewsNameIsTheFirstOfItsRepeats(ending: String) throws {
    let names = ["App_Card.\(ending)_On.png", "App_Card.\(ending)_On_1.png"]
    let found = try catalog(
      ["Card.swift": "#Preview(\"On\") { A() }\n#Preview(\"On\") { B() }"], images: names.map { "out/" + $0 })
    #expect(found.stories.map { $0.snapshots.map(\.path.name) } == names.map { [$0] })
  }

  @Test func snapshotsOfOneVariantAreLabelledWithWhatDiffers() throws {
    let found = try catalog(
      ["Tests/CardTests.swift": xctest("CardTests", "func testA() {}")],
      images: [2, 3].map { "Tests/ReferenceImages_64/CardTests/testA@\($0)x.png" })
    #expect(found.stories.first?.snapshots.map(\.variant.label) == ["2x", "3x"])
  }

  @Test func anOrphansSettingsAreStillItsVariant() throws {
    let found = try catalog(
      [:], images: ["17_5_393x852", "18_5_402x874"].map { "Tests/ReferenceImages_64/OldTests/testGone_\($0).png" })
    #expect(found.stories.map(\.name) == ["testGone"])
    #expect(found.stories.first?.snapshots.map { $0.variant.axes[.os] } == ["iOS 17.5", "iOS 18.5"])
  }

  @Test func aPlaybookCategoryMayBeAConstantOrAStore() throws {
    let source =
      "func f() {\nplaybook.addScenarios(of: .home) { Scenario(\"A\") { X() } }\nplaybook.scenarios(of: \"Old\").add(Scenario(\"B\") { X() })\n}"
    #expect(try catalog(["Scenarios.swift": source]).outline == ["Home/A", "Old/B"])
  }
}

import Catalog
import Testing

/// The names that particular versions and options of the snapshot libraries write.
struct LibraryVersionTests {
  private static let folder = "Tests/__Snapshots__/PreviewTests.generated/"

  private func lines(in catalog: Catalog) -> [Int] { catalog.stories.filter { !$0.snapshots.isEmpty }.map(\.line) }

  @Test(arguments: [("5.6.0", 6), ("5.7.0", 4)])
  func prefireCountsIndentedPreviewsOnlyFromVersion5Point7(version: String, line: Int) throws {
    let source = view("Card") + "#if DEBUG\n  #Preview { Card() }\n#endif\n#Preview {\n  Card().bold()\n}\n"
    let pins = #"{"pins": [{"identity": "prefire", "state": {"version": "\#(version)"}}]}"#
    let found = try catalog(["Card.swift": source, "Package.resolved": pins], images: [Self.folder + "Card_0.1.png"])
    #expect(lines(in: found) == [line])
  }

  @Test func aPreviewsArgumentsAreVariants() throws {
    let source = view("Card") + #"#Preview("Power", arguments: [1, 2]) { power in Card() }"#
    let found = try catalog(
      ["Card.swift": source], images: ["Power-1-low.1", "Power-2-high.1"].map { Self.folder + $0 + ".png" })
    #expect(found.stories.map(\.snapshots.count) == [2])
    #expect(found.orphans.isEmpty)
  }

  @Test func aBareNameIsNotAProvidersStoryThatIsRecordedUnderItsProvider() throws {
    let provider =
      #"struct Card_Previews: PreviewProvider { static var previews: some View { Card().previewDisplayName("settings") } }"#
    let found = try catalog(
      ["Card.swift": view("Card") + provider, "Row.swift": view("Row") + #"#Preview("settings") { Row() }"#],
      images: [Self.folder + "settings.1.png", Self.folder + "Card.settings.png"])
    #expect(found.links == ["Card/settings/default", "Row/settings/default"])
  }

  @Test func aFolderThatIsAVersionIsTheSystems() throws {
    let found = try catalog(
      ["Card.swift": view("Card") + #"#Preview("Plain") { Card() }"#],
      images: ["Tests/__Snapshots__/17.4/PreviewTests/Plain.1.png"])
    #expect(found.stories.first?.snapshots.first?.variant.axes[.os] != nil)
  }

  @Test func aRawIdentifierIsTheNameAsWritten() throws {
    let test =
      "import Testing\nstruct CardTests { @Test func `Doesn't clip at 100%`() { assertSnapshot(of: Card(), as: .image) } }"
    let found = try catalog(
      ["Card.swift": view("Card"), "Tests/CardTests.swift": test],
      images: ["Tests/__Snapshots__/CardTests/Doesn-t-clip-at-100.1.png"])
    #expect(found.outline == ["Card/Doesn't clip at 100%"])
  }

  @Test(arguments: ["png", "heic", "webp"])
  func theMacrosOfSwiftSnapshotTestingNameAFunctionsImages(fileExtension: String) throws {
    let suite = """
      import SnapshotTestingMacros
      import Testing
      @Suite @SnapshotSuite struct CardSnapshots {
        @SnapshotTest func plain() -> some View { Card() }
      }
      """
    let images = ["light", "dark"].map { "Tests/__Snapshots__/CardSnapshots/plain_min-size_\($0).1.\(fileExtension)" }
    let found = try catalog(["Card.swift": view("Card"), "Tests/CardSnapshots.swift": suite], images: images)
    #expect(found.outline == ["Card/Plain"])
    #expect(Set(found.stories.flatMap(\.snapshots).map { $0.variant.axes[.appearance] }).count == 2)
  }

  @Test func aDeletedTestsImageDoesNotGoToOneWithAShorterName() throws {
    let test = "import Testing\nstruct CardTests { @Test func card() { assertSnapshot(of: Card(), as: .image) } }"
    let found = try catalog(
      ["Card.swift": view("Card"), "Tests/CardTests.swift": test],
      images: ["card.1", "card-was-deleted.1"].map { "Tests/__Snapshots__/CardTests/\($0).png" })
    #expect(found.orphans == ["card-was-deleted.1.png"])
  }

  @Test func iOSSnapshotTestCaseAddsAnIdentifierAndOnceJoinedModelAndSystem() throws {
    let members = #"""
      func testRow() { FBSnapshotVerifyView(Card(), identifier: "wide text") }
      func testRow_wide() { FBSnapshotVerifyView(Card()) }
      """#
    let found = try catalog(
      [
        "Card.swift": view("Card"),
        "Tests/CardTests.swift": xctest("CardTests", members).replacing("XCTestCase", with: "FBSnapshotTestCase"),
      ],
      images: ["Tests/ReferenceImages_64/CardTests/testRow_wide_text_iPhone11_2_375x667@2x.png"])
    #expect(found.outline == ["Card/Row"])
    #expect(found.stories.first?.snapshots.first?.variant.axes == [.device: "iPhone 375×667", .os: "iOS 11.2"])
  }

  @Test func quickNumbersRepeatsAndNamesBehavioursAndNimbleDropsAccents() throws {
    let spec = """
      import Quick
      class CardSpec: QuickSpec { override class func spec() { describe("Card") {
        it("fits") { expect(Card()).to(haveValidSnapshot()) }
        it("fits") { expect(Card()).to(haveValidSnapshot()) }
        it("is named") { expect(Card()).to(haveValidSnapshot(named: "café")) }
        itBehavesLike(Row.self) { 1 }
      } } }
      class Row: Behavior<Int> { override class func spec(_ given: @escaping () -> Int) { it("draws") {} } }
      """
    for (name, line) in [("Card__fits_2", 4), ("caf_", 5), ("Card__Row__draws", 8)] {
      let found = try catalog(
        ["Card.swift": view("Card"), "Tests/CardSpec.swift": spec],
        images: ["Tests/ReferenceImages/CardSpec/\(name).png"])
      #expect(lines(in: found) == [line])
    }
  }

  @Test func playbookTakesAStoreInAVariableAConstantAndAFunction() throws {
    let source = """
      extension ScenarioCategory { static let home: ScenarioCategory = "Home Screen" }
      func add(to playbook: Playbook) {
        let store = playbook.scenarios(of: .home)
        store.add(Scenario("+1", layout: .fill, content: makeCard))
        store.add(Scenario("-1", layout: .fill) { Card() })
      }
      """
    let found = try catalog(
      ["Scenarios.swift": source], images: ["+1", "-1"].map { "Shots/iPhone X/Home_Screen/\($0).png" })
    #expect(found.stories.map { $0.snapshots.map(\.path.stem) } == [["+1"], ["-1"]])
  }
}

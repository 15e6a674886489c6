import Catalog
import Containers
import Testing

struct NamingSchemeTests {
  private func links(test members: String, images: [String], in folder: String = "__Snapshots__/CardTests") throws
    -> Catalog
  {
    try catalog(
      ["Card.swift": view("Card"), "Tests/CardTests.swift": xctest("CardTests", "let card = Card()\n" + members)],
      images: images.map { "Tests/\(folder)/\($0)" })
  }

  @Test func aDeletedTestsImageIsAnOrphanAndNotAVariant() throws {
    let found = try links(
      test: "func testCard() {}\nfunc testOther() {}",
      images: ["testCard.1.png", "testCard_large.1.png", "testCardWide.1.jpg"])
    #expect(found.links == ["Card/Card/1"])
    #expect(found.orphans == ["testCard_large.1.png", "testCardWide.1.jpg"])
    #expect(found.rules == ["orphan-snapshot", "orphan-snapshot"])
  }

  @Test(arguments: ["ReferenceImages_64/AppTests.CardTests", "Refs/_64/CardTests", "Snaps_64/CardTests"])
  func iOSSnapshotTestCaseNamesAreFound(folder: String) throws {
    let found = try links(
      test: "func testTall() throws {}", images: ["testTallAndReturnError_long_iPhone_17_0_390x844@3x.png"], in: folder)
    let snapshot = try #require(found.stories.first?.snapshots.first)
    #expect(found.outline == ["Card/Tall"])
    #expect(snapshot.variant.axes == [.device: "iPhone 390×844", .os: "iOS 17.0"])
    #expect((snapshot.variant.label, snapshot.scale, snapshot.scaleSource) == ("long", 3, .name))
  }

  @Test func objectiveCTestsAndTheirSubclassesOwnImages() throws {
    let source = """
      @interface BoxTests : FBSnapshotTestCase
      @end
      @implementation BoxTests
      - (void)testEdge
      {
        char brace = '}';
        FBSnapshotVerifyView([Box new], @"}");
      }
      @end
      @interface DeepBoxTests : BoxTests
      @end
      """
    let found = try catalog(
      ["Tests/BoxTests.mm": source],
      images: ["BoxTests", "DeepBoxTests"].map { "Tests/ReferenceImages_IOS12_64/\($0)/testEdge@2x.png" })
    #expect(found.links == ["Box/Edge/IOS12", "Box/Edge (DeepBoxTests)/IOS12"])
    #expect(found.stories.first?.code == "char brace = '}';\nFBSnapshotVerifyView([Box new], @\"}\");")
  }

  @Test func anInheritedTestShowsItsSubclassesComponent() throws {
    let found = try catalog(
      [
        "Card.swift": view("Card"), "Tests/Base.swift": xctest("Base", "func testPlain() { verify(make()) }"),
        "Tests/CardTests.swift": "import XCTest\nclass CardTests: Base { override func make() -> Any { Card() } }",
      ], images: ["Tests/ReferenceImages_64/CardTests/testPlain@2x.png"])
    #expect(found.links == ["Card/Plain (CardTests)/default"])
  }

  @Test func quickExamplesAreFoundByPathSharedExampleOrLiteral() throws {
    let found = try catalog(
      [
        "Card.swift": view("Card"),
        "Tests/Shared.swift":
          "import Quick\nclass Shared { func configure() { sharedExamples(\"a box\") { _ in it(\"fits\") {} } } }",
        "Tests/CardSpec.swift": """
        import Quick
        class CardSpec: QuickSpec { override func spec() {
          describe("Card") {
            context("when café") { it("looks right") { Card() }; itBehavesLike("a box") }
            it("can be named") { expect(Card()).to(haveValidSnapshot(named: "chosen")) }
          }
        } }
        """,
      ],
      images: ["Card__when_caf___looks_right_small@2x", "Card__when_caf___a_box__fits", "chosen", "Card__gone"]
        .map { "Tests/ReferenceImages/CardSpec/\($0).png" })
    #expect(
      found.links == ["Card/when café, looks right/small", "Card/can be named/default", "Card/fits/Card__when_caf"])
    #expect(found.orphans == ["Card__gone.png"])
  }

  @Test func prefireNamesAreFoundAcrossTheRepository() throws {
    let previews = """
      #Preview("空（なし）") { Card() }
      #Preview { Card().prefireIgnored() }
      #Preview { Card(.wide) }
      #Preview("Empty") { Card() }
      """
    let found = try catalog(
      [
        "Card.swift": view("Card") + previews,
        "Row.swift": view("Row") + "struct Row_Previews: PreviewProvider { static var previews: some View { Row() } }",
      ],
      images: ["空-なし-iPhone-16.1", "Card_1.1", "Empty.dark", "Empty-state.1", "test_row.1"]
        .map { "Tests/__Snapshots__/PreviewTests.generated/\($0).png" })
    #expect(found.links == ["Card/空（なし）/iPhone-16", "Card/Wide/default", "Card/Empty/dark", "Row/Default/default"])
    #expect(found.orphans == ["Empty-state.1.png"])
  }

  @Test func aChangedTemplateAndCommittedGeneratedTestsStillLeadToTheProvider() throws {
    let found = try catalog(
      [
        "Card.swift": view("Card") + """
          struct Card_Previews: PreviewProvider { static var previews: some View {
            Card().previewDisplayName("Loading")
            ForEach(all) { Card().previewDisplayName($0.name) }
          } }
          """,
        "Tests/GeneratedPreviewTests.swift":
          "import Testing\nextension PreviewTests { @Test func card() { check(Card_Previews.self) } }",
      ],
      images: ["card.Loading-iPad-en-GB", "card.Loading-more-iPad-pseudo"].map {
        "Tests/__Snapshots__/PreviewTests/\($0).png"
      })
    #expect(found.links == ["Card/Loading/iPad-en-GB", "Card/Default/Loading-more-iPad-pseudo"])
  }

  @Test func aConfigurationOwnsTheImagesOfTheTestThatReplaysIt() throws {
    let found = try catalog(
      [
        "Card.swift": view("Card") + """
          struct Card_Previews: PreviewProvider {
            static var previews: some View { snapshots.previews }
            static var snapshots: PreviewSnapshots<String> {
              PreviewSnapshots(configurations: [.init(name: "Long", state: "a"), .init(name: "Long Title", state: "b")], configure: { Card($0) })
            }
          }
          """,
        "Tests/AllTests.swift": xctest("AllTests", "func test_card() { Card_Previews.snapshots.assertSnapshots() }"),
      ], images: ["test_card.iOS-Long-Dark", "test_card.Long-Title"].map { "Tests/__Snapshots__/AllTests/\($0).png" })
    #expect(found.links == ["Card/Long/iOS-Dark", "Card/Long Title/default"])
  }

  @Test func aStringLiteralFindsTheTestWhenAHelperLentItsName() throws {
    let members = """
      func testPlain() { record(card, named: "plain") }
      func testWide() { record(card, named: "plain-wide") }
      func record(_ view: Any, named name: String) {}
      """
    let found = try links(
      test: members, images: ["record-_-named.plain-dark.png", "record-_-named.plain-wide.png", "testGone.plain.png"])
    #expect(found.links == ["Card/Plain/dark", "Card/Wide/default"])
    #expect(found.orphans == ["testGone.plain.png"])
  }

  @Test func aSharedHelperMayLendItsFolderToo() throws {
    let found = try links(
      test: "func testPlain() { record(card, named: \"plain\") }\nfunc testFlow() {}",
      images: ["record-_-named.plain.png", "card.testFlow-iPad-2.png"], in: "__Snapshots__/Recorder")
    #expect(found.links == ["Card/Plain/default", "Card/Flow/iPad-2"])
  }

  @Test func theLongestNativeBookNameWinsAndCopiesInDocsAreIgnored() throws {
    let stories =
      "class Looks: DynamicComponentStories {\nstatic func story_Round() -> UIView { a }\nstatic func story_Dark_Round() -> UIView { b }\n}"
    let names =
      ["xxxl", "rtl", "dark", "default", "m", "xl", "xs"].map { "test_Round__\($0)@3x.png" } + [
        "test_Dark_Round__default@3x.png"
      ]
    let found = try catalog(
      ["Looks.swift": stories, "Tests/All.swift": xctest("ButtonTests", "func test() { run(Looks()) }")],
      images: names.flatMap { ["Ref/ReferenceImages_64/App.ButtonTests/\($0)", "docs/img/ButtonTests/\($0)"] })
    #expect(
      found.links == ["default", "xs", "m", "xl", "xxxl", "dark", "rtl"].map { "Looks/Round/\($0)" } + [
        "Looks/Dark_Round/default"
      ])
    #expect(found.images.count == 8 && found.rules.isEmpty)
  }

  @Test func playbookAndSnapshotPreviewsImagesAreFoundInAnyFolder() throws {
    let found = try catalog(
      [
        "Scenarios.swift":
          "func f() { playbook.addScenarios(of: \"My Home\") { Scenario(\"A.B\", layout: .fill) { Home() } } }",
        "Card.swift": view("Card")
          + "#Preview(\"On\") { Card() }\n#Preview(\"On\") { Card(2) }\n#Preview { Card() }\n#Preview { Card(.big) }",
      ],
      images: [
        "out/iPhone 11/My_Home/A_B.jpg", "out/iPhone 11/My_Home/Gone.png", "out/My_App_Card.swift_On.png",
        "out/My_App_Card.swift_On_1.png", "out/My_App_Card.swift_line-6.png", "Resources/AppIcon.png",
        "icons_64/small.png",
      ])
    #expect(found.links == ["Card/On/default", "Card/On/default", "Card/Big/default", "My Home/A.B/iPhone 11"])
    #expect(found.orphans == ["Gone.png"])
  }

  @Test func theConfigurationMapsFilesAndDescribesHomeMadeNames() throws {
    let found = try catalog(
      [
        "Card.swift": view("Card") + "#Preview(\"Very-long\") { Card() }",
        "Cafe\u{301}.swift": "#Preview(\"Warm\") { Text(\"\") }",
      ],
      images: ["Shots/Card-Very-long-dark.png", "Shots/Card-Gone-dark.png", "pics/x_Warm__rtl.png"],
      configuration: """
        {"snapshotPatterns": ["Shots/{component}-{story}-{variant}.png"], "components": [
          {"name": "Cup", "storiesFilePath": "Café.swift", "snapshotsFolderPath": "pics"},
          {"name": "Lost", "storiesFilePath": "Lost.swift"}]}
        """)
    #expect(found.links == ["Card/Very-long/dark", "Cup/Warm/rtl"])
    #expect(
      found.orderedDiagnostics.map { "\($0.rule.rawValue) \($0.line ?? 0)" } == ["orphan-snapshot 0", "missing-path 3"])
  }

  @Test(
    arguments: [
      ("iPhone-SE-2nd-generation-dark", [.device: "iPhone SE 2nd generation", .appearance: "dark"], nil, 2),
      ("iPhone13ProMax", [.device: "iPhone 13 Pro Max"], nil, 3),
      ("iPad-Pro-12-9-inch-iOS-17-2", [.device: "iPad Pro 12.9 inch", .os: "iOS 17.2"], nil, 2),
      ("iPhone-16-en-GB-rtl", [.device: "iPhone 16", .locale: "en-GB", .direction: "rtl"], nil, 3),
      ("long-title-accessibilityExtraExtraExtraLarge", [.textSize: "ax5"], "long-title", 1),
      ("ja-light", [.locale: "ja", .appearance: "light"], nil, 1),
      ("iPadPro12_9", [.device: "iPad Pro 12.9"], nil, 2), ("iPhone_6_5", [.device: "iPhone 6.5"], nil, 3),
      ("393x852-17-5-3x", [.device: "393×852", .os: "iOS 17.5"], nil, 3),
      ("smallDark-right-to-left", [.appearance: "dark", .direction: "rtl"], "small", 1),
      ("extraExtraExtraLargeLight", [.textSize: "xxxl", .appearance: "light"], nil, 1),
      ("darkBlue", [:], "darkBlue", 1),
      ("size-m", [:], "size-m", 1), ("large", [:], "large", 1), ("no-icon", [:], "no-icon", 1),
    ] as [(String, [Variant.Axis: String], String?, Int)])
  func whatIsLeftOfANameSplitsIntoAxes(name: String, axes: [Variant.Axis: String], label: String?, scale: Int) throws {
    let snapshot = try #require(
      links(test: "func testA() {}", images: ["testA.\(name).png"]).stories.first?.snapshots.first)
    #expect(snapshot.variant == Variant(name: name, axes: axes, label: label))
    #expect(snapshot.scale == scale)
    #expect(snapshot.reason == "Its path names CardTests.swift and the test testA.")
  }
}

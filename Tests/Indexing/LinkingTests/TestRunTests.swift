import Catalog
import Linking
import Testing

/// Names that only running a test can tell.
struct TestRunTests {
  private static let helper = #"""
    import SnapshotTesting
    func check(_ view: Any, id: String, file: StaticString = #filePath) {
      assertSnapshot(of: view, as: .image, named: "phone", file: file, testName: "shot-" + id.uppercased())
    }
    """#

  private func files(_ members: String, others: [String: String] = [:]) -> [String: String] {
    let own = [
      "Card.swift": view("Card"), "Tests/Helper.swift": Self.helper,
      "Tests/CardTests.swift": xctest("CardTests", members),
    ]
    return own.merging(others) { _, other in other }
  }

  private func paths(_ names: [String], of suite: String = "CardTests") -> [String] {
    names.map { "Tests/__Snapshots__/\(suite)/\($0).png" }
  }

  /// `Story: image` for each image that a source claims.
  private func owners(in catalog: Catalog) -> [String] {
    catalog.stories.filter { $0.kind != .orphan }.flatMap { story in
      story.snapshots.map { "\(story.name): \($0.path.stem)" }
    }
  }

  @Test func aHelperComputesTheNameAndALeftoverStaysAnOrphan() throws {
    let members = #"""
      func testPlain() { check(Card(), id: String("xa".reversed())) }
      func testWide() { check(Card(), id: "w\(1 + 2)") }
      """#
    let found = try catalog(files(members), images: paths(["shot-AX.phone", "shot-W3.phone", "shot-W4.phone"]))
    #expect(owners(in: found) == ["Plain: shot-AX.phone", "Wide: shot-W3.phone"])
    #expect(found.orphans == ["shot-W4.phone.png"])
  }

  @Test(arguments: [
    "func testOne() { UIView.performWithoutAnimation { SHOT } }", "func testOne() { XCTExpectFailure { SHOT } }",
    "func testOne() { DispatchQueue.main.asyncAfter(deadline: .now() + 1) { SHOT } }",
    "func testOne() { Task { SHOT } }",
    "func testOne() { _ = Card() }\noverride func tearDown() { SHOT }",
    #"var id = ""\#nfunc testOne() { check(Card(), id: id) }\#noverride func invokeTest() { id = "xa"; super.invokeTest() }"#,
  ])
  func aSnapshotInAClosureOrAHookIsFound(members: String) throws {
    let test = members.replacing("SHOT", with: #"check(Card(), id: String("ax".reversed()))"#)
    #expect(owners(in: try catalog(files(test), images: paths(["shot-XA.phone"]))) == ["One: shot-XA.phone"])
  }

  @Test func anInheritedTestThatNamesItsImageAfterItsClassGoesToThatClass() throws {
    let base = #"func testLook() { assertSnapshot(of: make(), as: .image, named: "\(type(of: self))") }"#
    let found = try catalog(
      [
        "Card.swift": view("Card"), "Tests/Base.swift": xctest("Base", base),
        "Tests/Middle.swift": "import XCTest\nclass Middle: Base {}",
        "Tests/CardTests.swift": "import XCTest\nclass CardTests: Middle { override func make() -> Any { Card() } }",
      ], images: paths(["testLook.CardTests", "testLook.GoneTests"], of: "Base"))
    #expect(owners(in: found) == ["Look (CardTests): testLook.CardTests"])
    #expect(found.orphans == ["testLook.GoneTests.png"])
  }

  @Test func aNameDoesNotReachIntoALongerWord() throws {
    let members = #"""
      func testOne() { assertSnapshot(of: Card(), as: .image, testName: "Card" + "-\(UIDevice.current.name)") }
      func testTwo() { assertSnapshots(of: Card(), as: all, testName: "bad" + "ge") }
      """#
    let images = ["Card-iPhone-15.1", "CardHeader-iPhone-15.1", "badge.light", "badge_old.light"]
    let found = try catalog(files(members), images: paths(images))
    #expect(found.orphans == ["badge_old.light.png", "CardHeader-iPhone-15.1.png"])
  }

  @Test func aLoopOverCasesGivesOneStoryItsVariants() throws {
    let members = "func testTones() { for tone in Tone.allCases { check(Card(), id: tone.rawValue) } }"
    let tones = ["Tone.swift": "enum Tone: String, CaseIterable { case calm, loud }"]
    let found = try catalog(files(members, others: tones), images: paths(["shot-CALM.phone", "shot-LOUD.phone"]))
    #expect(found.links == ["Card/Tones/CALM.phone", "Card/Tones/LOUD.phone"])
  }

  @Test func anInheritedTestRunsForEachSubclass() throws {
    let base = xctest("BaseTests", #"var id: String { "" }; func testLook() { check(Card(), id: id) }"#).replacing(
      "final ", with: "")
    let subclass = #"import XCTest; final class CardTests: BaseTests { override var id: String { "sub" + "1" } }"#
    let found = try catalog(
      files("", others: ["Tests/BaseTests.swift": base, "Tests/CardTests.swift": subclass]),
      images: paths(["shot-SUB1.phone"], of: "BaseTests"))
    #expect(owners(in: found) == ["Look (CardTests): shot-SUB1.phone"])
  }

  @Test func aRecorderOfOnesOwnIsFollowedToItsFiles() throws {
    let members = #"""
      func testEmpty() { compare(Card(), to: ["feed", "none"].joined(separator: "_").uppercased()) }
      func compare(_ view: Any, to name: String, file: StaticString = #filePath) {
        let url = URL(fileURLWithPath: "\(file)").deletingLastPathComponent().appendingPathComponent("goldens")
        _ = try? Data(contentsOf: url.appendingPathComponent("\(name).png"))
        XCTAssertEqual(snapshotData, nil)
      }
      """#
    #expect(owners(in: try catalog(files(members), images: ["Tests/goldens/FEED_NONE.png"])) == ["Empty: FEED_NONE"])
  }

  @Test func examplesThatAHelperDeclaresBelongToItsCall() throws {
    let helper = #"""
      import Quick
      func onEachPhone(file: String = #file, line: UInt = #line, subject: @escaping () -> Any) {
        for phone in ["small", "tall"] {
          it("fits \(phone)", file: file, line: line) { expect(subject()).to(haveValidSnapshot()) }
        }
      }
      """#
    let spec = """
      import Quick
      class CardSpec: QuickSpec { override func spec() { describe("Card") {
        context("full") { onEachPhone { Card() } }
      } } }
      """
    let found = try catalog(
      ["Card.swift": view("Card"), "Tests/Phones.swift": helper, "Tests/CardSpec.swift": spec],
      images: ["small", "tall"].map { "Tests/ReferenceImages/CardSpec/Card__full__fits_\($0).png" })
    #expect(found.links == ["Card/full, onEachPhone/small", "Card/full, onEachPhone/tall"])
    #expect(found.stories.map(\.file.string) == ["Tests/CardSpec.swift"])
  }

  @Test func theKnownPartsOfANameStillTellTestsApart() throws {
    let members = """
      let device: String = Outside.device
      func testPlain() { record(("a/b" as NSString).lastPathComponent + device) }
      func record(_ name: String) { assertSnapshot(of: Card(), as: .image, testName: name + "-" + device) }
      """
    let found = try catalog(files(members), images: paths(["bPhone-17.1", "cPhone-17.1"]))
    #expect(owners(in: found) == ["Plain: bPhone-17.1"])
  }

  @Test func anEndlessTestLeavesItsImagesOrphans() throws {
    let members = #"func testPlain() { while true {}; check(Card(), id: String("xa".reversed())) }"#
    #expect(try catalog(files(members), images: paths(["shot-AX.phone"])).orphans == ["shot-AX.phone.png"])
  }

  @Test func aRunIsKeptUntilWhatItReadChanges() throws {
    let members = "func testPlain() { check(Card(), id: Names.plain) }"
    var all = files(members, others: ["Names.swift": #"enum Names { static let plain = "a" }"#])
    for path in paths(["shot-A.phone", "shot-B.phone"]) { all[path] = png }
    let linker = try Linker(all)
    #expect(linker.catalog.orphans == ["shot-B.phone.png"])
    all["Names.swift"] = #"enum Names { static let plain = "b" }"#
    linker.save(["Names.swift": all["Names.swift"]])
    #expect(linker.catalog.orphans == ["shot-A.phone.png"])
    #expect(linker.catalog.links == (try catalog(all).links))
    linker.save(["Row.swift": view("Row")])
    #expect(linker.work.testFilesRun == 0)
  }
}

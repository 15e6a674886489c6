import Catalog
import Linking
import Testing

struct IncrementalTests {
  private static func repository(components: Int) -> [String: String] {
    var files: [String: String] = [:]
    for number in 0..<components {
      let name = "Card\(number)"
      files["Sources/Kit/\(name).swift"] =
        view(name, body: number == 0 ? "" : "Card0()") + "#Preview(\"\(name) on\") { \(name)() }"
      files["Tests/\(name)Tests.swift"] = xctest("\(name)Tests", "func testA() { \(name)() }")
      files["Tests/__Snapshots__/PreviewTests.generated/\(name)-on.1.png"] = png
      files["Tests/__Snapshots__/\(name)Tests/testA.1.png"] = png
    }
    return files
  }

  @Test(arguments: [
    [
      "Sources/Kit/Card7.swift": "/// A comment.\n" + view("Card7", body: "Card0()")
        + "#Preview(\"Card7 on\") { Card7() }"
    ],
    ["Sources/Kit/Card0.swift": "/// Used by all.\n" + view("Card0") + "#Preview(\"Card0 on\") { Card0() }"],
    ["Sources/Kit/Card7.swift": view("Renamed", body: "Card0()") + "#Preview(\"Card7 on\") { Renamed() }"],
    ["Sources/Kit/New.swift": view("New") + "#Preview { New() }"],
    ["Tests/Card7Tests.swift": xctest("Card7Tests", "func testB() { Card7() }")],
    ["Tests/__Snapshots__/PreviewTests.generated/Card7-on.dark.png": png],
  ])
  func theWorkOfASaveDoesNotGrowWithTheRepository(change: [String: String]) throws {
    let work = try [10, 100].map { size in
      let linker = try Linker(Self.repository(components: size))
      linker.save(change)
      return linker.work
    }
    #expect(work[0] == work[1])
    // An image that loses its test is linked once more after that file's tests have been run.
    #expect(work[1].imagesLinked <= 1 + work[1].testFilesRun && (1...4).contains(work[1].componentsAssembled))
  }

  @Test func linkingOnEveryCoreGivesWhatLinkingFileByFileDoes() throws {
    let files = Self.repository(components: 150)
    let linker = try Linker([:])
    for (path, text) in files.sorted(by: >) { linker.save([path: text]) }
    #expect(linker.catalog.stories.count == 300)
    #expect(linker.catalog == (try Linker(files).catalog))
  }

  /// Their jobs look up the same keys, and so share entries in the ledger.
  @Test func allOfAStorysManyImagesFollowIt() throws {
    let images = (1...40).map { "Tests/__Snapshots__/CardTests/testA.\($0).png" }
    let linker = try Linker(Dictionary(uniqueKeysWithValues: images.map { ($0, png) }))
    func owned(afterNaming test: String) -> Int {
      linker.save(["Tests/CardTests.swift": xctest("CardTests", "func \(test)() {}")])
      return linker.catalog.stories.filter { $0.kind == .test }.flatMap(\.snapshots).count
    }
    #expect(owned(afterNaming: "testA") == 40)
    linker.save(Dictionary(uniqueKeysWithValues: images[10..<35].map { ($0, String?.none) }))
    #expect(owned(afterNaming: "testB") == 0)
    #expect(owned(afterNaming: "testA") == 15)
  }

  @Test func aNumberedImageMovesOnWhileItsBareNamesakeExists() throws {
    let source = "#Preview(\"On\") { A() }\n#Preview(\"On\") { B() }"
    let linker = try Linker(["Card.swift": source, "out/App_Card.swift_On_1.png": png])
    for (bare, counts) in [(png, [1, 1]), (nil, [1, 0])] {
      linker.save(["out/App_Card.swift_On.png": bare])
      #expect(linker.catalog.stories.map(\.snapshots.count) == counts)
    }
  }

  @Test func eachOfAFilesLabelsHasItsOwnReference() throws {
    let source = (0..<3).map { "class Label\($0): UILabel { init(size\($0): Int) {} }\n" }.joined()
    let components = try catalog(["Labels.swift": "import UIKit\n" + source]).orderedComponents
    #expect(components.map { $0.reference.signatures.flatMap(\.inputs).map(\.name) } == (0..<3).map { ["size\($0)"] })
  }

  @Test(arguments: 1...12)
  func anyRunOfChangesEndsInTheCatalogOfAColdScan(seed: UInt64) throws {
    var random = SplitMix(state: seed)
    let configuration =
      #"{"guides": ["Sources/A/*.md"], "components": [{"name": "Row", "storiesFilePath": "Sources/B/Deep/Tag.swift"}]}"#
    let linker = try Linker([:], configuration: configuration)
    var files: [String: String] = [:]
    for step in 0..<80 {
      var change: [String: String?] = [:]
      for _ in 0...random.next() % 3 {
        let (path, text) = Self.randomFile(&random)
        let victim = files.keys.sorted().randomElement(using: &random)
        if let victim, random.next() % 4 == 0 { change.updateValue(nil, forKey: victim) } else { change[path] = text }
      }
      for (path, text) in change { files[path] = text }
      linker.save(change)
      let cold = try Linker(files, configuration: configuration).catalog
      try #require(linker.catalog.orderedComponents == cold.orderedComponents, "step \(step): \(change)")
      try #require(linker.catalog == cold, "step \(step): \(change)")
    }
    #expect(!linker.catalog.stories.isEmpty)
  }

  /// Few names, so that files collide, refer to each other and take over each other's images.
  private static func randomFile(_ random: inout SplitMix) -> (path: String, text: String) {
    func pick(_ options: [String]) -> String { options[Int(random.next() % UInt64(options.count))] }
    let names = ["Card", "Row", "Tag"]
    let states = ["On", "Off", "On dark"]
    let stem = pick(names)
    let type = pick(names)
    let other = pick(names)
    let state = pick(states)
    let folder = pick(["Sources/A", "Sources/B", "Sources/B/Deep"])
    let test = pick(["testOn", "testOff"])
    switch random.next() % 9 {
    case 0, 1:
      let comment = pick(["", "/// storyshelf:hide\n", "/// storyshelf:title Card\n", "/// ![](art.png)\n"])
      let previews = pick([
        "", "#Preview { \(type)() }", "#Preview(\"\(state)\") { \(other)().glow() }", "#Preview { \"",
      ])
      return (
        "\(folder)/\(stem).swift",
        "import SwiftUI\n\(comment)struct \(type): View { let tone: Tone; var body: some View { \(other)() } }\n\(previews)"
      )
    case 2:
      let source = pick([
        "struct \(type)_Previews: \(pick(["PreviewProvider", "Demo"])) { static var previews: some View { \(type)().previewDisplayName(\"\(state)\") } }",
        "protocol Demo: PreviewProvider {}\nenum Tone { case \(test) }", "class \(type): \(other) {}",
        "class \(type): UIView {}",
        "struct Glow: ViewModifier {}", "extension View { func glow() -> some View { modifier(Glow()) } }",
        "extension \(type): View {}",
      ])
      return ("\(folder)/Extra.swift", "import SwiftUI\n" + source)
    case 3:
      let body = pick(["\(other)()", "\(other)_Previews.previews", "record(\"\(state)\")"])
      return (
        "Tests/\(stem)Tests.swift",
        "import XCTest\nclass \(stem)Tests: \(pick(["XCTestCase", "\(other)Tests"])) { func \(test)() { \(body) } }"
      )
    case 4:
      return (
        "Tests/\(pick(["__Snapshots__", "ReferenceImages_64"]))/\(stem)Tests/\(pick([test, "record"])).\(state).png",
        pick([png, "lfs"])
      )
    case 5:
      return (
        "Tests/__Snapshots__/PreviewTests.generated/\(pick([state, "\(stem)_0", "\(stem).\(state)"])).1.png",
        pick([png, "other"])
      )
    case 6: return ("\(folder)/\(stem).md", pick(["# A", "![](art.png)"]))
    case 7: return ("\(folder)/art.png", pick([png, "other"]))
    default: return ("Package.swift", ".target(name: \"\(type)\", path: \"\(folder)\")")
    }
  }
}

struct SplitMix: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    return mixed ^ mixed >> 27
  }
}

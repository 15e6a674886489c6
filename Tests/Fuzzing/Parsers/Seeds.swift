import Images

/// Small inputs that use much of each format.
enum Seeds {
  static let view = ##"""
    import SwiftUI
    /// A card, beside ``Row``.
    /// - Parameters:
    ///   - title: Its *first* line.
    /// storyshelf:tags beta, forms
    @available(iOS 17, *) public struct Card<Content: View>: View {
      enum Style: String { case plain, filled = "f" }
      @Binding var isOn: Bool
      init(_ title: String = "a \(1) b", style: Style = .plain, @ViewBuilder content: () -> Content) {}
      var body: some View { Row(#"x"#).onTap { _ = /a+/ } /* a /* b */ */ }
    }
    struct Row: ButtonStyle {}
    extension ButtonStyle where Self == Row { static var row: Row { Row() } }
    #if DEBUG
    #Preview("Dark", traits: .landscapeLeft) { Card("") { Text("") } }
    struct Card_Previews: PreviewProvider {
      static var previews: some View { Group { Card().previewDisplayName("One"); Card() } }
    }
    #endif
    """##

  static let catalogs = """
    class CardStories: NSObject, DynamicComponentStories { @objc static func story_Plain() -> UIView { Card() } }
    struct Scenarios: ScenarioProvider {
      static func addScenarios(into playbook: Playbook) {
        playbook.addScenarios(of: "Card") { Scenario("Empty", layout: .fill) { Card() } }
      }
    }
    let page = BookPage(title: "Card") { BookPreview { Card() } }
    """

  static let tests = #"""
    import XCTest
    final class CardTests: XCTestCase {
      func testEmpty() { assertSnapshot(of: make(), as: .image, named: "a-\(mode)") }
      func make() -> Card { Card() }
      @Test("Full") func full() { assertSnapshot(of: Card(), as: .image) }
    }
    class CardSpec: QuickSpec {
      override func spec() { describe("card") { it("looks right") { expect(Card()) == snapshot("x") } } }
    }
    """#

  static let objectiveC = """
    @interface CardTests : FBSnapshotTestCase
    @end
    @implementation CardTests
    - (void)testEmpty { FBSnapshotVerifyView([[Card alloc] init], @"a"); }
    @end
    """

  static let manifest = #"let package = Package(name: "A", targets: [.target(name: "Kit", path: "Sources/Kit")])"#

  static let project = """
    // !$*UTF8*$!
    { objects = {
      A /* root */ = { isa = PBXProject; mainGroup = B; targets = ( D, ); };
      B = { isa = PBXGroup; children = ( C, G, ); sourceTree = "<group>"; };
      C = { isa = PBXFileReference; path = "Card.swift"; sourceTree = "<group>"; };
      D = { isa = PBXNativeTarget; name = App; buildPhases = ( E, ); fileSystemSynchronizedGroups = ( G, ); };
      E = { isa = PBXSourcesBuildPhase; files = ( F, ); };
      F = { isa = PBXBuildFile; fileRef = C; };
      G = { isa = PBXFileSystemSynchronizedRootGroup; path = Kit; sourceTree = "<group>"; };
    }; rootObject = A; }
    """

  static let markdown = """
    ---
    title: Card
    ---
    # Card
    [![a](a.png)](../b.md#c) <doc:Row> ``Card`` <b>x</b> https://example.com
    | a | b |
    |---|---|
    | 1 | 2 |
    ```swift
    Card()
    ```
    """

  static let configuration = #"""
    { // A comment
      "title": "Kit \u00e9", "include": ["Sources/**"], "exclude": ["!*.x"], "scale": 2, "accent": "#0A84FF",
      "components": [{"name": "Card", "storiesFilePath": "Sources/Kit/Card.swift", "snapshotsFolderPath": "Tests"}],
      "modules": {"Kit": ["Sources/Kit"]}, "snapshotPatterns": ["Tests/**/{story}.{variant}.png"],
      "guides": ["docs/*.md"], "sourceURL": "https://example.com/{path}#L{line}", "runURL": "app://{id}",
    }
    """#

  /// Without their extension.
  static let imagePaths = [
    "Tests/__Snapshots__/PreviewTests.generated/Dark.1",
    "Tests/__Snapshots__/CardTests/testEmpty.iPhone-16-dark-en_GB-iOS18_1",
    "Tests/ReferenceImages_64/CardTests/testEmpty_a_iPhone17_0_393x852@3x",
  ]

  static var images: [[UInt8]] {
    let bitmap = Bitmap(width: 3, height: 2, filledWith: [1, 2, 3, 4])
    return [try? bitmap.encoded(as: .png), try? bitmap.encoded(as: .jpeg)].map { $0 ?? [] } + [
      Array("GIF89a".utf8) + [1, 0, 1, 0, 0, 0, 0, 0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0, 0x3B],
      Array(#"<?xml version="1.0"?><!-- a --><svg width="2pt" height='3' viewBox="0 0 2.5 3e1"></svg>"#.utf8),
    ]
  }
}

extension Seeds {
  /// An index of version 2 that tracks `A.swift`. Its times, ids and checksum are zeros.
  static var gitIndex: [UInt8] {
    func zeros(_ count: Int) -> [UInt8] { Array(repeating: 0, count: count) }
    let header: [UInt8] = Array("DIRC".utf8) + [0, 0, 0, 2, 0, 0, 0, 1]
    let mode: [UInt8] = [0, 0, 0x81, 0xA4]
    let name: [UInt8] = [0, 7] + Array("A.swift".utf8)
    return [header, zeros(24), mode, zeros(12 + 20), name, zeros(3 + 20)].flatMap(\.self)
  }
}

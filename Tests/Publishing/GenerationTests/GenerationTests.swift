import Catalog
import Foundation
import Generation
import Paths
import TestSupport
import Testing

private let registry = "Sources/Kit/KitStoryRegistry.generated.swift"
private let tests = "Tests/KitTests/KitStoryTests.generated.swift"
private let card = "Sources/Kit/Card.swift"

/// A module with two stories, one for `Card` and one for `Row`. `files` are written over that.
private func kit(with files: [String: any FileContent] = [:]) throws -> TemporaryRepository {
  let repo = try TemporaryRepository([
    card: viewSource("Card", "Plain"), "Sources/Kit/Row.swift": viewSource("Row", "Wide"),
  ])
  try repo.write(files)
  return repo
}

extension TemporaryRepository {
  fileprivate func generate() throws -> Generation { try withExtendedLifetime(self) { try Generation(worktree()) } }
}

extension Generation {
  fileprivate func text(of path: String) throws -> String {
    String(decoding: try #require(files[RepoPath(path)]), as: UTF8.self)
  }
}

@Test(
  arguments: [
    (
      "private var count = 1\n#Preview { Card(count) }",
      "needs `count`, which no other file can reach or copy; remove `private` on line 3"
    ),
    ("private extension Card {\n static var sample = Card() }\n#Preview { Card.sample }", "remove `private` on line 3"),
    ("private struct Tint: EnvironmentKey {}\n#Preview { Card(Tint.self) }", "needs `Tint`"),
    ("struct Chip: View {\n fileprivate let size: Int }\n#Preview { Chip(size: 1) }", "remove `fileprivate` on line 4"),
    ("private var wide = 9.0\n#Preview(traits: .fixedLayout(width: wide, height: 1)) { Card() }", "needs `wide`"),
    ("private var on = true\n#Preview { Card(isOn: ok ? on : false) }", "needs `on`"),
    ("enum Stories { static func story_A() throws -> UIView { UIView() } }", "no throws, async or generics"),
    ("struct Stories<T> { static func story_A() -> UIView { UIView() } }", "generic or a protocol"),
    (
      "struct Chip { fileprivate init(size: Int) { secret = size }\n private let secret: Int }\n#Preview { Chip(size: 1) }",
      "needs `secret`"
    ),
    ("private var item = 1\n#Preview { let item = item\n Card(item) }", "needs `item`"),
    ("#Preview(as: .systemSmall) { Card() } timeline: { Entry() }", "shows a widget"),
    ("#Preview(traits: .modifier(Sample())) { Card() }", "depends on `.modifier(Sample())`"),
    ("@available(iOS, unavailable)\n#Preview { Card() }", "unavailable on iOS"),
    ("#Preview { Card() }\nlet broken = \"", "syntax error on line 4"),
  ] as [(String, String)])
func aStoryThatNoOtherFileCanMakeIsLeftOutWithAdvice(code: String, advice: String) throws {
  let generation = try kit(with: [card: "import SwiftUI\nstruct Card: View {}\n\(code)\n"]).generate()
  #expect(generation.leftOut.count == 1)
  let warning = try #require(generation.leftOut.first).diagnostic
  #expect(warning.file.string == card)
  #expect(warning.rule.rawValue == "story-left-out")
  #expect(warning.message.contains(advice))
  #expect(generation.storyCount == 1)
  #expect(generation.files.count == 3)
}

@Test(arguments: [
  "struct Chip: View { private var title = 1; private let padding = 2 }\n#Preview { Card(title: 1).padding() }",
  "private extension Card { var title: Int { 1 } }\n#Preview { Card().font(.title) }",
  "private let sample = 1\n#Preview { let sample = 2\n return Card(size: sample) }",
  "extension Card { fileprivate init(size: Int) {} }\n#Preview { Card(title: 1) }",
  "private struct B: View {}\nstruct Card_Previews: PreviewProvider { static var previews: some View { B() } }",
])
func aNameThatOnlyLooksPrivateLeavesNothingOut(code: String) throws {
  let generation = try kit(with: [card: "import SwiftUI\nstruct Card: View {}\n\(code)\n"]).generate()
  #expect(generation.leftOut.isEmpty)
  #expect(generation.storyCount == 2)
  #expect(generation.files.count == 3)
}

@Test func conditionsAvailabilityAndImportsFollowAStory() throws {
  let source = """
    import SwiftUI
    @_exported import Charts
    #if canImport(Maps) || BETA
    import struct Maps.Pin
    @available(iOS 16.4, macOS 13, *) enum Outer {
      @available(iOS, introduced: 17) @available(tvOS, unavailable)
      struct Card_Previews: PreviewProvider { static var previews: some View { Card() } }
    }
    #elseif !LITE
    #Preview { Card() }
    #endif
    """
  let code = try kit(with: [card: source]).generate().text(of: registry)
  #expect(code.contains("\nimport Charts\n#if canImport(Maps) || BETA\nimport struct Maps.Pin\n#endif"))
  #expect(code.contains("#if (canImport(Maps) || BETA) && !os(tvOS)\n    if #available(iOS 17, macOS 13, *) {"))
  #expect(code.contains("#if !(canImport(Maps) || BETA) && !LITE\n"))
}

@Test func aThemeReplacesATemplateAndABrokenOneStopsTheRun() throws {
  let template = "Theme/Templates/generate/tests.mustache"
  let repo = try kit(with: [
    "storyshelf.json": #"{"theme": "Theme"}"#, template: "{{#stories}}\nlet _ = {{title}}\n{{/stories}}",
    "Theme/Templates/generate/catalog.mustache": "",
  ])
  let generation = try repo.generate()
  #expect(generation.storyCount == 2)
  #expect(generation.files.keys.map(\.string).sorted() == [registry, tests])
  #expect(try generation.text(of: tests).hasSuffix("\nlet _ = \"Card: Plain\"\nlet _ = \"Row: Wide\"\n"))
  try repo.write(template, "{{#stories}}")
  #expect(failure(of: repo.generate).contains("\(template):1: "))
}

@Test(arguments: [
  (
    #"{"variants": ["dark", "drak"]}"#,
    #"settings joined by dashes, as in "dark", "rtl", "ax3" and "de-xxxl", not "drak""#
  ),
  (#"{"variants": ["dark-light"]}"#, #"not "dark-light""#),
  (#"{"condition": "DEBUG &&"}"#, "must be what follows #if"),
  (#"{"library": "Prefire"}"#, #"must be one of "swift-snapshot-testing", "iOSSnapshotTestCase", "none""#),
  (#"{"condition": "A\nlet b = 1"}"#, "must be what follows #if"),
])
func wrongSettingsAreRefused(settings: String, advice: String) throws {
  let message = try failure(of: kit(with: ["storyshelf.json": #"{"generate": \#(settings)}"#]).generate)
  #expect(message.contains("storyshelf.json:1: "))
  #expect(message.contains(advice))
}

@Test func anImageOfADeletedStoryIsNotGivenToItsNamesakeInAnotherModule() throws {
  let own = "Tests/__Snapshots__/KitStoryTests.generated/test_Card_Plain.dark.png"
  let foreign = "Tests/__Snapshots__/ShopStoryTests.generated/test_Card_Plain.dark.png"
  let catalog = try kit(with: [own: drawing(), foreign: drawing()]).edition().catalog
  #expect(catalog.orderedDiagnostics.map(\.file.string) == [foreign])
}

@Test func anXcodeTargetIsImportedUnderItsProductName() throws {
  let project = """
    { objects = {
      P = { isa = PBXProject; mainGroup = G; };
      G = { isa = PBXGroup; children = (S); };
      S = { isa = PBXFileSystemSynchronizedRootGroup; path = App; };
      T = { isa = PBXNativeTarget; name = App; buildConfigurationList = L; fileSystemSynchronizedGroups = (S); };
      L = { isa = XCConfigurationList; buildConfigurations = (C); };
      C = { isa = XCBuildConfiguration; buildSettings = { A = (B, C); PRODUCT_NAME = "Ice Box"; }; name = Debug; };
    }; }
    """
  let repo = try TemporaryRepository([
    "A.xcodeproj/project.pbxproj": project, "App/Card.swift": viewSource("Card", "Plain"),
    "Old/Row.swift": viewSource("Row", "Wide"),
  ])
  let generation = try repo.generate()
  #expect(generation.leftOut.map(\.diagnostic.file.string) == ["Old/Row.swift"])
  #expect(try generation.text(of: "Ice_BoxTests/Ice_BoxStoryTests.generated.swift").contains("\nimport Ice_Box\n"))
  try repo.write("A.xcodeproj/project.pbxproj", project.replacing("A = (B, C)", with: "SDKROOT = watchos"))
  #expect(try repo.generate().text(of: "StoryCatalog/WatchStoryCatalog.generated.swift").contains("os(watchOS)"))
  try repo.write("A.xcodeproj/project.pbxproj", project.replacing("A = (B, C)", with: "SDKROOT = macosx"))
  #expect(try repo.generate().leftOut.count { $0.kind.rawValue == "other platforms" } == 1)
  let onProject = project.replacing("mainGroup = G;", with: "mainGroup = G; buildConfigurationList = M;").replacing(
    "G = {",
    with: """
      M = { isa = XCConfigurationList; buildConfigurations = (D); };
      D = { isa = XCBuildConfiguration; buildSettings = { SDKROOT = macosx; }; }; G = {
      """)
  try repo.write("A.xcodeproj/project.pbxproj", onProject)
  #expect(try repo.generate().leftOut.count { $0.kind.rawValue == "other platforms" } == 1)
  let onBoth = onProject.replacing("A = (B, C)", with: #"SUPPORTED_PLATFORMS = "macosx iphoneos""#)
  try repo.write("A.xcodeproj/project.pbxproj", onBoth)
  #expect(try repo.generate().storyCount == 1)
}

@Test(arguments: [("macosx", 0), ("macosx iphoneos", 1)])
func aTargetOfAJSONProjectForTheMacMaySupportIOSToo(platforms: String, count: Int) throws {
  let project = """
    {"files": [{"kind": "folder", "path": "App", "target-membership": ["App"]}], "build-settings": {"SDKROOT": "macosx"},
     "targets": [{"name": "App", "product-type": "application", "build-settings": {"SUPPORTED_PLATFORMS": "\(platforms)"}}]}
    """
  let repo = try TemporaryRepository([
    "A.xcodeproj/project.xcproj": project, "App/Row.swift": viewSource("Row", "Plain"),
  ])
  #expect(try repo.generate().storyCount == count)
}

@Test func whatIsPrivateIsCopiedUnderANameOfItsOwn() throws {
  let source =
    "import SwiftUI\nstruct Card: View {}\nprivate let sample = 1\n#Preview { Card(sample: [0: 1, sample: 2]) }\n"
  let generation = try kit(with: [card: source]).generate()
  #expect(generation.leftOut.isEmpty)
  #expect(try generation.text(of: registry).contains("\nprivate let sample_Card = 1\n"))
  #expect(try generation.text(of: registry).contains("Card(sample: [0: 1, sample_Card: 2])"))
}

@Test func anAppExtensionIsNeverImported() throws {
  let spec = "name: A\ntargets:\n  Widgets: {type: app-extension, platform: iOS, sources: Widgets}\n"
  let generation = try TemporaryRepository(["project.yml": spec, "Widgets/Card.swift": viewSource("Card", "Plain")])
    .generate()
  #expect(generation.storyCount == 1)
  #expect(try generation.files.keys.allSatisfy { try !generation.text(of: $0.string).contains("import Widgets") })
}

import Catalog
import Edition
import TestSupport
import Testing

extension Edition {
  fileprivate func firstSketch() throws -> Sketch {
    let component = try #require(catalog.orderedComponents.first { !$0.stories.isEmpty })
    let drawn = sketch?(.story(component.stories[0], of: component.name), Sketch.Options())
    return try #require(drawn)
  }
}

extension Sketch.View {
  fileprivate var texts: [String] { [text].compactMap(\.self) + children.flatMap(\.texts) }
}

private let project = """
  { objects = {
    P = { isa = PBXProject; attributes = { LastUpgradeCheck = 2600; }; mainGroup = G; };
    G = { isa = PBXGroup; children = (F); };
    F = { isa = PBXFileSystemSynchronizedRootGroup; path = App; };
    T = { isa = PBXNativeTarget; name = App; productType = "com.apple.product-type.application";
      fileSystemSynchronizedGroups = (F); buildConfigurationList = L; };
    L = { isa = XCConfigurationList; buildConfigurations = (C); };
    C = { isa = XCBuildConfiguration; buildSettings = { INFOPLIST_FILE = App/Info.plist; }; };
  }; rootObject = P; }
  """

private func colourSet(red: Int) -> String {
  """
  {"colors": [{"idiom": "universal", "color": {"color-space": "srgb",
    "components": {"red": "\(red)", "green": "0", "blue": "0", "alpha": "1.000"}}}]}
  """
}

/// An app and two modules of a package, each with a text and a colour of the same name. `Kit` has the story.
private func repository(showing view: String) throws -> TemporaryRepository {
  var files = [
    "App.xcodeproj/project.pbxproj": project,
    "Package.swift": #"let package = Package(targets: [.target(name: "Kit"), .target(name: "Base")])"#,
    "Sources/Base/Base.swift": """
    import Foundation
    public final class Token {}
    extension Bundle {
        public static let base = Bundle.module
        public static var bare: Bundle { module }
        #if SWIFT_PACKAGE
          public static let flagged = Bundle.module
        #else
          public static let flagged = Bundle.main
        #endif
      }
    """,
    "Sources/Kit/Card.swift": "import Base\nimport SwiftUI\n#Preview { \(view) }",
    "Sources/Base/en.lproj/Localizable.strings": #""title" = "Base"; "only" = "Only in Base";"#,
    "Sources/Kit/en.lproj/Localizable.strings": #""title" = "Kit";"#,
    "App/en.lproj/Localizable.strings": #""title" = "App";"#,
  ]
  for (folder, red) in [("App", 17), ("Sources/Kit", 34), ("Sources/Base", 51)] {
    files["\(folder)/Media.xcassets/Ink.colorset/Contents.json"] = colourSet(red: red)
  }
  return try TemporaryRepository(files)
}

@Test(arguments: [
  (#"Text("title")"#, "App"),
  (#"Button("title") {}"#, "App"),
  (#"Text("title", bundle: .module)"#, "Kit"),
  (#"Text("title", bundle: #bundle)"#, "Kit"),
  (#"Text("title", bundle: .base)"#, "Base"),
  (#"Text("title", bundle: .bare)"#, "Base"),
  (#"Text("title", bundle: .flagged)"#, "Base"),
  (#"Text("title", bundle: Bundle(for: Token.self))"#, "Base"),
  (#"Text("title", bundle: Outside.bundle)"#, "Kit"),
  (#"Text("only")"#, "only"),
  (#"Text("only", bundle: .module)"#, "only"),
  (#"Text(String(localized: "title"))"#, "App"),
  (#"Text(String(localized: "title", bundle: .base))"#, "Base"),
  (#"Text(String(localized: "title", bundle: Outside.bundle))"#, "Kit"),
  (#"Text(AttributedString(localized: "title", bundle: .base))"#, "Base"),
  (#"Text(LocalizedStringResource("title", bundle: .forClass(Token.self)))"#, "Base"),
  (#"Text(NSLocalizedString("title", comment: ""))"#, "App"),
  (#"Text(NSLocalizedString("title", bundle: .base, comment: ""))"#, "Base"),
  (#"Text(Bundle.module.localizedString(forKey: "title", value: nil, table: nil))"#, "Kit"),
])
func aTextComesFromTheBundleThatIsAsked(view: String, text: String) throws {
  let repo = try repository(showing: view)
  // The tables are read when the sketch is drawn.
  let sketch = try withExtendedLifetime(repo) { try repo.edition().firstSketch() }
  #expect(sketch.root?.texts == [text])
}

private let projectWithWidget = project.replacing("children = (F);", with: "children = (F, W, K);").replacing(
  "L = {",
  with: """
    W = { isa = PBXFileSystemSynchronizedRootGroup; path = Widget; };
    U = { isa = PBXNativeTarget; name = Widget; productType = "com.apple.product-type.app-extension";
      fileSystemSynchronizedGroups = (W); };
    K = { isa = PBXFileSystemSynchronizedRootGroup; path = Kit; exceptions = (E); };
    E = { isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = T; membershipExceptions = (Shared.strings); };
    V = { isa = PBXNativeTarget; name = Kit; productType = "com.apple.product-type.library.static";
      fileSystemSynchronizedGroups = (K); };
    L = {
    """)

@Test(arguments: [
  ("Kit", #"Text("title")"#, "App"),
  ("Widget", #"Text("title")"#, "Widget"),
  ("Kit", #"Text("title", bundle: Bundle(for: Token.self))"#, "App"),
  ("App", #"Text("title", tableName: "Shared")"#, "Shared"),
])
func theTargetsOfAProjectDecideWhatABundleHolds(folder: String, view: String, text: String) throws {
  let repo = try TemporaryRepository([
    "App.xcodeproj/project.pbxproj": projectWithWidget, folder + "/Card.swift": "class Token {}\n#Preview { \(view) }",
    "App/Texts/Localizable.strings": #""title" = "App";"#, "Widget/Localizable.strings": #""title" = "Widget";"#,
    "Kit/Shared.strings": #""title" = "Shared";"#,
  ])
  let sketch = try withExtendedLifetime(repo) { try repo.edition().firstSketch() }
  #expect(sketch.root?.texts == [text])
}

@Test(arguments: [("", "#110000"), (", bundle: .module", "#220000"), (", bundle: .base", "#330000")])
func aColourComesFromTheBundleThatIsAsked(argument: String, colour: String) throws {
  #expect(try repository(showing: #"Color("Ink"\#(argument))"#).edition().firstSketch().svg.contains(colour))
}

@Test(arguments: [
  ("App/Info.plist", "<dict><key>UIDesignRequiresCompatibility</key>\n<true/></dict>"),
  (".prefire.yml", "test_configuration:\n  - required_os: 18\n"),
])
func aSaveToTheSettingsChangesTheLookOfAnOpenSketch(path: String, settings: String) throws {
  let repo = try WatchedRepository([
    "App.xcodeproj/project.pbxproj": project, "App/Card.swift": "#Preview { Color.blue }",
  ])
  #expect(try repo.watch().firstSketch().svg.lowercased().contains("#0088ff"))
  try repo.write(path, settings)
  #expect(try repo.next().firstSketch().svg.lowercased().contains("#007aff"))
}

import Catalog
import Linking
import Paths
import Testing

struct ComponentTests {
  @Test func previewsAndTestsMeetUnderTheViewAndNotItsWrapper() throws {
    let found = try catalog(
      [
        "Frame.swift": view("Frame"), "Badge.swift": view("Badge"),
        "Card.swift": view("Card")
          + "private struct Host: View { var body: some View { Card() } }\n#Preview { Frame { Host() } }",
        "Previews.swift": "#Preview(\"New\") { Frame { Badge() } }",
        "Tests/MiscTests.swift": xctest(
          "MiscTests", "func testOne() { check(make()) }\nfunc make() -> Any { Frame { Card() } }"),
      ], images: ["Tests/__Snapshots__/MiscTests/testOne.1.png"])
    #expect(found.outline == ["Badge/New", "Card/Default", "Card/One"])
    #expect(found.orderedComponents.map(\.name) == ["Badge", "Card", "Frame"])
  }

  @Test func stylesAndModifiersGoByTheirPublicNames() throws {
    let found = try catalog([
      "Buttons.swift": """
      import SwiftUI
      public struct PrimaryStyle: ButtonStyle {}
      extension ButtonStyle where Self == PrimaryStyle {
        /// The main action.
        public static var primary: Self { .init() }
      }
      #Preview { Button("Pay") {}.buttonStyle(.primary) }
      """,
      "View+Glow.swift": """
      import SwiftUI
      private struct GlowModifier: ViewModifier {}
      extension View { public func glow(radius: CGFloat, color: Color = .red) -> some View { modifier(GlowModifier()) } }
      #Preview { Text("Hi").glow(radius: 2) }
      """,
      "Home.swift": view("Home", body: "Button(\"Go\") {}.buttonStyle(.primary).glow(radius: 4)"),
    ])
    #expect(found.outline == ["glow/Default", "PrimaryStyle/Default"])
    let (style, glow) = try (found.component("PrimaryStyle"), found.component("glow"))
    #expect(style.reference.calls == [".buttonStyle(.primary)"] && style.summary == "The main action.")
    #expect(glow.reference.calls == [".glow(radius: <#CGFloat#>)"] && glow.usage.count == 1)
    #expect(try found.component("Home").uses.map(\.name) == ["glow", "PrimaryStyle"])
  }

  @Test func aClassIsAComponentThroughItsSuperclasses() throws {
    let found = try catalog([
      "A.swift": "import UIKit\nclass Base: UIControl {}\nclass Dial: Base {}\nclass Pane: NSViewController {}",
      "B.swift": "protocol LoginView {}\nclass Presenter: LoginView {}\nclass Loop: Loop {}\nclass Map: MKMapView {}",
    ])
    #expect(
      found.orderedComponents.map { "\($0.name) \($0.kind)" } == [
        "Base uikit", "Dial uikit", "Map uikit", "Pane appkit",
      ])
  }

  @Test func aComponentIsDocumentedFromItsSource() throws {
    let found = try catalog([
      "Tone.swift": "enum Tone { case calm, loud }",
      "Chip.swift": """
      import SwiftUI
      /// A small ``Card`` for *one* word.
      ///
      /// - Parameters:
      ///   - title: The word,
      ///     on one line.
      @available(iOS 16, macOS 13, *)
      @available(*, deprecated, message: "Use Tag.")
      struct Chip: View {
        let title: String
        /// How it sounds.
        var tone: Tone = .calm
        @Binding var isOn: Bool
        @State private var isPressed = false
        @Environment(\\.isEnabled) private var isEnabled
        let action: () -> Void
        var body: some View { Text(title) }
      }
      #Preview { Chip(title: "Story") {} }
      """,
      "Bar.swift": view("Bar", body: "\n  Chip(title: \"A\", isOn: $on) {}\n  Chip(title: \"B\", isOn: $on) {}\n"),
      "Chip.md": "# More\n![](art/chip.png)", "art/chip.png": png, "art/other.png": png,
    ])
    let chip = try found.component("Chip")
    let inputs = try #require(chip.reference.signatures.first).inputs
    #expect(chip.summary == "A small Card for one word.")
    #expect(inputs.map(\.name) == ["title", "tone", "isOn", "action"])
    #expect(inputs.map(\.comment) == ["The word, on one line.", "How it sounds.", nil, nil])
    #expect(
      inputs[1].defaultValue == ".calm" && inputs[1].cases == ["calm", "loud"] && inputs[2].wrapper == "@Binding")
    #expect(chip.reference.properties.map(\.wrapper) == ["@Environment(\\.isEnabled)"])
    #expect(chip.reference.calls == ["Chip(title: <#String#>, isOn: <#Binding<Bool>#>) { <#action#> }"])
    #expect(chip.reference.availability == ["iOS 16", "macOS 13"] && chip.reference.deprecation == "Use Tag.")
    #expect(chip.usage.count == 2 && chip.usage.users.map(\.name) == ["Bar"])
    #expect(
      chip.usage.callSites == [.init(file: RepoPath("Bar.swift"), line: 3, code: "Chip(title: \"A\", isOn: $on) {}")])
    #expect(chip.notes.map(\.path.name) == ["Chip.md"] && found.images.map(\.key.name) == ["chip.png"])
  }

  @Test func inspectablePropertiesAreInputsAndPrivateOnesAreNot() throws {
    let source = """
      import UIKit
      class Dial: UIView {
        @IBInspectable var value = 0.5 { didSet {} }
        @IBInspectable var corner: CGFloat { get { 0 } set {} }
        private var cache = 0
        init(limit: Int = 3) {}
        required init?(coder: NSCoder) {}
      }
      """
    let reference = try catalog(["Dial.swift": source]).component("Dial").reference
    #expect(reference.signatures.map(\.name) == ["init(limit:)"])
    #expect(reference.properties.map { "\($0.name): \($0.type ?? "")" } == ["value: Double", "corner: CGFloat"])
  }

  @Test func directivesSetTitleGroupTagsAndStatusOrHide() throws {
    let source = """
      /// Pays.
      /// storyshelf:title Pay button
      /// storyshelf:group Kit/Buttons
      /// storyshelf:tags money, action
      /// storyshelf:status beta
      /// storyshelf:titel Oops
      struct Pay: View {}
      /// storyshelf:hide
      #Preview("Secret") { Pay() }
      /// storyshelf:title Renamed
      #Preview("Shown") { Pay() }
      """
    let found = try catalog(
      ["Pay.swift": source], images: ["Secret", "Shown"].map { "__Snapshots__/PreviewTests/\($0).1.png" })
    let pay = try found.component("Pay button")
    #expect(found.links == ["Pay button/Renamed/default"])
    #expect(
      (pay.group, pay.tags, pay.status, pay.reference.documentation) == (
        ["Kit", "Buttons"], ["money", "action"], "beta", "Pays."
      ))
    #expect(
      found.orderedDiagnostics.map(\.message) == [
        "unknown directive \"storyshelf:titel\"; did you mean \"storyshelf:title\"?"
      ])
  }

  private func groups(_ paths: [String], with others: [String: String] = [:], configuration: String? = nil) throws
    -> [String]
  {
    let files = paths.map { ($0, view(RepoPath($0).stem) + "#Preview { \(RepoPath($0).stem)() }") }
    return try catalog(others.merging(files) { first, _ in first }, configuration: configuration).orderedComponents
      .map { ($0.group + [$0.name]).joined(separator: "/") }
  }

  @Test func groupsFollowModulesAndTheFoldersThatSortSomething() throws {
    let paths = [
      "Kit/Code/UI/Buttons/A.swift", "Kit/Code/UI/Buttons/B.swift", "Kit/Code/UI/Lone/C.swift", "App/D.swift",
    ]
    let manifest = ["Kit/Package.swift": "let package = Package(targets: [.target(name: \"Design\", path: \"Code\")])"]
    #expect(
      try groups(paths, with: manifest, configuration: "{\"modules\": {\"Main\": \"App\"}}") == [
        "Design/C", "Design/Buttons/A", "Design/Buttons/B", "Main/D",
      ])
  }

  @Test func anXcodeProjectNamesModulesForListedFilesAndSynchronisedFolders() throws {
    let project = """
      // !$*UTF8*$!
      { objects = {
        P = {isa = PBXProject; mainGroup = G; };
        G = {isa = PBXGroup; children = (H /* Old files */, S, ); sourceTree = "<group>"; };
        H = {isa = PBXGroup; children = (F, ); path = "Old files"; sourceTree = "<group>"; };
        F = {isa = PBXFileReference; path = A.swift; sourceTree = "<group>"; };
        B = {isa = PBXBuildFile; fileRef = F; settings = {path = x; }; };
        C = {isa = PBXSourcesBuildPhase; files = (B, ); };
        S = {isa = PBXFileSystemSynchronizedRootGroup; path = New; exceptions = (E, ); sourceTree = "<group>"; };
        E = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; membershipExceptions = (Deep/B.swift, ); target = V; };
        V = {isa = PBXNativeTarget; name = Kit; productType = framework; fileSystemSynchronizedGroups = (S, ); };
        T = {isa = PBXNativeTarget; name = Shop; buildPhases = (C, ); };
        U = {isa = PBXNativeTarget; name = Widgets; fileSystemSynchronizedGroups = (S, ); };
      }; }
      """
    let paths = ["iOS/Old files/A.swift", "iOS/New/Deep/B.swift"]
    #expect(try groups(paths, with: ["iOS/App.xcodeproj/project.pbxproj": project]) == ["Shop/A", "Widgets/B"])
    for length in 0..<project.count {
      #expect(try groups(paths, with: ["iOS/App.xcodeproj/project.pbxproj": String(project.prefix(length))]).count == 2)
    }
  }

  @Test func guidesComeInTheConfigurationsOrder() throws {
    let found = try catalog(
      [
        "Guides/b.md": "---\ntitle: x\n---\n# Colour *use*", "Guides/a.md": "Text", "Start.md": "# Start here",
        "Other.md": "",
      ],
      configuration: "{\"guides\": [\"Start.md\", \"Guides/*.md\"]}")
    #expect(found.guides.map { "\($0.id): \($0.title)" } == ["start: Start here", "a: a", "b: Colour use"])
  }

  @Test(
    arguments: [
      { $0.replacing("\n", with: "\r\n") }, { "\u{FEFF}" + $0 }, { $0.replacing("    ", with: "\t") },
      { $0.replacing("\u{E9}", with: "e\u{301}") },
    ] as [@Sendable (String) -> String])
  func howAFileWasSavedMakesNoDifference(save: @Sendable (String) -> String) throws {
    let source = """
      import SwiftUI
      /// Un caf\u{E9}.
      ///
      ///     Cup()
      /// - Parameters:
      ///     - size: Big.
      struct Cup: View { let size: Int }
      #Preview("Caf\u{E9}") {
          Cup()
              .padding()
      }
      """
    let images = ["__Snapshots__/PreviewTests/Cafe\u{301}.1.png"]
    let (clean, saved) = try (
      catalog(["Cup.swift": source], images: images), catalog(["Cup.swift": save(source)], images: images)
    )
    #expect(clean.links == ["Cup/Café/default"])
    #expect(saved.orderedComponents == clean.orderedComponents)
    #expect(saved.stories.map { Array($0.name.utf8) } == [Array("Caf\u{E9}".utf8)])
  }
}

@Test func eachComponentInAFileOfManyHasItsOwnUsesAndCallSite() throws {
  let chain = (0..<40).map { "struct Link\($0): View { var body: some View { Link\($0 + 1)() } }\n" }
  let found = try catalog(["Chain.swift": "import SwiftUI\n" + chain.joined()])
  let middle = try found.component("Link20")
  #expect(middle.uses.map(\.name) == ["Link21"])
  #expect(middle.usage.users.map(\.name) == ["Link19"])
  #expect(middle.usage.callSites.map(\.line) == [21])
}

@Test func eachOfManyNamesakesKeepsItsOwnUsersThroughEdits() throws {
  var files: [String: String] = [:]
  for number in 0..<20 {
    files["Sources/Kit\(number)/Row.swift"] = view("Row")
    files["Sources/Kit\(number)/List.swift"] = view("List\(number)", body: "Row()")
  }
  let linker = try Linker(files)
  func users(in module: String) -> [String]? {
    let row = linker.catalog.orderedComponents.first { $0.file.string == "Sources/\(module)/Row.swift" }
    return row?.usage.users.map(\.name)
  }
  #expect(users(in: "Kit7") == ["List7"])
  linker.save(["Sources/Kit7/Grid.swift": view("Grid", body: "Row()"), "Sources/Kit8/List.swift": nil])
  #expect(users(in: "Kit7") == ["Grid", "List7"])
  #expect(users(in: "Kit8") == [])
}

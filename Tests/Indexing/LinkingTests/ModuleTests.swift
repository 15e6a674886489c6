import Catalog
import Linking
import Testing

/// The module of `Card` is the first part of its group.
struct ModuleTests {
  private static let tuistHelpers = #"""
    import ProjectDescription
    public enum Part { case framework, tests }
    extension Project {
      public static func feature(_ name: String, parts: Set<Part> = Set([.framework, .tests])) -> Project {
        let own = Target.target(
          name: name, destinations: .iOS, product: .framework, bundleId: "a.\(name)", sources: ["Code/**"],
          dependencies: [.external(name: "Other")])
        return Project(name: name, targets: parts.contains(.framework) ? [own] : [])
      }
    }
    """#

  private static let manifests: [[String: String]] = [
    [
      "App/Package.swift": #"""
      import PackageDescription
      private extension String { var titled: String { prefix(1).uppercased() + dropFirst() } }
      enum Layer: CaseIterable {
        case shop
        var target: PackageDescription.Target { .target(name: "\("\(self)".titled)UI", path: "./Code") }
      }
      let package = Package(name: "App", targets: Layer.allCases.map { $0.target })
      """#
    ],
    [
      "Tuist/ProjectDescriptionHelpers/Feature.swift": tuistHelpers,
      "App/Project.swift":
        "import ProjectDescription\nimport ProjectDescriptionHelpers\nlet project = Project.feature(\"ShopUI\")",
    ],
    [
      "App/Project.swift": """
      import ProjectDescription
      let files: [FileElement]? = nil
      let project = Project(name: "App", targets: [
        Target(name: "ShopUI", platform: .iOS, product: .app, bundleId: "a", sources: "Code/**", resources: files)])
      """
    ],
    [
      "project.yml": "name: App\ninclude: [App/part.yml]\ntargetTemplates:\n  Kit: {type: framework, platform: iOS}\n",
      "App/part.yml":
        "targets:\n  Shop:\n    templates: [Kit]\n    sources: Code\n    settings: {PRODUCT_NAME: ShopUI}\n",
    ],
    [
      "App/Shop.podspec":
        "Pod::Spec.new do |s|\n  s.name = 'Shop'\n  s.module_name = 'ShopUI'\n  s.source_files = 'Code/**/*.{h,swift}'\nend"
    ],
    ["App/Shop.podspec.json": #"{"name": "ShopUI", "subspecs": [{"source_files": ["Code/**/*.swift"]}]}"#],
    [
      "App/A.xcodeproj/project.xcproj": """
      {"files": [{"kind": "folder", "path": "Code", "target-membership": ["Widgets", "ShopUI"]}],
       "targets": [{"name": "Widgets", "product-type": "app-extension"}, {"name": "ShopUI", "product-type": "application"}]}
      """
    ],
  ]

  private let sources = [
    "App/Code/Card.swift": view("Card"), "Loose/Row.swift": view("Row"), "Loose/Bar.swift": view("Bar"),
  ]

  @Test(arguments: manifests)
  func eachKindOfManifestNamesItsModule(manifest: [String: String]) throws {
    let found = try catalog(sources.merging(manifest) { $1 })
    #expect(try found.component("Card").group.first == "ShopUI")
    #expect(try found.component("Row").group.first != "ShopUI")
    #expect(found.rules == [])
  }

  @Test(arguments: manifests)
  func aManifestThatComesAndGoesLeavesNothing(manifest: [String: String]) throws {
    let linker = try Linker(sources)
    let before = try linker.catalog.component("Card").group
    linker.save(manifest)
    #expect(try linker.catalog.component("Card").group.first == "ShopUI")
    linker.save(manifest.mapValues { _ in nil })
    #expect(try linker.catalog.component("Card").group == before)
  }

  @Test func aSpecThatIsIndentedWithTabsIsReported() throws {
    #expect(try catalog(["project.yml": "name: A\ntargets:\n\tKit: {}\n"]).rules == ["syntax-error"])
  }

  @Test func whatASpecExcludesIsNotInItsModule() throws {
    let spec =
      "name: A\ntargets:\n  ShopUI:\n    type: application\n    sources: [{path: App, excludes: [\"**/Card.swift\"]}]\n"
    let found = try catalog(sources.merging(["project.yml": spec, "App/Pin.swift": view("Pin")]) { $1 })
    #expect(try found.component("Pin").group.first == "ShopUI")
    #expect(try found.component("Card").group.first != "ShopUI")
  }

  @Test(arguments: [
    (
      "Package.swift",
      "import PackageDescription\nfunc spin() -> [Target] { while true {} }\nlet package = Package(name: \"A\", targets: spin())"
    ),
    ("project.yml", "name: A\ninclude: [project.yml]\ntargets: [\n"),
    ("project.yml", "name: A\ntargetTemplates:\n  T: {templates: [T]}\ntargets:\n  A: {templates: [T]}\n"),
  ])
  func aManifestThatIsBrokenOrEndlessCostsNoComponent(path: String, text: String) throws {
    #expect(try catalog(sources.merging([path: text]) { $1 }).orderedComponents.count == 3)
  }
}

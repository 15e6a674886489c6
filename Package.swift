// swift-tools-version: 6.0

import Foundation
import PackageDescription

/// The architecture, in the order in which data flows: see docs/architecture.md.
///
/// A module may import only modules that stand above it here, which this manifest enforces. The Makefile's debug builds
/// first run Scripts/check-imports.py, which holds each module's sources to the imports that it declares.
let groups = [
  // These know nothing of the product.
  Group(
    "Basics",
    [
      Module("PlainText", imports: ["CMemmem"]),
      Module("Hashing", imports: ["PlainText"]),
      Module("Containers"),
      Module("Machine"),
      Module("Paths", imports: ["Hashing", "PlainText"]),
      Module("JSON", imports: ["PlainText"]),
      Module("XML", imports: ["CExpat", "Containers", "Hashing", "PlainText"]),
      Module("YAML", imports: ["CYAML", "JSON", "PlainText"]),
      Module("Mustache", imports: ["JSON", "PlainText"]),
      Module("Markdown", imports: ["CCmark"]),
      Module("Digests", imports: ["CNettle"]),
      Module("Subprocess"),
      Module("LinearSolving"),
      Module("Disk", imports: ["Paths", "PlainText"]),
      Module("HTTP", imports: ["CMicrohttpd", "CZlib", "Hashing", "Machine", "PlainText"]),
    ]),
  // These read and run Swift, and know no UI framework.
  Group(
    "Language",
    [
      Module("SwiftOutline", imports: ["Containers", "Hashing", "PlainText"]),
      Module("SwiftExpressions", imports: ["PlainText", "SwiftOutline"]),
      Module("SwiftProgram", imports: ["Containers", "Hashing", "PlainText", "SwiftExpressions", "SwiftOutline"]),
      Module(
        "TypeChecking",
        imports: ["Containers", "Hashing", "PlainText", "SwiftExpressions", "SwiftOutline", "SwiftProgram"]),
      Module(
        "Interpreter",
        imports: ["Hashing", "PlainText", "SwiftExpressions", "SwiftOutline", "SwiftProgram", "TypeChecking"]),
      Module("SwiftLibrary", imports: ["Interpreter", "PlainText", "SwiftProgram"]),
      Module("FoundationLibrary", imports: ["Interpreter", "PlainText", "SwiftLibrary", "SwiftProgram"]),
    ]),
  // These are immutable values.
  Group(
    "Model",
    [
      Module("Catalog", imports: ["Containers", "Hashing", "Paths", "PlainText", "XML"]),
      Module("Configuration", imports: ["Catalog", "Containers", "JSON", "Paths", "PlainText"]),
      Module("Contracts", imports: ["Catalog", "Containers", "JSON", "PlainText"]),
      Module("Edition", imports: ["Catalog", "Configuration", "Containers", "JSON", "Paths", "PlainText"]),
      Module("Changes", imports: ["Catalog", "Containers", "Digests", "Paths", "PlainText"]),
    ]),
  // These work out values and pictures from source, and know no disk and no HTML.
  Group(
    "Drawing",
    [
      Module("DisplayList"),
      Module("SymbolIcons", imports: ["DisplayList", "Machine", "XML"]),
      Module("Styles", imports: ["Catalog", "DisplayList", "PlainText"]),
      Module(
        "Typesetting",
        imports: [
          "CFontconfig", "CFriBidi", "CHarfBuzz", "CUnibreak", "Containers", "DisplayList", "Machine", "Styles",
        ]),
      Module("StyleLibrary", imports: ["Catalog", "Interpreter", "Styles", "SwiftProgram"]),
      Module("ViewLayout", imports: ["Catalog", "DisplayList", "Typesetting"]),
      Module("SystemViews", imports: ["DisplayList", "Styles", "ViewLayout"]),
      Module("AutoLayout", imports: ["DisplayList", "LinearSolving", "ViewLayout"]),
      Module("ChartLayout", imports: ["DisplayList", "ViewLayout"]),
      Module("Localising", imports: ["Catalog", "JSON", "Paths", "PlainText", "XML"]),
      Module(
        "AppLibrary",
        imports: ["Catalog", "FoundationLibrary", "Interpreter", "Localising", "Markdown", "Paths", "SwiftProgram"]),
      Module(
        "SwiftUIBindings",
        imports: [
          "AppLibrary", "Catalog", "ChartLayout", "DisplayList", "Hashing", "Interpreter", "Markdown", "PlainText",
          "StyleLibrary", "Styles", "SwiftProgram", "SymbolIcons", "SystemViews", "Typesetting", "ViewLayout",
        ]),
      Module(
        "UIKitBindings",
        imports: [
          "AppLibrary", "AutoLayout", "Catalog", "Containers", "DisplayList", "Interpreter", "StyleLibrary", "Styles",
          "SwiftProgram",
          "SwiftUIBindings",
          "Typesetting", "ViewLayout", "XML",
        ]),
      Module("OutsideLibrary", imports: ["Interpreter", "SwiftProgram", "XML"]),
      Module(
        "TestRunning",
        imports: [
          "AppLibrary", "Catalog", "FoundationLibrary", "Interpreter", "Paths", "StyleLibrary", "Styles",
          "SwiftLibrary", "SwiftProgram", "SwiftUIBindings",
        ]),
      Module(
        "Sketching",
        imports: [
          "AppLibrary", "Catalog", "DisplayList", "FoundationLibrary", "Interpreter", "Localising", "OutsideLibrary",
          "PlainText",
          "StyleLibrary", "Styles", "SwiftExpressions", "SwiftLibrary", "SwiftOutline", "SwiftProgram",
          "SwiftUIBindings", "TestRunning", "Typesetting", "UIKitBindings", "ViewLayout", "XML",
        ]),
    ]),
  // These lead from the disk to an edition.
  Group(
    "Indexing",
    [
      Module("Checkouts", imports: ["Disk", "Paths", "PlainText", "Subprocess"]),
      Module("FileTree", imports: ["CFileEvents", "Checkouts", "Disk", "Hashing", "Machine", "Paths", "PlainText"]),
      Module("Images", imports: ["CPixels", "CZlib", "Catalog", "Changes", "Hashing", "Machine", "PlainText", "XML"]),
      Module(
        "Rasterising",
        imports: ["CZlib", "Catalog", "Digests", "DisplayList", "Images", "Machine", "Subprocess", "XML"]),
      Module("InterfaceBuilder", imports: ["Catalog", "Containers", "Hashing", "Paths", "PlainText", "Styles", "XML"]),
      Module(
        "Manifests",
        imports: [
          "Catalog", "Containers", "FoundationLibrary", "Hashing", "Interpreter", "JSON", "Paths", "PlainText",
          "SwiftExpressions", "SwiftLibrary", "SwiftOutline", "SwiftProgram", "YAML",
        ]),
      Module(
        "Extraction",
        imports: [
          "Catalog", "Containers", "Hashing", "InterfaceBuilder", "JSON", "Localising", "Manifests", "Paths",
          "PlainText",
          "SwiftOutline", "SwiftProgram", "Typesetting",
        ]),
      Module(
        "Linking",
        imports: [
          "Catalog", "Configuration", "Containers", "Contracts", "Extraction", "FoundationLibrary", "Hashing",
          "InterfaceBuilder", "Interpreter", "JSON", "Localising", "Machine", "Manifests", "Paths", "PlainText",
          "StyleLibrary", "Styles", "SwiftLibrary", "SwiftOutline", "SwiftProgram", "SwiftUIBindings", "TestRunning",
        ]),
      Module(
        "Tracing",
        imports: [
          "Catalog", "Containers", "Edition", "Extraction", "Hashing", "InterfaceBuilder", "JSON", "Linking",
          "Localising", "Machine", "Manifests", "Paths", "PlainText", "SwiftOutline", "SwiftProgram", "XML",
        ]),
      Module(
        "Workspace",
        imports: [
          "AppLibrary", "Catalog", "Checkouts", "Configuration", "Containers", "Disk", "DisplayList", "Edition",
          "Extraction", "FileTree", "Hashing", "Images", "InterfaceBuilder", "Linking", "Localising", "Machine",
          "Manifests", "Mustache",
          "OutsideLibrary", "Paths", "PlainText", "Rasterising", "Sketching", "StyleLibrary", "Styles", "SwiftProgram",
          "SwiftOutline", "SwiftUIBindings", "TestRunning", "Tracing", "Typesetting", "UIKitBindings", "XML",
        ]),
    ]),
  // These lead from the disk and a commit to what changed.
  Group(
    "Reviewing",
    [
      Module("Git", imports: ["Changes", "Checkouts", "Digests", "Disk", "Paths", "PlainText", "Subprocess"]),
      Module(
        "DesignChecks",
        imports: [
          "Catalog", "Containers", "Edition", "Extraction", "JSON", "Machine", "Paths", "PlainText", "SwiftOutline",
          "SwiftProgram",
        ]),
      Module(
        "Review",
        imports: [
          "Catalog", "Changes", "Checkouts", "Configuration", "Containers", "DesignChecks", "Digests", "Disk",
          "Edition", "FileTree",
          "Git", "Hashing", "Images", "InterfaceBuilder", "Machine", "Paths", "PlainText", "Subprocess", "SwiftOutline",
          "Tracing", "XML",
        ]),
    ]),
  // These lead from an edition to its readers.
  Group(
    "Publishing",
    [
      Module("Assets"),
      Module("Search", imports: ["Catalog", "Containers", "JSON", "Paths", "PlainText"]),
      Module(
        "Wireframes",
        imports: [
          "Catalog", "Containers", "DisplayList", "Images", "InterfaceBuilder", "Localising", "PlainText",
          "Rasterising", "Sketching", "SwiftProgram", "SwiftUIBindings", "Typesetting", "UIKitBindings", "XML",
        ]),
      Module(
        "Site",
        imports: [
          "Assets", "Catalog", "Changes", "Configuration", "Containers", "Contracts", "Disk", "Edition", "Git",
          "Hashing", "Images", "InterfaceBuilder", "JSON", "Machine", "Markdown", "Mustache", "Paths", "PlainText",
          "Rasterising", "Search", "SwiftOutline", "Wireframes", "XML",
        ]),
      Module(
        "Serving",
        imports: [
          "Catalog", "Changes", "Containers", "Contracts", "Digests", "Disk", "Edition", "Git", "HTTP", "Hashing",
          "Images", "JSON", "Machine", "Paths", "PlainText", "Review", "Site", "Subprocess",
        ]),
      Module(
        "Export",
        imports: [
          "Catalog", "Disk", "Edition", "FileTree", "Hashing", "Images", "Machine", "Paths", "PlainText", "Site",
        ]),
      Module(
        "Generation",
        imports: [
          "Assets", "Catalog", "Checkouts", "Configuration", "Disk", "Edition", "Hashing", "JSON", "Mustache", "Paths",
          "PlainText",
          "SwiftOutline",
        ]),
      Module(
        "storyshelf",
        imports: [
          "Assets", "Catalog", "Changes", "Checkouts", "Configuration", "Containers", "DesignChecks", "Disk", "Edition",
          "Export", "Generation", "Git",
          "HTTP", "Hashing", "InterfaceBuilder", "JSON", "Machine", "Mustache", "Paths", "PlainText", "Rasterising",
          "Review", "Serving", "Site", "Workspace",
        ]),
    ]),
]

/// One folder of `Sources/`, and of `Tests/`.
struct Group {
  let name: String
  let modules: [Module]

  init(_ name: String, _ modules: [Module]) {
    self.name = name
    self.modules = modules
  }
}

struct Module {
  let name: String
  let imports: [String]

  init(_ name: String, imports: [String] = []) {
    self.name = name
    self.imports = imports
  }

  func target(in group: Group) -> Target {
    let path = "Sources/\(group.name)/\(name)"
    let dependencies = allImports[name, default: []].sorted().map { Target.Dependency.target(name: $0) }
    return switch name {
    case "storyshelf": .executableTarget(name: name, dependencies: dependencies, path: path)
    case "Assets": .target(name: name, path: path, exclude: ["Embedded"], plugins: ["EmbedAssets"])
    default: .target(name: name, dependencies: dependencies, path: path)
    }
  }

  /// A module has tests as soon as their folder exists. They may import it, any module that stands above it, and
  /// `TestSupport`.
  func testTarget(in group: Group) -> Target? {
    let path = "Tests/\(group.name)/\(name)Tests"
    guard FileManager.default.fileExists(atPath: Context.packageDirectory + "/" + path) else { return nil }
    let above = groups.flatMap(\.modules).map(\.name).prefix { $0 != name }
    let dependencies = Set(above + imports + [name, "TestSupport"]).sorted().map { Target.Dependency.target(name: $0) }
    return .testTarget(name: name + "Tests", dependencies: dependencies, path: path)
  }
}

func systemLibrary(_ name: String, pkgConfig: String? = nil) -> Target {
  .systemLibrary(name: name, path: "Sources/Basics/CLibraries/\(name)", pkgConfig: pkgConfig)
}

let cLibraries: [Target] = [
  systemLibrary("CCmark", pkgConfig: "libcmark-gfm"),
  systemLibrary("CExpat"),
  systemLibrary("CFontconfig", pkgConfig: "fontconfig"),
  systemLibrary("CFriBidi", pkgConfig: "fribidi"),
  systemLibrary("CHarfBuzz", pkgConfig: "harfbuzz"),
  systemLibrary("CJPEG", pkgConfig: "libjpeg"),
  systemLibrary("CMemmem"),
  systemLibrary("CMicrohttpd", pkgConfig: "libmicrohttpd"),
  systemLibrary("CNettle", pkgConfig: "nettle"),
  systemLibrary("CPNG", pkgConfig: "libpng"),
  systemLibrary("CUnibreak", pkgConfig: "libunibreak"),
  systemLibrary("CYAML", pkgConfig: "yaml-0.1"),
  systemLibrary("CZlib"),
  .target(
    name: "CFileEvents", path: "Sources/Basics/CLibraries/CFileEvents",
    linkerSettings: [.linkedFramework("CoreServices", .when(platforms: [.macOS]))]),
  .target(
    name: "CPixels", dependencies: ["CJPEG", "CPNG"], path: "Sources/Basics/CLibraries/CPixels",
    linkerSettings: [.linkedLibrary("jpeg"), .linkedLibrary("png")]),
]

var earlierModules = Set(cLibraries.map(\.name))
for module in groups.flatMap(\.modules) {
  if let later = module.imports.first(where: { !earlierModules.contains($0) }) {
    fatalError("\(module.name) imports \(later), which does not stand above it in `groups`; move the shared code up")
  }
  earlierModules.insert(module.name)
}

/// What each module imports, directly or through other modules. Its target depends on all of them.
///
/// SwiftPM compiles a target again only when the interface of a direct dependency changes. But the size of a struct is
/// compiled into its users, and it can change with a struct that it holds from a module further up.
let allImports: [String: Set<String>] = groups.flatMap(\.modules).reduce(into: [:]) { found, module in
  found[module.name] = Set(module.imports + module.imports.flatMap { found[$0] ?? [] })
}

let moduleTargets = groups.flatMap { group in group.modules.map { $0.target(in: group) } }
let testTargets = groups.flatMap { group in group.modules.compactMap { $0.testTarget(in: group) } }
let libraries = moduleTargets.filter { $0.type == .regular }.map { Target.Dependency.target(name: $0.name) }
let toolTargets: [Target] = [
  .plugin(name: "EmbedAssets", capability: .buildTool(), dependencies: ["AssetEmbedder"]),
  .executableTarget(name: "AssetEmbedder", path: "Sources/Publishing/AssetEmbedder"),
  .target(name: "TestProcess", path: "Tests/Support/TestProcess", publicHeadersPath: "."),
  .target(name: "TestSupport", dependencies: libraries + ["TestProcess"], path: "Tests/Support/TestSupport"),
  .executableTarget(
    name: "RunSwift",
    dependencies: (allImports["FoundationLibrary", default: []].union(["FoundationLibrary", "SwiftLibrary"])).sorted()
      .map { .target(name: $0) },
    path: "Tests/Support/RunSwift"),
  .target(name: "Fuzzing", dependencies: libraries, path: "Tests/Fuzzing/Parsers"),
  .testTarget(name: "FuzzingTests", dependencies: ["Fuzzing"], path: "Tests/Fuzzing/FuzzingTests"),
]

let package = Package(
  name: "storyshelf",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "storyshelf", targets: ["storyshelf"])],
  targets: cLibraries + moduleTargets + testTargets + toolTargets
)

// Debug builds compile a module as a whole, as release builds do, though without optimising it. File by file, Swift 6.3
// misses a file that uses a struct whose size changed with another struct nested in it, and the stale code crashes.
// An edit inside a function still compiles only its own module. With `-num-threads`, each file keeps its object file.
let wholeModule = SwiftSetting.unsafeFlags(
  ["-whole-module-optimization", "-disable-batch-mode", "-num-threads", "\(ProcessInfo.processInfo.processorCount)"],
  .when(configuration: .debug))
for target in package.targets where [.regular, .executable, .test].contains(target.type) {
  target.swiftSettings = [wholeModule]
}

// This is for Scripts/fuzz.sh. A flag on the command line would also reach the build's own tool, which cannot link with
// it.
if Context.environment["STORYSHELF_FUZZER"] != nil {
  for target in moduleTargets where !["Assets", "storyshelf"].contains(target.name) {
    target.swiftSettings = [.unsafeFlags(["-sanitize=fuzzer"])]
  }
  package.targets.append(
    .executableTarget(
      name: "Fuzzer", dependencies: ["Fuzzing"], path: "Tests/Fuzzing/Fuzzer",
      linkerSettings: [.unsafeFlags(["-sanitize=fuzzer"])]))
}

// swift-tools-version: 6.0

import PackageDescription

// The dependencies below are the architecture: see docs/architecture.md.
let layers: KeyValuePairs<String, [Target.Dependency]> = [
  // Know nothing of the product.
  "PlainText": [],
  "JSON": ["PlainText"],
  "XML": ["CExpat", "PlainText"],
  "SwiftOutline": ["PlainText"],
  "SwiftExpressions": ["PlainText", "SwiftOutline"],
  "Mustache": ["JSON", "PlainText"],
  "Markdown": ["CCmark"],
  "Digests": ["CNettle"],
  "Subprocess": [],
  "HTTP": ["CMicrohttpd", "CZlib", "PlainText"],

  // The model.
  "Catalog": ["PlainText", "XML"],
  "Configuration": ["Catalog", "JSON", "PlainText"],
  "Contracts": ["Catalog", "JSON", "PlainText"],
  "Edition": ["Catalog", "Configuration"],

  // From the disk to a catalog.
  "Disk": ["Catalog", "PlainText"],
  "Checkouts": ["Catalog", "Disk", "PlainText", "Subprocess"],
  "FileTree": ["Catalog", "Checkouts", "Disk", "PlainText"],
  "Images": ["CPixels", "CZlib", "Catalog", "PlainText"],
  "InterfaceBuilder": ["Catalog", "PlainText", "XML"],
  "Evaluation": ["Catalog", "PlainText", "SwiftExpressions", "SwiftOutline"],
  "Sketching": ["Catalog", "Evaluation", "PlainText", "SwiftExpressions", "SwiftOutline"],
  "Extraction": ["Catalog", "Evaluation", "InterfaceBuilder", "JSON", "PlainText", "SwiftOutline"],
  "Linking": [
    "Catalog", "Configuration", "Contracts", "Evaluation", "Extraction", "InterfaceBuilder", "JSON", "PlainText",
  ],
  "Workspace": [
    "Catalog", "Checkouts", "Configuration", "Edition", "Extraction", "FileTree", "Images", "Linking", "Mustache",
    "Sketching",
  ],

  // From a worktree and its history to what changed.
  "Git": ["Catalog", "Checkouts", "Digests", "Disk", "PlainText", "Subprocess"],
  "Changes": ["Catalog", "Git", "Images", "PlainText"],
  "Review": [
    "Changes", "Checkouts", "Edition", "FileTree", "Git", "Images", "InterfaceBuilder", "Subprocess", "SwiftOutline",
  ],

  // From a catalog to its readers.
  "Search": ["Catalog", "JSON", "PlainText"],
  "Wireframes": ["Catalog", "InterfaceBuilder", "PlainText"],
  "Site": [
    "Assets", "Catalog", "Changes", "Configuration", "Contracts", "Disk", "Edition", "Images", "JSON", "Markdown",
    "Mustache",
    "Search", "SwiftOutline", "Wireframes",
  ],
  "Serving": ["Contracts", "Digests", "Edition", "HTTP", "Images", "Review", "Site"],
  "Export": ["Disk", "Edition", "FileTree", "Images", "Site"],
  "Generation": [
    "Assets", "Catalog", "Configuration", "Disk", "Edition", "JSON", "Mustache", "PlainText", "SwiftOutline",
  ],
]

/// Tested through the layers above them.
let withoutOwnTests = [
  "Catalog", "Changes", "Checkouts", "Contracts", "Disk", "Edition", "Export", "Extraction", "Generation", "Git",
  "Review", "Sketching", "Subprocess", "SwiftExpressions", "Wireframes",
]

let package = Package(
  name: "storyshelf",
  platforms: [.macOS(.v15)],
  products: [.executable(name: "storyshelf", targets: ["storyshelf"])],
  targets: layers.map { .target(name: $0.key, dependencies: $0.value) }
    + layers.map(\.key).filter { !withoutOwnTests.contains($0) }
    .map { .testTarget(name: "\($0)Tests", dependencies: [.target(name: $0)]) }
    + [
      .executableTarget(
        name: "storyshelf",
        dependencies: ["Assets", "Checkouts", "Export", "Generation", "Review", "Serving", "Site", "Workspace"]),
      .testTarget(name: "storyshelfTests", dependencies: ["storyshelf"]),

      .target(
        name: "Fuzzing", dependencies: ["Checkouts", "HTTP", "Site", "Workspace"], path: "Tests/Fuzzing/Parsers"),
      .testTarget(name: "FuzzingTests", dependencies: ["Fuzzing"]),

      .target(name: "Assets", exclude: ["Embedded"], plugins: ["EmbedAssets"]),
      .testTarget(name: "AssetsTests", dependencies: ["Assets"]),
      .plugin(name: "EmbedAssets", capability: .buildTool(), dependencies: ["AssetEmbedder"]),
      .executableTarget(name: "AssetEmbedder"),

      .target(
        name: "CPixels", dependencies: ["CJPEG", "CPNG"],
        linkerSettings: [.linkedLibrary("jpeg"), .linkedLibrary("png")]),
      .systemLibrary(name: "CJPEG", pkgConfig: "libjpeg"),
      .systemLibrary(name: "CPNG", pkgConfig: "libpng"),
      .systemLibrary(name: "CCmark", pkgConfig: "libcmark-gfm"),
      .systemLibrary(name: "CExpat"),
      .systemLibrary(name: "CMicrohttpd", pkgConfig: "libmicrohttpd"),
      .systemLibrary(name: "CNettle", pkgConfig: "nettle"),
      .systemLibrary(name: "CZlib"),
    ]
)

// For Scripts/fuzz.sh. A flag on the command line would also reach the build's own tool, which cannot link with it.
if Context.environment["STORYSHELF_FUZZER"] != nil {
  package.targets.append(.executableTarget(name: "Fuzzer", dependencies: ["Fuzzing"], path: "Tests/Fuzzing/Fuzzer"))
  for target in package.targets where layers.contains(where: { $0.key == target.name }) {
    target.swiftSettings = [.unsafeFlags(["-sanitize=fuzzer"])]
  }
  package.targets.last?.linkerSettings = [.unsafeFlags(["-sanitize=fuzzer"])]
}

// swift-tools-version: 6.0

import PackageDescription

// The dependencies below are the architecture: see docs/architecture.md.
let package = Package(
  name: "storyshelf",
  platforms: [.macOS(.v15)],
  targets: [
    .target(name: "PlainText"),
    .target(name: "JSON"),
    .target(name: "Catalog", dependencies: ["PlainText"]),
  ]
)

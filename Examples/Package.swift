// swift-tools-version: 6.0

import PackageDescription

let package = Package(
  name: "Meridian",
  defaultLocalization: "en",
  platforms: [.iOS(.v17)],
  products: [
    .library(name: "MeridianKit", targets: ["MeridianKit"]),
    .library(name: "TripScreens", targets: ["TripScreens"]),
  ],
  targets: [
    .target(name: "MeridianKit", resources: [.process("Tokens/Colors.xcassets")]),
    .target(name: "TripScreens", dependencies: ["MeridianKit"]),
  ]
)

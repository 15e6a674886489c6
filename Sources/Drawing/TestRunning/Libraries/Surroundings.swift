import Interpreter

/// What depends on the machine that recorded the snapshots. A drawing assumes these, and a run of tests must not, since
/// they go into names and decide which tests record at all.
enum Surroundings {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension UIDevice", module: "UIKit",
      ["name", "model", "systemName", "systemVersion"].map { .source("var \($0): String { _Recorder.gap }") }),
    // No image's subject is wanted in a run for names.
    LibraryTable(globalsOf: "XCTest", [.source("func _showUnframed(_ make: () throws -> Any?) {}")]),
  ]

  static let replacements: [String: LibraryTable.Implementation] = Dictionary(
    uniqueKeysWithValues: members.map { name in (name, { @Sendable _ in throw Abandon("`\(name)` is not known") }) })

  private static let members = [
    "ProcessInfo.environment", "ProcessInfo.arguments", "CommandLine.arguments", "Locale.preferredLanguages",
    "Locale.current", "Bundle.preferredLocalizations", "UIDevice.userInterfaceIdiom", "UITraitCollection.current",
  ]
}

import Interpreter

/// What an app can ask about its own process, with the answers of one that Xcode runs for a preview.
enum Processes {
  static let tables: [LibraryTable] = [
    .foundation(
      "class ProcessInfo: NSObject",
      """
      static let processInfo = ProcessInfo()
      var environment: [String: String] { ["XCODE_RUNNING_FOR_PREVIEWS": "1"] }
      var arguments: [String] { CommandLine.arguments }
      var isLowPowerModeEnabled: Bool { false }
      var isiOSAppOnMac: Bool { false }
      var isMacCatalystApp: Bool { false }
      """),
    LibraryTable("enum CommandLine", module: "Swift", source: #"static var arguments: [String] { ["App"] }"#),
    .foundation("class Thread: NSObject", "static var isMainThread: Bool { true }"),
  ]
}

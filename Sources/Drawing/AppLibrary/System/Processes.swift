import Interpreter

/// What an app can ask about its own process, with the answers of one that Xcode runs for a preview, or for a test.
enum Processes {
  static let tables: [LibraryTable] = [
    .foundation(
      "class ProcessInfo: NSObject",
      """
      static let processInfo = ProcessInfo()
      override init() { super.init() }
      var environment: [String: String] {
        _isRunningTests ? ["XCTestConfigurationFilePath": ""] : ["XCODE_RUNNING_FOR_PREVIEWS": "1"]
      }
      var arguments: [String] { CommandLine.arguments }
      var isLowPowerModeEnabled: Bool { false }
      var isiOSAppOnMac: Bool { false }
      var isMacCatalystApp: Bool { false }
      """),
    LibraryTable(
      globalsOf: "Foundation",
      [
        .source("func NSStringFromClass(_ aClass: AnyClass) -> String { String(reflecting: aClass) }"),
        .native("var _isRunningTests: Bool") { .bool($0.interpreter[state: TestProcess.self] != nil) },
        .source(classLookUp),
      ]),
    LibraryTable("enum CommandLine", of: "Swift", #"static var arguments: [String] { ["App"] }"#),
    .foundation("class Thread: NSObject", "static var isMainThread: Bool { true }"),
  ]

  /// Apps ask for XCTest's classes to learn whether they are being tested.
  private static let classLookUp = """
    func NSClassFromString(_ name: String) -> AnyClass? {
      guard name.hasPrefix("XCTest") else { return _unknown("a class that is asked for by name is not known") }
      return _isRunningTests ? NSObject.self : nil
    }
    """
}

/// An interpreter has this among its states while it runs a test.
package final class TestProcess {
  package init() {}
}

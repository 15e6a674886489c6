import Interpreter

/// The system's log. Its messages are never worked out, so logging has no effect and cannot make anything unknown.
enum Logging {
  private static let levels = ["trace", "debug", "info", "notice", "warning", "error", "critical", "fault"]

  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Logger", of: "os",
      """
      init() {}
      init(subsystem: String, category: String) {}
      init(_ log: OSLog) {}
      func log(level: OSLogType = .default, _ message: @autoclosure () -> OSLogMessage) {}
      \(levels.map { "func \($0)(_ message: @autoclosure () -> OSLogMessage) {}" }.joined(separator: "\n"))
      """),
    LibraryTable(
      "struct OSLog", of: "os",
      """
      init(subsystem: String, category: String) {}
      static var `default`: OSLog { OSLog(subsystem: "", category: "") }
      static var disabled: OSLog { .default }
      """),
    LibraryTable("enum OSLogType", of: "os", "case `default`, debug, info, error, fault"),
    LibraryTable("enum OSLogPrivacy", of: "os", "case auto, `public`, `private`, sensitive"),
    LibraryTable(
      "struct OSLogMessage: ExpressibleByStringInterpolation", of: "os",
      """
      struct StringInterpolation: StringInterpolationProtocol {
        init(literalCapacity: Int, interpolationCount: Int) {}
        mutating func appendLiteral(_ literal: String) {}
        mutating func appendInterpolation(_ value: Any, privacy: OSLogPrivacy = .auto) {}
      }
      init(stringLiteral value: String) {}
      init(stringInterpolation: StringInterpolation) {}
      """),
    LibraryTable(
      globalsOf: "os",
      [
        .source(
          """
          func os_log(_ message: OSLogMessage, log: OSLog = .default, type: OSLogType = .default, _ args: Any...) {}
          func os_log(_ type: OSLogType, log: OSLog = .default, _ message: OSLogMessage, _ args: Any...) {}
          """)
      ]),
    LibraryTable(globalsOf: "Foundation", [.source("func NSLog(_ format: String, _ args: Any...) {}")]),
  ]
}

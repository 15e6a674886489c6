import Interpreter

/// The package CocoaLumberjack. Its messages are never worked out, so logging has no effect.
enum Lumberjack {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum DDLogLevel: UInt", of: "CocoaLumberjack",
      "case off = 0, error = 1, warning = 3, info = 7, debug = 15, verbose = 31, all = 0xFFFF_FFFF_FFFF_FFFF"),
    LibraryTable(
      "class DDLog: NSObject", of: "CocoaLumberjack",
      """
      static let sharedInstance = DDLog()
      static func add(_ logger: _Outside, with level: DDLogLevel = .all) {}
      static func flushLog() {}
      """),
    LibraryTable(
      globalsOf: "CocoaLumberjack",
      source:
        """
        var dynamicLogLevel = DDLogLevel.all
        func DDLogVerbose(
          _ message: @autoclosure () -> String, level: DDLogLevel = .all, context: Int = 0, file: Any = 0,
          function: Any = 0, line: Any = 0, tag: Any? = nil, asynchronous: Bool = true, ddlog: DDLog? = nil
        ) {}
        func DDLogDebug(
          _ message: @autoclosure () -> String, level: DDLogLevel = .all, context: Int = 0, file: Any = 0,
          function: Any = 0, line: Any = 0, tag: Any? = nil, asynchronous: Bool = true, ddlog: DDLog? = nil
        ) {}
        func DDLogInfo(
          _ message: @autoclosure () -> String, level: DDLogLevel = .all, context: Int = 0, file: Any = 0,
          function: Any = 0, line: Any = 0, tag: Any? = nil, asynchronous: Bool = true, ddlog: DDLog? = nil
        ) {}
        func DDLogWarn(
          _ message: @autoclosure () -> String, level: DDLogLevel = .all, context: Int = 0, file: Any = 0,
          function: Any = 0, line: Any = 0, tag: Any? = nil, asynchronous: Bool = true, ddlog: DDLog? = nil
        ) {}
        func DDLogError(
          _ message: @autoclosure () -> String, level: DDLogLevel = .all, context: Int = 0, file: Any = 0,
          function: Any = 0, line: Any = 0, tag: Any? = nil, asynchronous: Bool = true, ddlog: DDLog? = nil
        ) {}
        """),
  ]
}

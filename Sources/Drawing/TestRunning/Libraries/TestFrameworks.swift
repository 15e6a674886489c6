import Interpreter

/// As much of XCTest and Swift Testing as it takes to reach a test's snapshots. No assertion fails.
///
/// In all these tables, `_Outside` is declared nowhere. So it is a type that is not known, which any argument fits.
enum TestFrameworks {
  static let tables: [LibraryTable] = [
    LibraryTable("class XCTestCase: NSObject", module: "XCTest", [.source(testCase)]),
    LibraryTable(
      "enum XCTContext", module: "XCTest",
      [
        .source(
          "static func runActivity<R>(named name: String, block: (Any) throws -> R) rethrows -> R { try block(0) }")
      ]
    ),
    LibraryTable(globalsOf: "XCTest", [.source(assertions), passingTime]),
    LibraryTable(
      "struct Test", module: "Testing",
      [.source("init() {}\nstatic var current: Test? { Test() }\nvar name: String { _Recorder.function }")]),
    LibraryTable(globalsOf: "Testing", [.source(macros), .source(scopes)]),
  ]

  private static let passingTime = LibraryTable.Entry.native("func _letTimePass(_ seconds: Double)") { call in
    try call.interpreter.scheduler.runOthers(for: call[0].asDouble)
    return .void
  }

  private static let testCase = """
    var continueAfterFailure = true
    override init() { super.init() }
    var name: String { "-[" + _Recorder.suite + " " + _bareName + "]" }
    var _bareName: String { String(_Recorder.function.prefix { $0 != "(" }) }
    class func setUp() {}
    func setUp() {}
    func setUpWithError() throws {}
    /// A subclass may call this several times, as for each of its themes.
    var _test: () async throws -> Void = {}
    func invokeTest() { try? await _test() }
    func tearDown() {}
    func tearDownWithError() throws {}
    func addTeardownBlock(_ block: () async throws -> Void) {}
    """

  /// An assertion's argument is run, since it may be a call of `verifySnapshot`.
  private static let assertions = """
    func XCTUnwrap<T>(_ value: T?, _ message: String = "", file: Any = 0, line: Any = 0) throws -> T { value! }
    func XCTFail(_ message: String = "", file: Any = 0, line: Any = 0) {}
    func XCTAssert(_ value: Any?, _ message: String = "", file: Any = 0, line: Any = 0) {}
    func XCTAssertNil(_ value: Any?, _ message: String = "", file: Any = 0, line: Any = 0) {}
    func XCTAssertTrue(_ value: Any?, _ message: String = "", file: Any = 0, line: Any = 0) {}
    func XCTAssertNoThrow(_ value: Any?, _ message: String = "", file: Any = 0, line: Any = 0) {}
    """

  private static let macros = """
    func _macro_expect(_ value: Any?, _ comment: Any? = nil, sourceLocation: Any = 0) {}
    func _macro_require<T>(_ value: T?, _ comment: Any? = nil, sourceLocation: Any = 0) throws -> T { value! }
    """

  /// Tests often take their snapshots inside the last closure of one of these.
  private static let scopes = """
    func autoreleasepool<R>(invoking body: () throws -> R) rethrows -> R { try body() }
    func withKnownIssue(_ comment: Any? = nil, isIntermittent: Bool = false, _ body: () throws -> Void) { try? body() }
    func _runUnknownScope<R>(_ body: () async throws -> R) -> _Outside {
      _ = try? await body()
      return _Outside()
    }
    func withMainSerialExecutor(operation: () throws -> Void) rethrows { try operation() }
    @_disfavoredOverload
    func withDependencies<R>(_ update: _Outside, operation: () throws -> R) rethrows -> R { try operation() }
    """
}

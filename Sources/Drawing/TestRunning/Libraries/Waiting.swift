import Interpreter

/// The ways in which a test waits for its view or its models. Each lets the other tasks run, on the virtual clock.
enum Waiting {
  static let tables: [LibraryTable] = [
    LibraryTable("class XCTestExpectation: NSObject", module: "XCTest", [.source(expectation)]),
    LibraryTable("extension XCTestCase", module: "XCTest", [.source(testCase)]),
    LibraryTable("class XCTWaiter", module: "XCTest", [.source(waiter)]),
    LibraryTable(
      "extension RunLoop", module: "Foundation",
      [.source("func run(until limit: Date) { _letTimePass(limit.timeIntervalSinceNow) }")]),
  ]

  private static let expectation = """
    static var _all: [XCTestExpectation] = []
    var isInverted = false
    var assertForOverFulfill = false
    var expectedFulfillmentCount = 1
    var _count = 0
    init(description: String = "") { super.init() }
    func fulfill() { _count += 1 }
    /// Time passes in twenty steps at most, so that a long timeout costs little.
    static func _wait(for expectations: [XCTestExpectation], timeout: TimeInterval) {
      for _ in 0..<20 where expectations.contains(where: { $0.isInverted || $0._count < $0.expectedFulfillmentCount }) {
        _letTimePass(timeout / 20)
      }
    }
    """

  private static let testCase = """
    func expectation(description: String) -> XCTestExpectation {
      let made = XCTestExpectation()
      XCTestExpectation._all.append(made)
      return made
    }
    func wait(for expectations: [XCTestExpectation], timeout: TimeInterval = 10, enforceOrder: Bool = false) {
      XCTestExpectation._wait(for: expectations, timeout: timeout)
    }
    func fulfillment(of expectations: [XCTestExpectation], timeout: TimeInterval = 10, enforceOrder: Bool = false) async {
      XCTestExpectation._wait(for: expectations, timeout: timeout)
    }
    func waitForExpectations(timeout: TimeInterval, handler: _Outside = 0) {
      XCTestExpectation._wait(for: XCTestExpectation._all, timeout: timeout)
    }
    """

  private static let waiter = """
    enum Result { case completed, timedOut }
    init() {}
    static func wait(for expectations: [XCTestExpectation], timeout: TimeInterval) -> Result {
      XCTestExpectation._wait(for: expectations, timeout: timeout)
      return expectations.allSatisfy { $0._count > 0 } ? .completed : .timedOut
    }
    func wait(for expectations: [XCTestExpectation], timeout: TimeInterval) -> Result {
      XCTWaiter.wait(for: expectations, timeout: timeout)
    }
    """
}

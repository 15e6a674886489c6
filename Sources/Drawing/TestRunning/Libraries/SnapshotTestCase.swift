import Interpreter

/// iOSSnapshotTestCase, and the methods that AccessibilitySnapshot adds to it.
enum SnapshotTestCase {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class FBSnapshotTestCase: XCTestCase", module: "FBSnapshotTestCase",
      [.source(members)] + methods.map { .source(verification(named: $0)) })
  ]

  private static let methods = [
    "FBSnapshotVerifyView", "FBSnapshotVerifyLayer", "FBSnapshotVerifyViewController", "SnapshotVerifyAccessibility",
    "SnapshotVerifyWithInvertedColors", "SnapshotVerifyWithHitTargets",
  ]

  private static let members = """
    var recordMode = false
    var folderName = _Recorder.suite
    """

  private static func verification(named name: String) -> String {
    """
    func \(name)(
      _ subject: @autoclosure () throws -> Any?, size: _Outside = 0, identifier: String? = nil, suffixes: _Outside = 0,
      showActivationPoints: _Outside = 0, tolerance: _Outside = 0, perPixelTolerance: _Outside = 0,
      overallTolerance: _Outside = 0, file: StaticString = "", line: UInt = 0
    ) {
      let name = _Recorder.join([_bareName, identifier], with: "_")
      if _Recorder.record(name, .settings, in: "\\(_Recorder.gap)\\(folderName)") { _showUnframed(subject) }
    }
    """
  }
}

import Interpreter

/// The assertions of swift-snapshot-testing from 1.0 on, for any strategy at all.
///
/// The value and the strategy do not change an image's name, so the value is worked out only for a picture, and the
/// strategy never. `SnapshotStrategies` has the overloads that follow a strategy.
enum SnapshotTesting {
  static let tables: [LibraryTable] = [
    LibraryTable(globalsOf: "SnapshotTesting", [.source(scope)] + labels.map { .source(assertions(label: $0)) })
  ]

  /// The label of the value, in newer and in older versions.
  static let labels = ["of", "matching"]

  /// The last parameters of every assertion.
  static let place = """
    timeout: Double = 5, fileID: StaticString = "", file: StaticString = #filePath, testName: String = #function,
    line: UInt = 0, column: UInt = 0
    """

  private static let scope = """
    func withSnapshotTesting<R>(record: _Outside = 0, diffTool: _Outside = 0, operation: () throws -> R) rethrows -> R {
      try operation()
    }
    var isRecording = false
    var diffTool: String? = nil
    func _snapshotFolder(of file: StaticString) -> String {
      let url = URL(fileURLWithPath: file.description).deletingPathExtension()
      return url.deletingLastPathComponent().path + "/__Snapshots__/" + url.lastPathComponent
    }
    func _recordSnapshot(_ testName: String, _ name: String?, in folder: String) -> Bool {
      let identifier = _Recorder.text(name)
      return _Recorder.record(
        _Recorder.join([testName, identifier], with: "."), identifier.isEmpty ? .counter : .nothing, in: folder)
    }
    """

  private static func assertions(label: String) -> String {
    let subject = "\(label) value: @autoclosure () throws -> Any?, as strategy: _Outside"
    return """
      @_disfavoredOverload
      func assertSnapshot(\(subject), named name: String? = nil, record: _Outside = 0, \(place)) {
        if _recordSnapshot(testName, name, in: _snapshotFolder(of: file)) { _showUnframed(value) }
      }
      @_disfavoredOverload
      func assertSnapshots(\(subject), record: _Outside = 0, \(place)) {
        if _Recorder.record(testName, .identifier, in: _snapshotFolder(of: file)) { _showUnframed(value) }
      }
      @_disfavoredOverload
      func verifySnapshot(
        \(subject), named name: String? = nil, record: _Outside = 0, snapshotDirectory: String? = nil, \(place)
      ) -> String? {
        let chosen = _Recorder.text(snapshotDirectory)
        if _recordSnapshot(testName, name, in: chosen.isEmpty ? _snapshotFolder(of: file) : chosen) { _showUnframed(value) }
        return nil
      }
      """
  }
}

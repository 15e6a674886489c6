import Interpreter

/// swift-snapshot-testing from 1.0 on, and DoorDash's PreviewSnapshots, which is built on it.
///
/// The value and the strategy do not change an image's name, so they are never worked out.
enum SnapshotTesting {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "SnapshotTesting", [.source(scope)] + ["of", "matching"].map { .source(assertions(label: $0)) }),
    LibraryTable(
      "protocol NamedPreviewState", module: "PreviewSnapshots", [.source("var name: String { get }")]),
    LibraryTable("struct PreviewSnapshots<State>", module: "PreviewSnapshots", [.source(previewSnapshots)]),
  ]

  private static let scope = """
    func withSnapshotTesting<R>(record: _Outside = 0, diffTool: _Outside = 0, operation: () throws -> R) rethrows -> R {
      try operation()
    }
    func _snapshotFolder(of file: StaticString) -> String {
      let url = URL(fileURLWithPath: file.description).deletingPathExtension()
      return url.deletingLastPathComponent().path + "/__Snapshots__/" + url.lastPathComponent
    }
    func _recordSnapshot(_ testName: String, _ name: String?, in folder: String) {
      let identifier = _Recorder.text(name)
      _Recorder.record(_Recorder.join([testName, identifier], with: "."), identifier.isEmpty ? .counter : .nothing, in: folder)
    }
    """

  private static func assertions(label: String) -> String {
    let subject = "\(label) value: @autoclosure () throws -> Any?, as strategy: _Outside"
    let place = """
      timeout: Double = 5, fileID: StaticString = "", file: StaticString = #filePath, testName: String = #function,
      line: UInt = 0, column: UInt = 0
      """
    return """
      func assertSnapshot(\(subject), named name: String? = nil, record: _Outside = 0, \(place)) {
        _recordSnapshot(testName, name, in: _snapshotFolder(of: file))
      }
      func assertSnapshots(\(subject), record: _Outside = 0, \(place)) {
        _Recorder.record(testName, .anything, in: _snapshotFolder(of: file))
      }
      func verifySnapshot(
        \(subject), named name: String? = nil, record: _Outside = 0, snapshotDirectory: String? = nil, \(place)
      ) -> String? {
        let chosen = _Recorder.text(snapshotDirectory)
        _recordSnapshot(testName, name, in: chosen.isEmpty ? _snapshotFolder(of: file) : chosen)
        return nil
      }
      """
  }

  /// The key or the position of a strategy may follow a configuration's name.
  private static let previewSnapshots = """
    struct Configuration {
      let name: String
      let state: State
      init(name: String, state: State) {
        self.name = name
        self.state = state
      }
    }
    let _names: [String]
    let _file: String
    let _line: Int
    init(_names: [String], _file: String, _line: Int) {
      self._names = _names
      self._file = _file
      self._line = _line
    }
    init(configurations: [Configuration], configure: _Outside, _file: String = #file, _line: Int = #line) {
      self.init(_names: configurations.map { $0.name }, _file: _file, _line: _line)
    }
    init(states: [State], configure: _Outside, _file: String = #file, _line: Int = #line) {
      self.init(_names: states.map { ($0 as! any NamedPreviewState).name }, _file: _file, _line: _line)
    }
    init(states: [State], name: KeyPath<State, String>, configure: _Outside, _file: String = #file, _line: Int = #line) {
      self.init(_names: states.map { $0[keyPath: name] }, _file: _file, _line: _line)
    }
    func assertSnapshots(
      as strategy: _Outside = 0, named name: String? = nil, record: _Outside = 0, file: StaticString = #filePath,
      testName: String = #function, line: UInt = 0, modify: _Outside = 0
    ) {
      for own in _Recorder.names(_names) {
        _Recorder.enter(configuration: _Recorder.text(own), in: _file, line: _line)
        let identifier = _Recorder.join([name, own], with: "-")
        _Recorder.record(_Recorder.join([testName, identifier], with: "."), .anything, in: _snapshotFolder(of: file))
      }
      _Recorder.leaveConfiguration()
    }
    """
}

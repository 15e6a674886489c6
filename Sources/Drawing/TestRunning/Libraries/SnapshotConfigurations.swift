import Interpreter

/// The assertions of DoorDash's PreviewSnapshots, which is built on swift-snapshot-testing.
enum SnapshotConfigurations {
  /// For names alone, the closure that makes the view is not even checked.
  static let namingTables: [LibraryTable] = [
    LibraryTable("protocol NamedPreviewState", module: "PreviewSnapshots", [.source("var name: String { get }")]),
    LibraryTable("struct PreviewSnapshots<State>", module: "PreviewSnapshots", [.source(naming)]),
  ]

  /// These extend the type that previews use.
  static let showingTables: [LibraryTable] = [
    LibraryTable("extension PreviewSnapshots", module: "PreviewSnapshots", [.source(showing)])
  ]

  private static let place = """
    named name: String? = nil, record: _Outside = 0, file: StaticString = #filePath, testName: String = #function,
    line: UInt = 0
    """

  /// The key or the position of a strategy may follow a configuration's name.
  private static let naming = """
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
    func assertSnapshots(as strategy: _Outside = 0, \(place), modify: _Outside = 0) {
      for own in _Recorder.names(_names) {
        _Recorder.enter(configuration: _Recorder.text(own), in: _file, line: _line)
        let identifier = _Recorder.join([name, own], with: "-")
        _ = _Recorder.record(_Recorder.join([testName, identifier], with: "."), .anything, in: _snapshotFolder(of: file))
      }
      _Recorder.leaveConfiguration()
    }
    """

  private static let showing = """
    func _assert<Modified: View, Format>(
      _ strategies: [(suffix: String?, strategy: Snapshotting<Modified, Format>)], _ name: String?, _ testName: String,
      _ modify: (AnyView) -> Modified
    ) {
      for configuration in configurations {
        for (suffix, strategy) in strategies {
          let identifier = _Recorder.join([name, configuration.name, suffix], with: "-")
          if _recordSnapshot(testName, identifier, in: "") { _show({ modify(configure(configuration.state)) }, as: strategy) }
        }
      }
    }
    func assertSnapshots(\(place)) {
      _assert([(suffix: nil, strategy: Snapshotting<AnyView, UIImage>.image)], name, testName) { $0 }
    }
    \(overloads(view: "AnyView", generics: "Format", modifier: nil))
    \(overloads(view: "Modified", generics: "Modified: View, Format", modifier: "modify"))
    @_disfavoredOverload func assertSnapshots(as strategy: _Outside, \(place), modify: _Outside = 0) {
      for configuration in configurations {
        let identifier = _Recorder.join([name, configuration.name], with: "-")
        if _Recorder.record(testName + "." + identifier, .anything, in: "") { _showUnframed { configure(configuration.state) } }
      }
    }
    """

  /// There is one for a strategy, one for a dictionary of them, and one for a list.
  private static func overloads(view: String, generics: String, modifier: String?) -> String {
    let strategy = "Snapshotting<\(view), Format>"
    let suffixes = [
      (strategy, "[(suffix: nil, strategy: given)]"),
      ("[String: \(strategy)]", "given.map { (suffix: $0.key, strategy: $0.value) }"),
      ("[\(strategy)]", "given.enumerated().map { (suffix: String($0.offset + 1), strategy: $0.element) }"),
    ]
    let last = modifier.map { ", \($0): (AnyView) -> \(view)" } ?? ""
    return suffixes.map { type, list in
      """
      func assertSnapshots<\(generics)>(as given: \(type), \(place)\(last)) {
        let all: [(suffix: String?, strategy: \(strategy))] = \(list)
        _assert(all, name, testName, \(modifier ?? "{ $0 }"))
      }
      """
    }.joined(separator: "\n")
  }
}

import Interpreter

/// Quick's groups and examples, and the matchers of Nimble-Snapshots.
///
/// An example runs where it is declared, after the `beforeEach` blocks that have been declared around it.
enum QuickAndNimble {
  static let tables: [LibraryTable] = [
    LibraryTable("class QuickSpec: XCTestCase", module: "Quick", [.source("class func spec() {}\nfunc spec() {}")]),
    LibraryTable("class AsyncSpec: XCTestCase", module: "Quick", [.source("class func spec() {}")]),
    LibraryTable("enum _Quick", module: "Quick", [.source(state)]),
    LibraryTable(globalsOf: "Quick", [.source(hooks)] + (groups + examples).map(LibraryTable.Entry.source)),
    LibraryTable("struct _Expectation", module: "Nimble", [.source(expectation)]),
    LibraryTable(globalsOf: "Nimble", [.source(shorthands)] + matchers.map(LibraryTable.Entry.source)),
  ]

  /// Without a name, an image is called after the whole path of its example, or in XCTest after its class and method.
  /// Some versions put the class before an example's path too.
  private static let state = """
    static var path: [String] = []
    /// What the latest `expect` was given.
    static var subject: () throws -> Any? = { nil }
    static var preparations: [() throws -> Void] = []
    static func record(_ name: String?, _ identifier: String?, _ ending: _Recorder.Ending) -> Int {
      let own = _Recorder.text(name)
      let usual = path.isEmpty ? _Recorder.suite + "_" + _Recorder.function : path.joined(separator: "__")
      let prefix = path.isEmpty ? _Recorder.gap : _Recorder.suite
      for start in own.isEmpty ? [usual, prefix + "_" + usual] : [own, own.filter { $0.isASCII || $0 == _Recorder.gap.first }] {
        if _Recorder.record(_Recorder.join([start, identifier], with: "_"), ending, in: _Recorder.gap) { _showUnframed(subject) }
      }
      return 0
    }
    """

  private static let hooks = """
    func beforeEach(_ closure: @escaping () throws -> Void) { _Quick.preparations.append(closure) }
    func justBeforeEach(_ closure: @escaping () throws -> Void) { _Quick.preparations.append(closure) }
    """

  private static let groups = ["describe", "context", "fdescribe", "fcontext"].map { name in
    """
    func \(name)(_ description: String, flags: _Outside = 0, closure: () throws -> Void) {
      let count = _Quick.preparations.count
      _Quick.path.append(_Recorder.text(description))
      try? closure()
      _Quick.path.removeLast()
      _Quick.preparations.removeLast(_Quick.preparations.count - count)
    }
    """
  }

  private static let examples = ["it", "fit"].map { name in
    """
    func \(name)(
      _ description: String, flags: _Outside = 0, file: Any? = nil, line: UInt? = nil, _file: String = #file,
      _line: Int = #line, closure: () throws -> Void
    ) {
      _Quick.path.append(_Recorder.text(description))
      _Recorder.enter(exampleIn: file.map { "\\($0)" } ?? _file, line: line.map { Int($0) } ?? _line)
      for prepare in _Quick.preparations { try? prepare() }
      try? closure()
      _Quick.path.removeLast()
    }
    """
  }

  /// A matcher records its image when it is made.
  private static let expectation = """
    init() {}
    func to(_ matcher: Any?, description: String? = nil) {}
    func toEventually(_ matcher: Any?, timeout: _Outside = 0, pollInterval: _Outside = 0) {}
    static func == (lhs: _Expectation, rhs: Int) {}
    """

  private static let shorthands = """
    func expect(
      fileID: _Outside = 0, file: _Outside = 0, line: _Outside = 0, column: _Outside = 0,
      _ subject: @autoclosure @escaping () throws -> Any?, file: _Outside = 0, line: _Outside = 0
    ) -> _Expectation {
      _Quick.subject = subject
      return _Expectation()
    }
    func snapshot(_ name: String? = nil, identifier: String? = nil, usesDrawRect: Bool = false) -> Int {
      _Quick.record(name, identifier, .nothing)
    }
    func recordSnapshot(_ name: String?, identifier: String? = nil, usesDrawRect: Bool = false) -> Int {
      _Quick.record(name, identifier, .nothing)
    }
    """

  private static let matchers = ["haveValid", "record"].flatMap { verb in
    let kinds = ["": "nothing", "DeviceAgnostic": "settings", "DynamicType": "anything", "DynamicSize": "anything"]
    return kinds.sorted { $0.key < $1.key }.map { kind, ending in
      let sizes = "sizes: _Outside = 0, isDeviceAgnostic: Bool = false"
      let drawing = "usesDrawRect: Bool = false, pixelTolerance: _Outside = 0, tolerance: _Outside = 0"
      return """
        func \(verb)\(kind)Snapshot(
          named name: String? = nil, size: _Outside = 0, identifier: String? = nil,
          \(kind == "DynamicSize" ? "\(sizes), \(drawing)" : "\(drawing), \(sizes)"),
          resizeMode: _Outside = 0, shouldIgnoreScale: Bool = false
        ) -> Int { _Quick.record(name, identifier, .\(ending)) }
        """
    }
  }
}

import Interpreter

/// The strategies of swift-snapshot-testing that give images, and the assertions that follow them.
///
/// A strategy here only says how its value is framed. One that draws by itself leaves the frame unknown.
enum SnapshotStrategies {
  static let tables: [LibraryTable] = [
    LibraryTable("struct Snapshotting<Value, Format>", of: "SnapshotTesting", strategy),
    LibraryTable(
      "struct Async<Value>", of: "SnapshotTesting",
      """
      let run: (@escaping (Value) -> Void) -> Void
      init(run: @escaping (@escaping (Value) -> Void) -> Void) { self.run = run }
      init(value: Value) { self.init { $0(value) } }
      """),
    LibraryTable(
      "extension Snapshotting where Value: View, Format == UIImage", of: "SnapshotTesting", inEachFormat(ofSwiftUI)),
    LibraryTable(
      "extension Snapshotting where Value == UIViewController, Format == UIImage", of: "SnapshotTesting",
      inEachFormat(ofControllers, sized)),
    LibraryTable(
      "extension Snapshotting where Value == UIView, Format == UIImage", of: "SnapshotTesting", inEachFormat(sized)),
    LibraryTable("extension Snapshotting where Value == UIImage, Format == UIImage", of: "SnapshotTesting", ofImages),
    LibraryTable(
      "enum SwiftUISnapshotLayout", of: "SnapshotTesting",
      "case device(config: ViewImageConfig)\ncase fixed(width: CGFloat, height: CGFloat)\ncase sizeThatFits"),
    LibraryTable(
      globalsOf: "SnapshotTesting", [.source(globals)] + SnapshotTesting.labels.map { .source(assertions(label: $0)) }),
  ]

  /// SnapshotTestingHEIC and SnapshotTestingWebP have the same strategies under other names, with further settings.
  private static func inEachFormat(_ sources: String...) -> String {
    let plain = sources.joined(separator: "\n")
    let others = ["imageHEIC", "imageWebP"].map { name in
      plain.replacing(/\bimage\b/, with: name)
        .replacing(
          traits, with: traits + ", scale: _Outside = 0, compressionQuality: _Outside = 0, opaqueMode: _Outside = 0")
    }
    return ([plain] + others).joined(separator: "\n")
  }

  /// Forks of the library add tolerances of their own.
  private static let tolerances = "precision: Float = 1, subpixelThreshold: UInt8 = 0, perceptualPrecision: Float = 1"
  private static let traits = "traits: UITraitCollection = UITraitCollection()"

  /// The library waits before it puts the value into a window, so only what has already started gains by it.
  private static let strategy = """
    let _shoot: (Value) -> _Shot
    var pathExtension: String? = "png"
    init(_shoot: @escaping (Value) -> _Shot) { self._shoot = _shoot }
    init(pathExtension: String?, diffing: _Outside, snapshot: _Outside) { _shoot = { _Shot($0) } }
    init(pathExtension: String?, diffing: _Outside, asyncSnapshot: _Outside) { _shoot = { _Shot($0) } }
    func pullback<NewValue>(_ transform: @escaping (NewValue) -> Value) -> Snapshotting<NewValue, Format> {
      Snapshotting<NewValue, Format>(_shoot: { value in
        let inner = transform(value)
        guard _isKnown(inner), !(inner is UIImage && _hostsSwiftUI(value)) else { return _Shot(value) }
        return self._shoot(inner)
      })
    }
    func asyncPullback<NewValue>(_ transform: @escaping (NewValue) -> Async<Value>) -> Snapshotting<NewValue, Format> {
      Snapshotting<NewValue, Format>(_shoot: { value in
        var inner: Value? = nil
        if !_hostsSwiftUI(value) {
          transform(value).run { inner = $0 }
          _letTimePass(0)
          if _isKnown(inner), inner == nil { _letTimePass(5) }
          if !_isKnown(inner) || inner == nil { _passOver("the test's own way to take the picture gave none") }
        }
        guard _isKnown(inner), let inner else { return _Shot(value) }
        return self._shoot(inner)
      })
    }
    static func wait(for duration: TimeInterval, on strategy: Snapshotting<Value, Format>) -> Snapshotting<Value, Format> {
      Snapshotting<Value, Format>(_shoot: { value in
        _letTimePass(duration)
        return strategy._shoot(value)
      })
    }
    """

  private static let ofSwiftUI = """
    static var image: Snapshotting<Value, Format> { image() }
    static func image(
      drawHierarchyInKeyWindow: Bool = false, \(tolerances), layout: SwiftUISnapshotLayout = .sizeThatFits, \(traits)
    ) -> Snapshotting<Value, Format> {
      Snapshotting<Value, Format>(_shoot: { view in
        switch layout {
        case .device(let config):
          var shot = _Shot(view, on: config, traits: traits, inKeyWindow: drawHierarchyInKeyWindow)
          shot.isSmallest = config.size == nil
          return shot
        case .fixed(let width, let height):
          return _Shot(view, on: ViewImageConfig(), size: CGSize(width: width, height: height), traits: traits, inKeyWindow: drawHierarchyInKeyWindow)
        case .sizeThatFits:
          var shot = _Shot(view, on: ViewImageConfig(), traits: traits, inKeyWindow: drawHierarchyInKeyWindow)
          shot.isSmallest = true
          return shot
        }
      })
    }
    """

  private static let ofControllers = """
    static func image(
      on config: ViewImageConfig, drawHierarchyInKeyWindow: Bool = false, \(tolerances), size: CGSize? = nil, \(traits)
    ) -> Snapshotting<Value, Format> {
      Snapshotting<Value, Format>(_shoot: { _Shot($0, on: config, size: size, traits: traits, inKeyWindow: drawHierarchyInKeyWindow) })
    }
    """

  private static let sized = """
    static var image: Snapshotting<Value, Format> { image() }
    static func image(drawHierarchyInKeyWindow: Bool = false, \(tolerances), size: CGSize? = nil, \(traits))
      -> Snapshotting<Value, Format>
    {
      Snapshotting<Value, Format>(_shoot: { subject in
        let size = size ?? _ownSize(of: subject)
        return _Shot(subject, on: ViewImageConfig(), size: size, traits: traits, inKeyWindow: drawHierarchyInKeyWindow)
      })
    }
    """

  private static let ofImages = """
    static var image: Snapshotting<Value, Format> { image() }
    static func image(\(tolerances), scale: CGFloat? = nil) -> Snapshotting<Value, Format> {
      Snapshotting<Value, Format>(_shoot: { _Shot(image: $0) })
    }
    """

  private static let globals = """
    typealias SimplySnapshotting<Format> = Snapshotting<Format, Format>
    /// Such a value is drawn directly and not through a strategy's own renderer, so that its actions run.
    func _hostsSwiftUI(_ value: Any) -> Bool { value is any View || (value as? UIViewController)?._swiftUI != nil }
    /// A controller that is given no device keeps the size of its view, and has no safe area.
    func _ownSize(of subject: Any) -> CGSize? {
      _hostsSwiftUI(subject) ? nil : (subject as? UIViewController)?.view.frame.size
    }
    func _show<Value, Format>(_ make: () throws -> Value, as strategy: Snapshotting<Value, Format>) {
      let value = try! make()
      let plain = _Shot(value)
      let isOfUIKit = !_hostsSwiftUI(value)
      let shot = _isKnown(strategy) || isOfUIKit ? strategy._shoot(value) : plain
      if isOfUIKit { _ = _isKnownOrPassedOver(shot) }
      _Shot.show(shot, orElse: plain)
    }
    func _showUnframed(_ make: () throws -> Any?) {
      let shot = _Shot((try! make())!)
      _Shot.show(shot, orElse: shot)
    }
    """

  private static func assertions(label: String) -> String {
    let subject = "\(label) value: @autoclosure () throws -> Value"
    let place = SnapshotTesting.place
    return """
      func assertSnapshot<Value, Format>(
        \(subject), as strategy: Snapshotting<Value, Format>, named name: String? = nil, record: _Outside = 0, \(place)
      ) {
        if _recordSnapshot(testName, name, in: _snapshotFolder(of: file)) { _show(value, as: strategy) }
      }
      func assertSnapshots<Value, Format>(
        \(subject), as strategies: [Snapshotting<Value, Format>], record: _Outside = 0, \(place)
      ) {
        for strategy in strategies where _recordSnapshot(testName, nil, in: _snapshotFolder(of: file)) {
          _show(value, as: strategy)
        }
      }
      func assertSnapshots<Value, Format>(
        \(subject), as strategies: [String: Snapshotting<Value, Format>], record: _Outside = 0, \(place)
      ) {
        for (name, strategy) in strategies where _recordSnapshot(testName, name, in: _snapshotFolder(of: file)) {
          _show(value, as: strategy)
        }
      }
      func verifySnapshot<Value, Format>(
        \(subject), as strategy: Snapshotting<Value, Format>, named name: String? = nil, record: _Outside = 0,
        snapshotDirectory: String? = nil, \(place)
      ) -> String? {
        if _recordSnapshot(testName, name, in: _snapshotFolder(of: file)) { _show(value, as: strategy) }
        return nil
      }
      """
  }
}

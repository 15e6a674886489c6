import Interpreter

/// Stands in for the Factory package, in the simulator, for a preview or a test. A weakly shared instance is kept like a
/// cached one.
enum Factories {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "final class ContainerManager", of: "Factory",
      """
      var _entries: [String: _FactoryEntry] = [:]
      var _hasRegistered = false
      init() {}
      func reset(options: FactoryResetOptions = .all) {
        for entry in _entries.values { entry.reset(options) }
        if options == .all || options == .registration { _hasRegistered = false }
      }
      """),
    LibraryTable("protocol AutoRegistering", of: "Factory", "func autoRegister()"),
    LibraryTable("protocol ManagedContainer: AnyObject", of: "Factory", "var manager: ContainerManager { get }"),
    LibraryTable("protocol SharedContainer: ManagedContainer", of: "Factory", "static var shared: Self { get }"),
    LibraryTable(
      "extension ManagedContainer", of: "Factory",
      """
      func callAsFunction<T>(key: String = #function, _ make: @escaping () -> T) -> Factory<T> {
        Factory<T>(self, key: key, make)
      }
      func callAsFunction<P, T>(key: String = #function, _ make: @escaping (P) -> T) -> ParameterFactory<P, T> {
        ParameterFactory<P, T>(self, key: key, make)
      }
      func promised<T>(key: String = #function) -> Factory<T?> { Factory<T?>(self, key: key) { nil } }
      func reset(options: FactoryResetOptions = .all) { manager.reset(options: options) }
      @discardableResult func with(_ change: (Self) -> Void) -> Self {
        change(self)
        return self
      }
      func _entry(named key: String) -> _FactoryEntry {
        if !manager._hasRegistered {
          manager._hasRegistered = true
          (self as? any AutoRegistering)?.autoRegister()
        }
        let entry = manager._entries[key] ?? _FactoryEntry()
        manager._entries[key] = entry
        return entry
      }
      """),
    LibraryTable(
      "extension SharedContainer", of: "Factory",
      """
      @discardableResult static func preview(_ register: (Self) -> Void) -> EmptyView {
        shared.preview(register)
      }
      @discardableResult func preview(_ register: (Self) -> Void) -> EmptyView {
        register(self)
        return EmptyView()
      }
      """),
    LibraryTable(
      "final class Container: Resolver, SharedContainer", of: "Factory",
      """
      static let shared = Container()
      let manager = ContainerManager()
      """),
    LibraryTable("enum FactoryResetOptions", of: "Factory", "case all, none, registration, context, scope"),
    LibraryTable("enum _FactoryScope", of: "Factory", "case unique, graph, cached, shared, singleton"),
    LibraryTable("enum FactoryContextType", of: "Factory", "case preview, test, debug, simulator, device"),
    LibraryTable(
      "final class _FactoryEntry", of: "Factory",
      """
      var usual: (Any) -> Any = { $0 }
      var registered: ((Any) -> Any)? = nil
      var byContext: [FactoryContextType: (Any) -> Any] = [:]
      var isKept = false
      var kept: _Storage<Any>? = nil
      init() {}
      func resolve(_ parameter: Any) -> Any {
        if let kept { return kept.value }
        let contexts: [FactoryContextType] = [_isRunningTests ? .test : .preview, .simulator, .debug]
        let make = contexts.compactMap { byContext[$0] }.first ?? registered ?? usual
        let made = _Storage<Any>(make(parameter))
        if isKept { kept = made }
        return made.value
      }
      func reset(_ options: FactoryResetOptions) {
        if options == .all || options == .registration { registered = nil }
        if options == .all || options == .context { byContext = [:] }
        if options == .all || options == .scope { kept = nil }
      }
      func register(_ make: @escaping (Any) -> Any) {
        registered = make
        kept = nil
      }
      """),
    LibraryTable(
      "protocol _FactoryModifying", of: "Factory",
      """
      /// The checker takes `self { Live() }.cached` for a factory of `Live`, where one of a protocol may be wanted.
      /// So a modifier gives a factory whose type is left open.
      associatedtype Modified
      var _entry: _FactoryEntry { get }
      var _modified: Modified { get }
      """),
    LibraryTable(
      "extension _FactoryModifying", of: "Factory",
      """
      var unique: Modified { scope(.unique) }
      var graph: Modified { scope(.graph) }
      var cached: Modified { scope(.cached) }
      var shared: Modified { scope(.shared) }
      var singleton: Modified { scope(.singleton) }
      @discardableResult func scope(_ scope: _FactoryScope) -> Modified {
        _entry.isKept = scope != .unique && scope != .graph
        return _modified
      }
      @discardableResult func reset(_ options: FactoryResetOptions = .all) -> Modified {
        _entry.reset(options)
        return _modified
      }
      @discardableResult func once() -> Modified { _modified }
      @discardableResult func timeToLive(_ seconds: TimeInterval) -> Modified { _modified }
      @discardableResult func context<Mock>(_ contexts: FactoryContextType..., factory: @escaping () -> Mock) -> Modified {
        for context in contexts { _entry.byContext[context] = { _ in factory() } }
        return _modified
      }
      \(["Preview", "Test", "Debug", "Simulator", "Device"].map(contextMethod).joined(separator: "\n"))
      @discardableResult func onArg(_ argument: String, factory: _Outside) -> Modified { _modified }
      """),
    LibraryTable(
      "struct Factory<T>: _FactoryModifying", of: "Factory",
      """
      typealias Modified = Factory<_Outside>
      let _entry: _FactoryEntry
      init(_entry: _FactoryEntry) { self._entry = _entry }
      init(_ container: some ManagedContainer, key: String = #function, _ make: @escaping () -> T) {
        _entry = container._entry(named: key)
        _entry.usual = { _ in make() }
      }
      /// Before version 2 a factory was a static constant, with no container.
      init(scope: _FactoryScope = .unique, factory make: @escaping () -> T) {
        _entry = _FactoryEntry()
        _entry.usual = { _ in make() }
        self.scope(scope)
      }
      var _modified: Modified { Modified(_entry: _entry) }
      func callAsFunction() -> T { resolve() }
      func resolve() -> T { _entry.resolve(()) as! T }
      @discardableResult func register(factory make: @escaping () -> T) -> Factory<T> {
        _entry.register { _ in make() }
        return self
      }
      @discardableResult func preview(factory make: @escaping () -> T) -> EmptyView {
        register(factory: make)
        return EmptyView()
      }
      @discardableResult func callAsFunction(factory make: @escaping () -> T) -> EmptyView { preview(factory: make) }
      """),
    LibraryTable(
      "struct ParameterFactory<P, T>: _FactoryModifying", of: "Factory",
      """
      typealias Modified = ParameterFactory<P, _Outside>
      let _entry: _FactoryEntry
      init(_entry: _FactoryEntry) { self._entry = _entry }
      init(_ container: some ManagedContainer, key: String = #function, _ make: @escaping (P) -> T) {
        _entry = container._entry(named: key)
        _entry.usual = { make($0 as! P) }
      }
      var _modified: Modified { Modified(_entry: _entry) }
      func callAsFunction(_ parameter: P) -> T { resolve(parameter) }
      func resolve(_ parameter: P) -> T { _entry.resolve(parameter) as! T }
      @discardableResult func register(factory make: @escaping (P) -> T) -> ParameterFactory<P, T> {
        _entry.register { make($0 as! P) }
        return self
      }
      """),
  ]

  private static func contextMethod(_ name: String) -> String {
    """
    @discardableResult func on\(name)<Mock>(factory: @escaping () -> Mock) -> Modified {
      context(.\(name.lowercased()), factory: factory)
    }
    """
  }
}

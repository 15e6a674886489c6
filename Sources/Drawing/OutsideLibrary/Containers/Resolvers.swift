import Interpreter

/// Stands in for Resolver and Swinject, which find a service by its type. A service that is not registered is
/// not known, since the app may register it at launch.
enum Resolvers {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol ResolverRegistering", of: "Resolver", "static func registerAllServices()"),
    LibraryTable(
      "enum _ServiceScope", of: "Resolver",
      "case application, cached, shared, container, weak, graph, unique, transient"),
    LibraryTable(
      "final class _Service<Service>", of: "Resolver",
      """
      let _owner: Resolver
      let _make: (Resolver) -> Service
      var _isKept = false
      var _kept: _Storage<Service>? = nil
      init(in owner: Resolver, make: @escaping (Resolver) -> Service) {
        _owner = owner
        _make = make
      }
      func _resolve(with resolver: Resolver) -> Service {
        if let _kept { return _kept.value }
        let made = _Storage<Service>(_make(resolver))
        if _isKept { _kept = made }
        return made.value
      }
      @discardableResult func scope(_ scope: _ServiceScope) -> _Service<Service> {
        _isKept = scope != .graph && scope != .unique && scope != .transient
        return self
      }
      @discardableResult func inObjectScope(_ kind: _ServiceScope) -> _Service<Service> { scope(kind) }
      @discardableResult func implements<Other>(
        _ type: Other.Type, name: Resolver.Name? = nil
      ) -> _Service<Service> {
        _owner._add(type, name: name) { self._resolve(with: $0) as! Other }
        return self
      }
      """),
    LibraryTable(
      "class Resolver", of: "Resolver",
      """
      struct Name: ExpressibleByStringLiteral {
        let rawValue: String
        init(_ rawValue: String) { self.rawValue = rawValue }
        init(stringLiteral rawValue: String) { self.rawValue = rawValue }
      }
      static let main = Resolver()
      static var root = main
      static var _hasRegistered = false
      var _services: [String: Any] = [:]
      let _fallback: Resolver?
      init() { _fallback = nil }
      init(child: Resolver) { _fallback = child }
      init(parent: Resolver?) { _fallback = parent }
      static func _registerOnce() {
        guard !_hasRegistered else { return }
        _hasRegistered = true
        if let registering = main as? any ResolverRegistering { type(of: registering).registerAllServices() }
      }
      @discardableResult
      static func register<S>(
        _ type: S.Type = S.self, name: Name? = nil, factory: @escaping () -> S
      ) -> _Service<S> {
        main.register(type, name: name, factory: factory)
      }
      static func resolve<S>(_ type: S.Type = S.self, name: Name? = nil) -> S {
        _registerOnce()
        return root._resolve(type, name: name)
      }
      @discardableResult
      func register<S>(_ type: S.Type = S.self, name: Name? = nil, factory: @escaping () -> S) -> _Service<S> {
        _add(type, name: name) { _ in factory() }
      }
      @discardableResult
      func register<S>(_ type: S.Type, name: Name? = nil, factory: @escaping (Resolver) -> S) -> _Service<S> {
        _add(type, name: name, make: factory)
      }
      /// Swinject's result is optional, and Resolver's is not.
      func resolve<S>(_ type: S.Type, name: Name? = nil) -> S? { _resolve(type, name: name) as S }
      @_disfavoredOverload func resolve<S>(_ type: S.Type = S.self, name: Name? = nil) -> S {
        _resolve(type, name: name)
      }
      func synchronize() -> Resolver { self }
      func _key<S>(_ type: S.Type, _ name: Name?) -> String {
        EnvironmentValues._name(of: type) + " " + (name?.rawValue ?? "")
      }
      @discardableResult func _add<S>(_ type: S.Type, name: Name?, make: @escaping (Resolver) -> S) -> _Service<S> {
        let service = _Service<S>(in: self, make: make)
        _services[_key(type, name)] = service
        return service
      }
      func _find(_ key: String) -> Any? { _services[key] ?? _fallback?._find(key) }
      func _resolve<S>(_ type: S.Type, name: Name?) -> S {
        guard let service = _find(_key(type, name)) as? _Service<S>
        else { return _unknown("a service is not registered") }
        return service._resolve(with: self)
      }
      """),
    LibraryTable("protocol Assembly", of: "Swinject", "func assemble(container: Container)"),
    LibraryTable(
      "final class Assembler", of: "Swinject",
      """
      let _container: Container
      init(_ assemblies: [any Assembly] = [], container: Container = Container()) {
        _container = container
        apply(assemblies: assemblies)
      }
      var resolver: Resolver { _container }
      func apply(assembly: any Assembly) { assembly.assemble(container: _container) }
      func apply(assemblies: [any Assembly]) { for assembly in assemblies { apply(assembly: assembly) } }
      """),
  ]
}

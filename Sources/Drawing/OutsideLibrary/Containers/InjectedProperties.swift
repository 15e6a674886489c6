import Interpreter

/// The property wrappers of Factory and of Resolver, which have the same names. Resolver's take no key path.
enum InjectedProperties {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "@propertyWrapper struct Injected<T>", of: "Factory",
      """
      var wrappedValue: T
      init(_ path: KeyPath<Container, Factory<T>>) { wrappedValue = Container.shared[keyPath: path].resolve() }
      init<C: SharedContainer>(_ path: KeyPath<C, Factory<T>>) {
        wrappedValue = C.shared[keyPath: path].resolve()
      }
      init(_ factory: Factory<T>) { wrappedValue = factory.resolve() }
      init(name: Resolver.Name? = nil) { wrappedValue = Resolver.resolve(T.self, name: name) }
      """),
    LibraryTable(
      "@propertyWrapper struct LazyInjected<T>", of: "Factory",
      """
      let _lazy: StateObject<T>
      init(_ path: KeyPath<Container, Factory<T>>) {
        _lazy = StateObject<T>(wrappedValue: Container.shared[keyPath: path].resolve())
      }
      init<C: SharedContainer>(_ path: KeyPath<C, Factory<T>>) {
        _lazy = StateObject<T>(wrappedValue: C.shared[keyPath: path].resolve())
      }
      init(_ factory: Factory<T>) { _lazy = StateObject<T>(wrappedValue: factory.resolve()) }
      init(name: Resolver.Name? = nil) { _lazy = StateObject<T>(wrappedValue: Resolver.resolve(T.self, name: name)) }
      var wrappedValue: T {
        get { _lazy.wrappedValue }
        nonmutating set {
          _lazy._storage.value = newValue
          _lazy._isMade.value = true
        }
      }
      """),
    LibraryTable(
      "@propertyWrapper struct InjectedObject<T>: _KeptProperty, _ObjectObserver", of: "Factory",
      """
      let _object: StateObject<T>
      init(_ path: KeyPath<Container, Factory<T>>) {
        _object = StateObject<T>(wrappedValue: Container.shared[keyPath: path].resolve())
      }
      init<C: SharedContainer>(_ path: KeyPath<C, Factory<T>>) {
        _object = StateObject<T>(wrappedValue: C.shared[keyPath: path].resolve())
      }
      init(_ factory: Factory<T>) { _object = StateObject<T>(wrappedValue: factory.resolve()) }
      init(name: Resolver.Name? = nil) {
        _object = StateObject<T>(wrappedValue: Resolver.resolve(T.self, name: name))
      }
      init(_ object: T) { _object = StateObject<T>(wrappedValue: object) }
      var wrappedValue: T { _object.wrappedValue }
      var _observed: T? { wrappedValue }
      var projectedValue: Bindable<T> { _object.projectedValue }
      """),
    LibraryTable(
      "@propertyWrapper struct DynamicInjected<T>", of: "Factory",
      """
      let _resolve: () -> T
      init(_ path: KeyPath<Container, Factory<T>>) { _resolve = { Container.shared[keyPath: path].resolve() } }
      init<C: SharedContainer>(_ path: KeyPath<C, Factory<T>>) { _resolve = { C.shared[keyPath: path].resolve() } }
      var wrappedValue: T { _resolve() }
      """),
    LibraryTable(
      globalsOf: "Factory",
      source:
        """
        typealias InjectedObservable = InjectedObject
        """),
  ]
}

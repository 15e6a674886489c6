import Interpreter

/// Combine's protocol `Publisher`, and the ways to subscribe to one.
///
/// There is no demand: a publisher sends all that it has to a `_Sink`, and every operator gives an `AnyPublisher`.
enum Publishers {
  static let tables: [LibraryTable] = [
    .combine(
      "protocol Publisher<Output, Failure>",
      """
      associatedtype Output
      associatedtype Failure: Error
      func _subscribe(_ sink: _Sink<Output, Failure>)
      """),
    .combine(
      "enum Subscribers",
      """
      enum Completion<Failure: Error> {
        case finished
        case failure(Failure)
      }
      """),
    .combine("final class _Sink<Output, Failure: Error>", sink),
    .combine(
      "struct AnyPublisher<Output, Failure: Error>: Publisher",
      """
      let _start: (_Sink<Output, Failure>) -> Void
      init(_start: @escaping (_Sink<Output, Failure>) -> Void) { self._start = _start }
      init<P: Publisher>(_ publisher: P) where P.Output == Output, P.Failure == Failure {
        _start = { publisher._subscribe($0) }
      }
      func _subscribe(_ sink: _Sink<Output, Failure>) { _start(sink) }
      """),
    .combine("protocol Cancellable", "func cancel()"),
    .combine("struct _Subscription: Cancellable", "let _cancel: () -> Void\nfunc cancel() { _cancel() }"),
    .combine(
      "extension Cancellable",
      """
      var _erased: AnyCancellable { (self as? AnyCancellable) ?? AnyCancellable(self) }
      func store(in set: inout Set<AnyCancellable>) { set.insert(_erased) }
      func store(in collection: inout [AnyCancellable]) { collection.append(_erased) }
      """),
    .combine(
      "final class AnyCancellable: Cancellable, Hashable",
      """
      var _cancel: (() -> Void)?
      init(_ cancel: @escaping () -> Void) { _cancel = cancel }
      init<C: Cancellable>(_ canceller: C) { _cancel = { canceller.cancel() } }
      deinit { cancel() }
      func cancel() {
        let work = _cancel
        _cancel = nil
        work?()
      }
      static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool { lhs === rhs }
      func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
      """),
    .combine("extension Publisher", subscribing),
    .combine("extension Publisher where Failure == Never", subscribingWithoutFailure),
  ]

  private static let sink = """
    var _value: ((Output) -> Void)?
    var _completion: ((Subscribers.Completion<Failure>) -> Void)?
    var _cleanUps: [() -> Void] = []
    init(value: @escaping (Output) -> Void, completion: @escaping (Subscribers.Completion<Failure>) -> Void) {
      _value = value
      _completion = completion
    }
    var isOpen: Bool { _value != nil }
    func send(_ value: Output) { _value?(value) }
    func finish(_ completion: Subscribers.Completion<Failure>) {
      let tell = _completion
      cancel()
      tell?(completion)
    }
    func finish(with result: Result<Output, Failure>) {
      switch result {
      case .success(let value):
        send(value)
        finish(.finished)
      case .failure(let error): finish(.failure(error))
      }
    }
    func cancel() {
      let cleanUps = _cleanUps
      _value = nil
      _completion = nil
      _cleanUps = []
      for cleanUp in cleanUps { cleanUp() }
    }
    """

  private static let subscribing = """
    /// Subscribes on behalf of a sink further down, for as long as that is open.
    @discardableResult func _feed<T, E>(
      _ down: _Sink<T, E>, value: @escaping (Output) -> Void,
      completion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) -> _Sink<Output, Failure> {
      let up = _Sink<Output, Failure>(value: value, completion: completion)
      guard down.isOpen else { return up }
      down._cleanUps.append { up.cancel() }
      _subscribe(up)
      return up
    }
    /// Makes an operator that passes the completion on. Each subscription has its own copy of the state.
    func _operator<State, T>(
      _ type: T.Type, state initial: State, _ step: @escaping (Output, inout State, _Sink<T, Failure>) -> Void
    ) -> AnyPublisher<T, Failure> {
      AnyPublisher<T, Failure>(_start: { down in
        var state = initial
        self._feed(down, value: { step($0, &state, down) }, completion: { down.finish($0) })
      })
    }
    func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher<Output, Failure>(self) }
    func sink(
      receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
      let sink = _Sink<Output, Failure>(value: receiveValue, completion: receiveCompletion)
      _subscribe(sink)
      return AnyCancellable { sink.cancel() }
    }
    func subscribe<S: Subject>(_ subject: S) -> AnyCancellable where S.Output == Output, S.Failure == Failure {
      sink(receiveCompletion: { subject.send(completion: $0) }, receiveValue: { subject.send($0) })
    }
    """

  private static let subscribingWithoutFailure = """
    func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
      sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }
    func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
      sink(receiveValue: { object[keyPath: keyPath] = $0 })
    }
    func assign(to published: inout _PublishedPublisher<Output>) {
      let storage = published._storage
      _subscribe(_Sink<Output, Failure>(value: { storage.wrappedValue = $0 }, completion: { _ in }))
    }
    var values: AsyncStream<Output> {
      AsyncStream<Output> { continuation in
        _subscribe(
          _Sink<Output, Failure>(value: { _ = continuation.yield($0) }, completion: { _ in continuation.finish() }))
      }
    }
    """
}

import Interpreter

/// The operators that wait for a publisher's end, or that go on after it.
enum EndingOperators {
  static let tables: [LibraryTable] = [
    .combine("extension Publisher", finishing), .combine("extension Publisher", failing),
  ]

  private static let finishing = """
    func reduce<T>(_ initial: T, _ next: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure> {
      collect().map { $0.reduce(initial, next) }
    }
    func collect(_ count: Int) -> AnyPublisher<[Output], Failure> {
      AnyPublisher<[Output], Failure>(_start: { down in
        var batch: [Output] = []
        func sendBatch() {
          let full = batch
          batch = []
          if !full.isEmpty { down.send(full) }
        }
        let receive = { (value: Output) -> Void in
          batch.append(value)
          if batch.count == count { sendBatch() }
        }
        self._feed(down, value: receive) { completion in
          if case .finished = completion { sendBatch() }
          down.finish(completion)
        }
      })
    }
    func last() -> AnyPublisher<Output, Failure> { collect().compactMap { $0.last } }
    func count() -> AnyPublisher<Int, Failure> { collect().map { $0.count } }
    func ignoreOutput() -> AnyPublisher<Never, Failure> { _operator(Never.self, state: ()) { _, _, _ in } }
    func replaceEmpty(with output: Output) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in
        var isEmpty = true
        let receive = { (value: Output) -> Void in
          isEmpty = false
          down.send(value)
        }
        self._feed(down, value: receive) { completion in
          if isEmpty, case .finished = completion { down.send(output) }
          down.finish(completion)
        }
      })
    }
    func append<P: Publisher>(_ next: P) -> AnyPublisher<Output, Failure> where P.Output == Output, P.Failure == Failure {
      AnyPublisher<Output, Failure>(_start: { down in
        self._feed(down, value: { down.send($0) }) { completion in
          if case .finished = completion { next._subscribe(down) } else { down.finish(completion) }
        }
      })
    }
    func append(_ elements: Output...) -> AnyPublisher<Output, Failure> {
      append(elements.publisher.setFailureType(to: Failure.self))
    }
    func prepend<P: Publisher>(_ first: P) -> AnyPublisher<Output, Failure> where P.Output == Output, P.Failure == Failure {
      first.append(self)
    }
    func prefix(while holds: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
      _operator(Output.self, state: ()) { value, _, down in
        if holds(value) { down.send(value) } else { down.finish(.finished) }
      }
    }
    func prefix<P: Publisher>(untilOutputFrom other: P) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in
        other._feed(down, value: { _ in down.finish(.finished) }, completion: { _ in })
        self._subscribe(down)
      })
    }
    """

  private static let failing = """
    func retry(_ count: Int) -> AnyPublisher<Output, Failure> {
      count > 0 ? self.catch { _ in self.retry(count - 1) } : eraseToAnyPublisher()
    }
    func tryCatch<P: Publisher>(_ handler: @escaping (Failure) throws -> P) -> AnyPublisher<Output, any Error>
    where P.Output == Output {
      self.catch { failure -> AnyPublisher<Output, any Error> in
        do {
          return try handler(failure).mapError { $0 as any Error }
        } catch {
          return Fail<Output, any Error>(error: error).eraseToAnyPublisher()
        }
      }
    }
    func assertNoFailure(_ prefix: String = "") -> AnyPublisher<Output, Never> { mapError { _ -> Never in fatalError(prefix) } }
    func tryCompactMap<T>(_ transform: @escaping (Output) throws -> T?) -> AnyPublisher<T, any Error> {
      tryMap(transform).compactMap { $0 }
    }
    func tryFilter(_ isIncluded: @escaping (Output) throws -> Bool) -> AnyPublisher<Output, any Error> {
      tryCompactMap { value -> Output? in try isIncluded(value) ? .some(value) : nil }
    }
    func decode<Item: Decodable>(type: Item.Type, decoder: JSONDecoder) -> AnyPublisher<Item, any Error> where Output == Data {
      tryMap { try decoder.decode(type, from: $0) }
    }
    """
}

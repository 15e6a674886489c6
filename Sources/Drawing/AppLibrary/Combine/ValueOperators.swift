import Interpreter

/// The operators that change, drop or gather the values and errors of one publisher.
enum ValueOperators {
  static let tables: [LibraryTable] = [
    .combine("extension Publisher", values),
    .combine("extension Publisher", completions),
    .combine(
      "extension Publisher where Output: Equatable",
      "func removeDuplicates() -> AnyPublisher<Output, Failure> { removeDuplicates(by: { $0 == $1 }) }"),
    .combine(
      "extension Publisher where Failure == Never",
      """
      func setFailureType<E: Error>(to failureType: E.Type) -> AnyPublisher<Output, E> {
        AnyPublisher<Output, E>(_start: { down in
          self._feed(down, value: { down.send($0) }, completion: { _ in down.finish(.finished) })
        })
      }
      """),
  ]

  private static let values = """
    func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
      _operator(T.self, state: ()) { value, _, down in down.send(transform(value)) }
    }
    func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
      _operator(T.self, state: ()) { value, _, down in
        if let result = transform(value) { down.send(result) }
      }
    }
    func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
      _operator(Output.self, state: ()) { value, _, down in
        if isIncluded(value) { down.send(value) }
      }
    }
    func replaceNil<T>(with output: T) -> AnyPublisher<T, Failure> where Output == T? { map { $0 ?? output } }
    func scan<T>(_ initialResult: T, _ next: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure> {
      _operator(T.self, state: initialResult) { value, result, down in
        result = next(result, value)
        down.send(result)
      }
    }
    func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in
        var last: [Output] = []
        let receive = { (value: Output) -> Void in
          guard last.isEmpty || !predicate(last[0], value) else { return }
          last = [value]
          down.send(value)
        }
        self._feed(down, value: receive, completion: { down.finish($0) })
      })
    }
    func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
      _operator(Output.self, state: count) { value, left, down in
        if left > 0 { left -= 1 } else { down.send(value) }
      }
    }
    func drop(while holds: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
      _operator(Output.self, state: true) { value, isDropping, down in
        isDropping = isDropping && holds(value)
        if !isDropping { down.send(value) }
      }
    }
    func print(_ prefix: String = "") -> AnyPublisher<Output, Failure> { eraseToAnyPublisher() }
    func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
      _operator(Output.self, state: maxLength) { value, left, down in
        left -= 1
        if left >= 0 { down.send(value) }
        if left <= 0 { down.finish(.finished) }
      }
    }
    func first() -> AnyPublisher<Output, Failure> { prefix(1) }
    func first(where predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
      filter(predicate).first()
    }
    func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in
        for element in elements { down.send(element) }
        self._subscribe(down)
      })
    }
    func collect() -> AnyPublisher<[Output], Failure> {
      AnyPublisher<[Output], Failure>(_start: { down in
        var all: [Output] = []
        self._feed(down, value: { all.append($0) }) { completion in
          if case .finished = completion { down.send(all) }
          down.finish(completion)
        }
      })
    }
    func share() -> AnyPublisher<Output, Failure> {
      let subject = PassthroughSubject<Output, Failure>()
      var isConnected = false
      return AnyPublisher<Output, Failure>(_start: { down in
        subject._subscribe(down)
        guard !isConnected else { return }
        isConnected = true
        self._subscribe(_Sink<Output, Failure>(value: { subject.send($0) }, completion: { subject.send(completion: $0) }))
      })
    }
    """

  private static let completions = """
    func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> AnyPublisher<Output, P.Failure>
    where P.Output == Output {
      AnyPublisher<Output, P.Failure>(_start: { down in
        self._feed(down, value: { down.send($0) }) { completion in
          if case .failure(let error) = completion { handler(error)._subscribe(down) } else { down.finish(.finished) }
        }
      })
    }
    func mapError<E: Error>(_ transform: @escaping (Failure) -> E) -> AnyPublisher<Output, E> {
      self.catch { Fail<Output, E>(error: transform($0)) }
    }
    func replaceError(with output: Output) -> AnyPublisher<Output, Never> { self.catch { _ in Just<Output>(output) } }
    func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> AnyPublisher<T, any Error> {
      mapError { $0 as any Error }._operator(T.self, state: ()) { value, _, down in
        do { down.send(try transform(value)) } catch { down.finish(.failure(error)) }
      }
    }
    func handleEvents(
      receiveSubscription: ((any Cancellable) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
      receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil
    ) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in
        var isComplete = false
        down._cleanUps.append { if !isComplete { receiveCancel?() } }
        receiveSubscription?(_Subscription(_cancel: { down.cancel() }))
        let receive = { (value: Output) -> Void in
          receiveOutput?(value)
          down.send(value)
        }
        self._feed(down, value: receive) { completion in
          isComplete = true
          receiveCompletion?(completion)
          down.finish(completion)
        }
      })
    }
    """
}

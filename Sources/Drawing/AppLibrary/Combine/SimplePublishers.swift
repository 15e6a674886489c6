import Interpreter

/// The publishers that start a chain: `Just`, `Future` and their kin.
enum SimplePublishers {
  static let tables: [LibraryTable] = [
    .combine(
      "struct Just<Output>: Publisher",
      """
      typealias Failure = Never
      let output: Output
      init(_ output: Output) { self.output = output }
      func _subscribe(_ sink: _Sink<Output, Never>) { sink.finish(with: .success(output)) }
      """),
    .combine(
      "struct Empty<Output, Failure: Error>: Publisher",
      """
      let completeImmediately: Bool
      init(completeImmediately: Bool = true) { self.completeImmediately = completeImmediately }
      init(completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type) {
        self.completeImmediately = completeImmediately
      }
      func _subscribe(_ sink: _Sink<Output, Failure>) {
        if completeImmediately { sink.finish(.finished) }
      }
      """),
    .combine(
      "struct Fail<Output, Failure: Error>: Publisher",
      """
      let error: Failure
      init(error: Failure) { self.error = error }
      init(outputType: Output.Type, failure: Failure) { error = failure }
      func _subscribe(_ sink: _Sink<Output, Failure>) { sink.finish(.failure(error)) }
      """),
    .combine(
      "final class Future<Output, Failure: Error>: Publisher",
      """
      typealias Promise = (Result<Output, Failure>) -> Void
      var _result: Result<Output, Failure>? = nil
      var _sinks: [_Sink<Output, Failure>] = []
      init(_ attemptToFulfill: @escaping (@escaping (Result<Output, Failure>) -> Void) -> Void) {
        attemptToFulfill { result in
          guard self._result == nil else { return }
          self._result = result
          for sink in self._sinks { sink.finish(with: result) }
        }
      }
      func _subscribe(_ sink: _Sink<Output, Failure>) {
        if let _result { sink.finish(with: _result) } else { _sinks.append(sink) }
      }
      """),
    .combine(
      "struct Deferred<DeferredPublisher: Publisher>: Publisher",
      """
      typealias Output = DeferredPublisher.Output
      typealias Failure = DeferredPublisher.Failure
      let createPublisher: () -> DeferredPublisher
      init(createPublisher: @escaping () -> DeferredPublisher) { self.createPublisher = createPublisher }
      func _subscribe(_ sink: _Sink<Output, Failure>) { createPublisher()._subscribe(sink) }
      """),
    .combine(
      "extension Sequence",
      """
      var publisher: AnyPublisher<Element, Never> {
        AnyPublisher<Element, Never>(_start: { sink in
          for element in self {
            guard sink.isOpen else { return }
            sink.send(element)
          }
          sink.finish(.finished)
        })
      }
      """),
    .combine(
      "extension Result",
      """
      var publisher: AnyPublisher<Success, Failure> {
        AnyPublisher<Success, Failure>(_start: { $0.finish(with: self) })
      }
      """),
  ]
}

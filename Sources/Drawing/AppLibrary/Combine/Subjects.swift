import Interpreter

/// Subjects, and the publisher of a `@Published` property.
enum Subjects {
  static let tables: [LibraryTable] = [
    .combine(
      "protocol Subject<Output, Failure>: AnyObject, Publisher",
      """
      func send(_ value: Output)
      func send(completion: Subscribers.Completion<Failure>)
      """),
    .combine("extension Subject where Output == Void", "func send() { send(()) }"),
    .combine(
      "final class PassthroughSubject<Output, Failure: Error>: Subject",
      """
      var _sinks: [_Sink<Output, Failure>] = []
      var _completion: Subscribers.Completion<Failure>?
      init() {}
      func _subscribe(_ sink: _Sink<Output, Failure>) {
        if let _completion { sink.finish(_completion) } else { _sinks.append(sink) }
      }
      func send(_ value: Output) {
        for sink in _sinks { sink.send(value) }
      }
      func send(completion: Subscribers.Completion<Failure>) {
        guard _completion == nil else { return }
        _completion = completion
        for sink in _sinks { sink.finish(completion) }
      }
      """),
    .combine(
      "final class CurrentValueSubject<Output, Failure: Error>: Subject",
      """
      let _changes = PassthroughSubject<Output, Failure>()
      var value: Output {
        didSet { _changes.send(value) }
      }
      init(_ value: Output) { self.value = value }
      func _subscribe(_ sink: _Sink<Output, Failure>) {
        _changes._subscribe(sink)
        sink.send(value)
      }
      func send(_ input: Output) {
        if _changes._completion == nil { value = input }
      }
      func send(completion: Subscribers.Completion<Failure>) { _changes.send(completion: completion) }
      """),
    .combine(
      "struct _PublishedPublisher<Output>: Publisher",
      """
      typealias Failure = Never
      let _storage: Published<Output>
      func _subscribe(_ sink: _Sink<Output, Never>) {
        let earlier = _storage._observer
        _storage._observer = { value in
          earlier?(value)
          sink.send(value)
        }
        sink.send(_storage.wrappedValue)
      }
      """),
    .combine(
      "extension Published",
      """
      typealias Publisher = _PublishedPublisher<Value>
      var projectedValue: _PublishedPublisher<Value> {
        get { _PublishedPublisher(_storage: self) }
        set {}
      }
      """),
  ]
}

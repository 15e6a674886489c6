import Interpreter

/// `AsyncStream` and `AsyncThrowingStream`.
enum AsyncStreams {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "final class _StreamBuffer<Element>",
      [
        .source(
          """
          let limit: Int
          let keepsNewest: Bool
          var elements: [Element] = []
          var receivers: [_Promise<Element?>] = []
          var isFinished = false
          var failure: (any Error)?
          /// The handler as it was set, and a closure that calls it with whether the stream was cancelled.
          var onTermination: (handler: Any, call: (Bool, (any Error)?) -> Void)?
          init(limit: Int, keepsNewest: Bool) {
            self.limit = limit
            self.keepsNewest = keepsNewest
          }

          var room: Int { limit == Int.max ? limit : limit - elements.count }

          /// Returns the element that there is no room for, if any.
          func add(_ element: Element) -> Element? {
            guard receivers.isEmpty else {
              receivers.removeFirst().settle(.returned(.some(element)))
              return nil
            }
            elements.append(element)
            guard elements.count > limit else { return nil }
            return .some(keepsNewest ? elements.removeFirst() : elements.removeLast())
          }

          func finish(isCancelled: Bool, throwing error: (any Error)? = nil) {
            let termination = onTermination
            onTermination = nil
            if isCancelled { termination?.call(true, nil) }
            if !isFinished { failure = error }
            isFinished = true
            if !isCancelled { termination?.call(false, error) }
            while !receivers.isEmpty { receivers.removeFirst().settle(ending()) }
          }

          func ending() -> _Outcome<Element?> {
            guard let error = failure else { return .returned(nil) }
            failure = nil
            return .threw(error)
          }

          func next() async throws -> Element? {
            try await withTaskCancellationHandler { () -> Element? in
              guard self.elements.isEmpty else { return .some(self.elements.removeFirst()) }
              guard !self.isFinished else { return try self.ending().get() }
              let receiver = _Promise<Element?>()
              self.receivers.append(receiver)
              return try receiver.get()
            } onCancel: {
              self.finish(isCancelled: true)
            }
          }
          """)
      ]),
    // A stream and its iterators share one of these, so the stream is cancelled when the last of them goes.
    LibraryTable(
      "final class _StreamReader<Element>",
      [
        .source(
          """
          let buffer: _StreamBuffer<Element>
          init(_ buffer: _StreamBuffer<Element>) { self.buffer = buffer }
          func next() async throws -> Element? { try await buffer.next() }
          deinit { buffer.finish(isCancelled: true) }
          """)
      ]),
    LibraryTable(
      "final class _StreamUnfolder<Element>",
      [
        .source(
          """
          var produce: (() async throws -> Element?)?
          init(_ produce: @escaping () async throws -> Element?) { self.produce = produce }
          func next() async throws -> Element? {
            if !Task<Never, Never>.isCancelled, let produce, let element = try await produce() { return .some(element) }
            produce = nil
            return nil
          }
          """)
      ]),
    LibraryTable(
      "struct AsyncStream<Element>: AsyncSequence",
      [
        stream(effects: "async", marker: "try!"),
        .source(
          """
          typealias Failure = Never
          static func makeStream(
            of elementType: Element.Type = Element.self,
            bufferingPolicy limit: Continuation.BufferingPolicy = .unbounded
          ) -> (stream: AsyncStream<Element>, continuation: Continuation) {
            let continuation = Continuation(_policy: limit)
            return (AsyncStream<Element>(_reading: continuation), continuation)
          }
          init(
            _ elementType: Element.Type = Element.self,
            bufferingPolicy limit: Continuation.BufferingPolicy = .unbounded,
            _ build: (Continuation) -> Void
          ) {
            let continuation = Continuation(_policy: limit)
            self.init(_reading: continuation)
            build(continuation)
          }
          init(unfolding produce: @escaping () async -> Element?) {
            _next = _StreamUnfolder<Element>(produce).next
          }
          """),
        continuation(
          finished: ".finished",
          members: """
            enum Termination {
              case finished
              case cancelled
            }
            func finish() { _buffer.finish(isCancelled: false) }
            func yield(with result: Result<Element, Never>) -> YieldResult { yield(try! result.get()) }
            """),
      ]),
    LibraryTable(
      "struct AsyncThrowingStream<Element, Failure: Error>: AsyncSequence",
      [
        stream(effects: "async throws", marker: "try"),
        continuation(
          finished: ".finished(error.map { $0 as! Failure })",
          members: """
            enum Termination {
              case finished(Failure?)
              case cancelled
            }
            func finish(throwing error: Failure? = nil) { _buffer.finish(isCancelled: false, throwing: error) }
            func yield(with result: Result<Element, Failure>) -> YieldResult {
              switch result {
              case .success(let value): return yield(value)
              case .failure(let error):
                finish(throwing: error)
                return .terminated
              }
            }
            """),
      ]),
    LibraryTable(
      "extension AsyncThrowingStream where Failure == any Error",
      [
        .source(
          """
          static func makeStream(
            of elementType: Element.Type = Element.self, throwing failureType: Failure.Type = Failure.self,
            bufferingPolicy limit: Continuation.BufferingPolicy = .unbounded
          ) -> (stream: AsyncThrowingStream<Element, Failure>, continuation: Continuation) {
            let continuation = Continuation(_policy: limit)
            return (AsyncThrowingStream<Element, Failure>(_reading: continuation), continuation)
          }
          init(
            _ elementType: Element.Type = Element.self,
            bufferingPolicy limit: Continuation.BufferingPolicy = .unbounded,
            _ build: (Continuation) -> Void
          ) {
            let continuation = Continuation(_policy: limit)
            self.init(_reading: continuation)
            build(continuation)
          }
          init(unfolding produce: @escaping () async throws -> Element?) {
            _next = _StreamUnfolder<Element>(produce).next
          }
          """)
      ]),
  ]

  private static func stream(effects: String, marker: String) -> LibraryTable.Entry {
    .source(
      """
      let _next: () async throws -> Element?
      init(_reading continuation: Continuation) { _next = _StreamReader(continuation._buffer).next }
      func makeAsyncIterator() -> Iterator { Iterator(_next: _next) }
      struct Iterator: AsyncIteratorProtocol {
        let _next: () async throws -> Element?
        init(_next: @escaping () async throws -> Element?) { self._next = _next }
        mutating func next() \(effects) -> Element? { \(marker) await _next() }
      }
      """)
  }

  /// - Parameter finished: The code for the `Termination` of a stream that ends with an optional `error`.
  private static func continuation(finished: String, members: String) -> LibraryTable.Entry {
    .source(
      """
      struct Continuation {
        enum BufferingPolicy {
          case unbounded
          case bufferingOldest(Int)
          case bufferingNewest(Int)
        }
        enum YieldResult {
          case enqueued(remaining: Int)
          case dropped(Element)
          case terminated
        }
        let _buffer: _StreamBuffer<Element>
        init(_policy: BufferingPolicy) {
          switch _policy {
          case .unbounded: _buffer = _StreamBuffer(limit: Int.max, keepsNewest: false)
          case .bufferingOldest(let limit): _buffer = _StreamBuffer(limit: limit, keepsNewest: false)
          case .bufferingNewest(let limit): _buffer = _StreamBuffer(limit: limit, keepsNewest: true)
          }
        }
        func yield(_ value: Element) -> YieldResult {
          guard !_buffer.isFinished else { return .terminated }
          guard let dropped = _buffer.add(value) else { return .enqueued(remaining: _buffer.room) }
          return .dropped(dropped)
        }
        func yield() -> YieldResult where Element == Void { yield(()) }
        var onTermination: ((Termination) -> Void)? {
          get { _buffer.onTermination.map { $0.handler as! (Termination) -> Void } }
          nonmutating set {
            guard let handler = newValue else { return _buffer.onTermination = nil }
            let call: (Bool, (any Error)?) -> Void = { isCancelled, error in
              handler(isCancelled ? .cancelled : \(finished))
            }
            _buffer.onTermination = (handler, call)
          }
        }
        \(members)
      }
      """)
  }
}

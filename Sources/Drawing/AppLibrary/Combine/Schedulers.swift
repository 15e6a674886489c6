import Interpreter

/// Combine's schedulers, which all put their work on the interpreter's one queue, and the operators that use them.
enum Schedulers {
  static let tables: [LibraryTable] = [
    LibraryTable("protocol Scheduler", module: "Combine"),
    LibraryTable("extension DispatchQueue: Scheduler", module: "Combine"),
    .combine(
      "struct _Stride: ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral",
      """
      let _seconds: Double
      init(_ seconds: Double) { _seconds = seconds }
      init(integerLiteral value: Int) { _seconds = Double(value) }
      init(floatLiteral value: Double) { _seconds = value }
      static func seconds(_ count: Int) -> _Stride { _Stride(Double(count)) }
      static func seconds(_ count: Double) -> _Stride { _Stride(count) }
      static func milliseconds(_ count: Int) -> _Stride { _Stride(Double(count) / 1000) }
      func _wait(then work: @escaping () -> Void) {
        DispatchQueue.main.asyncAfter(deadline: .now() + _seconds, execute: work)
      }
      """),
    .combine("extension Publisher", operators),
  ]

  private static let operators = """
    func receive<S: Scheduler>(on scheduler: S) -> AnyPublisher<Output, Failure> { delay(for: 0, scheduler: scheduler) }
    func subscribe<S: Scheduler>(on scheduler: S) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in DispatchQueue.main.async { self._subscribe(down) } })
    }
    func delay<S: Scheduler>(for interval: _Stride, scheduler: S) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in
        self._feed(down, value: { value in interval._wait { down.send(value) } }) { completion in
          interval._wait { down.finish(completion) }
        }
      })
    }
    func debounce<S: Scheduler>(for dueTime: _Stride, scheduler: S) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in
        var count = 0
        let receive = { (value: Output) -> Void in
          count += 1
          let number = count
          dueTime._wait { if count == number { down.send(value) } }
        }
        self._feed(down, value: receive, completion: { down.finish($0) })
      })
    }
    func timeout<S: Scheduler>(_ interval: _Stride, scheduler: S, customError: (() -> Failure)? = nil)
      -> AnyPublisher<Output, Failure>
    {
      AnyPublisher<Output, Failure>(_start: { down in
        var count = 0
        func wait() {
          count += 1
          let number = count
          interval._wait { if count == number { down.finish(customError.map { .failure($0()) } ?? .finished) } }
        }
        wait()
        let receive = { (value: Output) -> Void in
          wait()
          down.send(value)
        }
        self._feed(down, value: receive, completion: { down.finish($0) })
      })
    }
    func throttle<S: Scheduler>(for interval: _Stride, scheduler: S, latest: Bool) -> AnyPublisher<Output, Failure> {
      AnyPublisher<Output, Failure>(_start: { down in
        var held: [Output] = []
        var isWaiting = false
        func release() {
          isWaiting = !held.isEmpty
          guard isWaiting else { return }
          down.send(held.removeFirst())
          interval._wait { release() }
        }
        let receive = { (value: Output) -> Void in
          if latest || held.isEmpty { held = [value] }
          if !isWaiting { release() }
        }
        self._feed(down, value: receive, completion: { down.finish($0) })
      })
    }
    """
}

import Interpreter

/// Timers, which fire on the virtual clock, and the queues that they run on.
enum Timers {
  static let tables: [LibraryTable] = [
    .foundation(
      "class RunLoop: NSObject, Scheduler",
      """
      enum Mode { case `default`, common, tracking }
      static let main = RunLoop()
      static var current: RunLoop { main }
      func add(_ timer: Timer, forMode mode: Mode) { timer._start() }
      """),
    .foundation(
      "class OperationQueue: NSObject, Scheduler",
      """
      static let main = OperationQueue()
      func addOperation(_ block: @escaping () -> Void) { DispatchQueue.main.async(execute: block) }
      """),
    .foundation("class Timer: NSObject", timer),
    .foundation("extension Timer", publishing),
  ]

  private static let timer = """
    let timeInterval: TimeInterval
    let _repeats: Bool
    let _block: (Timer) -> Void
    var _firstTime: Double
    var _hasStarted = false
    var isValid = true
    var tolerance: TimeInterval = 0
    /// Foundation takes a tenth of a millisecond for an interval that is not above zero.
    init(timeInterval interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void) {
      timeInterval = _isKnown(interval) ? max(interval, 0.0001) : interval
      _repeats = repeats
      _block = block
      _firstTime = _Scheduler.now + timeInterval
      super.init()
    }
    convenience init(fire date: Date, interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void) {
      self.init(timeInterval: interval, repeats: repeats, block: block)
      _firstTime = _Scheduler.now + date.timeIntervalSinceNow
    }
    @discardableResult
    static func scheduledTimer(withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void)
      -> Timer
    {
      let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
      timer._start()
      return timer
    }
    func _start() {
      guard !_hasStarted else { return }
      _hasStarted = true
      let first = _firstTime
      _Scheduler.spawn(as: nil) {
        guard _isKnownOrPassedOver(first) else { return }
        var count = 0.0
        while self.isValid {
          _Scheduler.park(seconds: first + count * self.timeInterval - _Scheduler.now)
          self.fire()
          count += 1
        }
      }
    }
    func fire() {
      guard isValid else { return }
      _block(self)
      if !_repeats { invalidate() }
    }
    func invalidate() { isValid = false }
    """

  private static let publishing = """
    final class TimerPublisher: Publisher {
      typealias Output = Date
      typealias Failure = Never
      let interval: TimeInterval
      let _ticks = PassthroughSubject<Date, Never>()
      var _timer: Timer? = nil
      init(interval: TimeInterval) { self.interval = interval }
      func autoconnect() -> _Autoconnect { _Autoconnect(upstream: self) }
      func connect() -> any Cancellable {
        if _timer == nil {
          _timer = Timer.scheduledTimer(withTimeInterval: interval, repeats: true) { _ in self._ticks.send(Date()) }
        }
        return _Subscription(_cancel: { self._disconnect() })
      }
      func _disconnect() {
        _timer?.invalidate()
        _timer = nil
      }
      func _subscribe(_ sink: _Sink<Date, Never>) { _ticks._subscribe(sink) }
    }
    /// The timer runs for as long as it has a subscriber.
    struct _Autoconnect: Publisher {
      typealias Output = Date
      typealias Failure = Never
      let upstream: TimerPublisher
      func _subscribe(_ sink: _Sink<Date, Never>) {
        upstream._subscribe(sink)
        _ = upstream.connect()
        sink._cleanUps.append { if !upstream._ticks._sinks.contains(where: { $0.isOpen }) { upstream._disconnect() } }
      }
    }
    static func publish(every interval: TimeInterval, tolerance: TimeInterval? = nil, on: RunLoop, in: RunLoop.Mode)
      -> TimerPublisher
    {
      TimerPublisher(interval: interval)
    }
    """
}

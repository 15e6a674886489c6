import Interpreter

/// Timers and the queues that they run on. A drawing shows the moment before any timer has fired.
enum Timers {
  static let tables: [LibraryTable] = [
    .foundation(
      "class RunLoop: NSObject, Scheduler",
      """
      enum Mode { case `default`, common, tracking }
      static let main = RunLoop()
      static var current: RunLoop { main }
      func add(_ timer: Timer, forMode mode: Mode) {}
      """),
    .foundation(
      "class OperationQueue: NSObject, Scheduler",
      """
      static let main = OperationQueue()
      func addOperation(_ block: @escaping () -> Void) { DispatchQueue.main.async(execute: block) }
      """),
    .foundation("class Timer: NSObject", timer),
  ]

  private static let timer = """
    struct TimerPublisher: Publisher {
      typealias Output = Date
      typealias Failure = Never
      init() {}
      var upstream: TimerPublisher { self }
      func autoconnect() -> TimerPublisher { self }
      func connect() -> any Cancellable { AnyCancellable {} }
      func _subscribe(_ sink: _Sink<Date, Never>) {}
    }
    var isValid = true
    var tolerance: TimeInterval = 0
    init(timeInterval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void) { super.init() }
    static func scheduledTimer(withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping (Timer) -> Void)
      -> Timer
    {
      Timer(timeInterval: interval, repeats: repeats, block: block)
    }
    static func publish(every interval: TimeInterval, tolerance: TimeInterval? = nil, on: RunLoop, in: RunLoop.Mode)
      -> TimerPublisher
    {
      TimerPublisher()
    }
    func invalidate() { isValid = false }
    """
}

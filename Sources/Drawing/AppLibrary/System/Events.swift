import Interpreter

/// Timers and notifications. A drawing shows one moment of an app that nothing happens to, so none of them ever fires.
enum Events {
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
    .foundation("struct Notification", notification),
    .foundation("enum NSNotification", "typealias Name = Notification.Name"),
    .foundation("class NotificationCenter: NSObject", centre),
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

  private static let notification = """
    struct Name: Hashable, RawRepresentable {
      let rawValue: String
      init(rawValue: String) { self.rawValue = rawValue }
      init(_ rawValue: String) { self.rawValue = rawValue }
    }
    var name: Name
    var object: Any?
    var userInfo: [AnyHashable: Any]?
    init(name: Name, object: Any? = nil, userInfo: [AnyHashable: Any]? = nil) {
      self.name = name
      self.object = object
      self.userInfo = userInfo
    }
    """

  private static let centre = """
    typealias Publisher = AnyPublisher<Notification, Never>
    static let `default` = NotificationCenter()
    func addObserver(_ observer: Any, selector: Any, name: Notification.Name?, object: Any?) {}
    func addObserver(
      forName name: Notification.Name?, object: Any?, queue: OperationQueue?, using block: @escaping (Notification) -> Void
    ) -> any NSObjectProtocol {
      NSObject()
    }
    func removeObserver(_ observer: Any, name: Notification.Name? = nil, object: Any? = nil) {}
    func post(_ notification: Notification) {}
    func post(name: Notification.Name, object: Any?, userInfo: [AnyHashable: Any]? = nil) {}
    func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<Notification, Never> {
      AnyPublisher<Notification, Never>(_start: { _ in })
    }
    """
}

import Interpreter

/// Notifications. The system posts none, and those that the app posts reach its observers.
enum Notifications {
  static let tables: [LibraryTable] = [
    .foundation("struct Notification", notification),
    .foundation("enum NSNotification", "typealias Name = Notification.Name"),
    .foundation("final class _Observer: NSObject", observer),
    .foundation("class NotificationCenter: NSObject", centre),
  ]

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

  private static let observer = """
    let name: Notification.Name?
    let sender: AnyObject?
    let receive: (Notification) -> Void
    /// The object whose method a selector names.
    var target: AnyObject? = nil
    init(name: Notification.Name?, sender: Any?, receive: @escaping (Notification) -> Void) {
      self.name = name
      self.sender = sender as? AnyObject
      self.receive = receive
      super.init()
    }
    func wants(_ notification: Notification) -> Bool {
      (name == nil || name == notification.name) && (sender == nil || sender === notification.object as? AnyObject)
    }
    """

  private static let centre = """
    static let `default` = NotificationCenter()
    var _observers: [_Observer] = []
    override init() { super.init() }
    /// An observer of a name that is not known waits for the system, or for other outside code.
    func _add(_ observer: _Observer) {
      if _isKnown(observer.name) { _observers.append(observer) }
    }
    @discardableResult func addObserver(
      forName name: Notification.Name?, object: Any?, queue: OperationQueue?, using block: @escaping (Notification) -> Void
    ) -> any NSObjectProtocol {
      let observer = _Observer(name: name, sender: object, receive: block)
      _add(observer)
      return observer
    }
    func removeObserver(_ observer: Any, name: Notification.Name? = nil, object: Any? = nil) {
      guard _isKnown(observer), _isKnown(name), let removed = observer as? AnyObject else { return }
      _observers.removeAll { ($0 === removed || $0.target === removed) && (name == nil || $0.name == name) }
    }
    func post(_ notification: Notification) {
      guard _isKnown(notification.name) else { return }
      for observer in _observers where observer.wants(notification) { observer.receive(notification) }
    }
    func post(name: Notification.Name, object: Any?, userInfo: [AnyHashable: Any]? = nil) {
      post(Notification(name: name, object: object, userInfo: userInfo))
    }
    func publisher(for name: Notification.Name, object: AnyObject? = nil) -> AnyPublisher<Notification, Never> {
      AnyPublisher<Notification, Never>(_start: { down in
        let observer = self.addObserver(forName: name, object: object, queue: nil) { down.send($0) }
        down._cleanUps.append { self.removeObserver(observer) }
      })
    }
    func notifications(named name: Notification.Name, object: AnyObject? = nil) -> AsyncStream<Notification> {
      publisher(for: name, object: object).values
    }
    """
}

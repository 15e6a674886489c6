import Interpreter

/// Dispatch queues and locks. Each block is a task of the one scheduler, so a lock has nothing to keep apart.
enum DispatchQueues {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "final class DispatchQueue", module: "Dispatch",
      [
        .source(
          """
          struct Attributes: OptionSet {
            let rawValue: UInt64
            init(rawValue: UInt64) { self.rawValue = rawValue }
            static var concurrent: Attributes { Attributes(rawValue: 2) }
          }
          static let main = DispatchQueue(_label: "com.apple.main-thread", isShared: true)
          static func global(qos: DispatchQoS.QoSClass = .default) -> DispatchQueue { _global }
          static let _global = DispatchQueue(_label: "", isShared: true)

          let _label: String
          /// A queue that is not shared keeps its blocks, so that `sync` can run them before any other task.
          let _isShared: Bool
          var _blocks: [() -> Void] = []
          init(_label: String, isShared: Bool) {
            self._label = _label
            _isShared = isShared
          }
          convenience init(label: String, qos: DispatchQoS = .unspecified, attributes: Attributes = []) {
            self.init(_label: label, isShared: false)
          }

          func async(
            qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [], execute work: @escaping () -> Void
          ) {
            guard !_isShared else { return _Scheduler.spawn(as: nil, work) }
            _blocks.append(work)
            _Scheduler.spawn(as: nil) {
              if !self._blocks.isEmpty { self._blocks.removeFirst()() }
            }
          }
          func async(execute workItem: DispatchWorkItem) { self.async { workItem.perform() } }

          func asyncAfter(deadline: DispatchTime, qos: DispatchQoS = .unspecified, execute work: @escaping () -> Void) {
            _Scheduler.spawn(as: nil) {
              guard _Scheduler.isKnown(deadline._seconds) else { return }
              if deadline._seconds > _Scheduler.now { _Scheduler.park(seconds: deadline._seconds - _Scheduler.now) }
              work()
            }
          }
          func asyncAfter(deadline: DispatchTime, execute: DispatchWorkItem) {
            asyncAfter(deadline: deadline) { execute.perform() }
          }

          func sync<T>(flags: DispatchWorkItemFlags = [], execute work: () throws -> T) rethrows -> T {
            if self === DispatchQueue.main { return DispatchQueue._onMainThread(work) }
            if !_isShared {
              for _ in 0..<_blocks.count where !_blocks.isEmpty { _blocks.removeFirst()() }
            }
            return try work()
          }
          """)
      ]),
    LibraryTable(
      "extension DispatchQueue", module: "Dispatch",
      [
        // On the main thread itself this would never end.
        .native("static func _onMainThread<T>(_ work: () throws -> T) -> T") { _ in
          throw Abandon("the running thread is not known")
        }
      ]),
    LibraryTable(
      "final class DispatchWorkItem", module: "Dispatch",
      [
        .source(
          """
          let _block: () -> Void
          var isCancelled = false
          init(qos: DispatchQoS = .unspecified, block: @escaping () -> Void) { _block = block }
          func cancel() { isCancelled = true }
          func perform() {
            if !isCancelled { _block() }
          }
          """)
      ]),
    LibraryTable(
      "final class DispatchGroup", module: "Dispatch",
      [
        .source(
          """
          var _entries = 0
          var _notifications: [() -> Void] = []
          init() {}
          func enter() { _entries += 1 }
          func leave() {
            _entries -= 1
            if _entries < 0 { _trap("a dispatch group is left more often than it is entered") }
            _notifyIfEmpty()
          }
          func notify(queue: DispatchQueue, execute work: @escaping () -> Void) {
            _notifications.append { queue.async(execute: work) }
            _notifyIfEmpty()
          }
          func _notifyIfEmpty() {
            guard _entries == 0 else { return }
            for notify in _notifications { notify() }
            _notifications = []
          }
          """)
      ]),
    LibraryTable(
      "struct DispatchWorkItemFlags: OptionSet", module: "Dispatch",
      [
        .source(
          """
          let rawValue: UInt
          init(rawValue: UInt) { self.rawValue = rawValue }
          static var barrier: DispatchWorkItemFlags { DispatchWorkItemFlags(rawValue: 1) }
          """)
      ]),
    LibraryTable(
      "struct DispatchQoS: Equatable", module: "Dispatch",
      [
        .source(
          """
          enum QoSClass {
            case background, utility, `default`, userInitiated, userInteractive, unspecified
          }
          let qosClass: QoSClass
          init(_class: QoSClass) { qosClass = _class }
          static var background: DispatchQoS { DispatchQoS(_class: .background) }
          static var utility: DispatchQoS { DispatchQoS(_class: .utility) }
          static var `default`: DispatchQoS { DispatchQoS(_class: .default) }
          static var userInitiated: DispatchQoS { DispatchQoS(_class: .userInitiated) }
          static var userInteractive: DispatchQoS { DispatchQoS(_class: .userInteractive) }
          static var unspecified: DispatchQoS { DispatchQoS(_class: .unspecified) }
          """)
      ]),
    LibraryTable(
      "struct DispatchTime: Comparable", module: "Dispatch",
      [
        .source(
          """
          let _seconds: Double
          init(_seconds: Double) { self._seconds = _seconds }
          static func now() -> DispatchTime { DispatchTime(_seconds: _Scheduler.now) }
          static func < (lhs: DispatchTime, rhs: DispatchTime) -> Bool { lhs._seconds < rhs._seconds }
          static func + (time: DispatchTime, seconds: Double) -> DispatchTime {
            DispatchTime(_seconds: time._seconds + seconds)
          }
          static func + (time: DispatchTime, interval: DispatchTimeInterval) -> DispatchTime {
            time + interval._seconds
          }
          """)
      ]),
    LibraryTable(
      "enum DispatchTimeInterval: Equatable", module: "Dispatch",
      [
        .source(
          """
          case seconds(Int)
          case milliseconds(Int)
          case microseconds(Int)
          case nanoseconds(Int)
          var _seconds: Double {
            switch self {
            case .seconds(let count): Double(count)
            case .milliseconds(let count): Double(count) / 1e3
            case .microseconds(let count): Double(count) / 1e6
            case .nanoseconds(let count): Double(count) / 1e9
            }
          }
          static func == (lhs: Self, rhs: Self) -> Bool { lhs._seconds == rhs._seconds }
          """)
      ]),
    lock("NSLock"),
    lock("NSRecursiveLock"),
    LibraryTable(
      "final class Mutex<Value>", module: "Synchronization",
      [
        .source(
          """
          var _value: Value
          init(_ initialValue: Value) { _value = initialValue }
          func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result { try body(&_value) }
          """)
      ]),
    LibraryTable(
      "struct OSAllocatedUnfairLock<State>", module: "os",
      [
        .source(
          """
          let _mutex: Mutex<State>
          init(initialState: State) { _mutex = Mutex(initialState) }
          init(uncheckedState initialState: State) { _mutex = Mutex(initialState) }
          func withLock<R>(_ body: (inout State) throws -> R) rethrows -> R { try _mutex.withLock(body) }
          """)
      ]),
  ]

  private static func lock(_ name: String) -> LibraryTable {
    LibraryTable(
      "class \(name)", module: "Foundation",
      [
        .source(
          """
          init() {}
          func lock() {}
          func unlock() {}
          func withLock<R>(_ body: () throws -> R) rethrows -> R { try body() }
          """)
      ])
  }
}

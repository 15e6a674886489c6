import Interpreter

/// The dependencies that come with swift-dependencies, and the helpers that it exports from its sister
/// packages.
enum BuiltInDependencies {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "extension DependencyValues", of: "Dependencies",
      """
      var context: DependencyContext {
        get { _value(named: "context") { _isRunningTests ? .test : .preview } }
        set { _overrides["context"] = _Storage<DependencyContext>(newValue) }
      }
      var date: DateGenerator {
        get { _value(named: "date") { DateGenerator { Date() } } }
        set { _overrides["date"] = _Storage<DateGenerator>(newValue) }
      }
      var uuid: UUIDGenerator {
        get { _value(named: "uuid") { UUIDGenerator { UUID() } } }
        set { _overrides["uuid"] = _Storage<UUIDGenerator>(newValue) }
      }
      var calendar: Calendar {
        get { _value(named: "calendar") { Calendar.current } }
        set { _overrides["calendar"] = _Storage<Calendar>(newValue) }
      }
      var locale: Locale {
        get { _value(named: "locale") { Locale.current } }
        set { _overrides["locale"] = _Storage<Locale>(newValue) }
      }
      var timeZone: TimeZone {
        get { _value(named: "timeZone") { TimeZone.current } }
        set { _overrides["timeZone"] = _Storage<TimeZone>(newValue) }
      }
      var continuousClock: any _Clock {
        get { _value(named: "continuousClock") { ContinuousClock() as any _Clock } }
        set { _overrides["continuousClock"] = _Storage<any _Clock>(newValue) }
      }
      var suspendingClock: any _Clock {
        get { _value(named: "suspendingClock") { SuspendingClock() as any _Clock } }
        set { _overrides["suspendingClock"] = _Storage<any _Clock>(newValue) }
      }
      var mainQueue: AnySchedulerOf<DispatchQueue> {
        get { _value(named: "mainQueue") { .main } }
        set { _overrides["mainQueue"] = _Storage<AnySchedulerOf<DispatchQueue>>(newValue) }
      }
      var mainRunLoop: AnySchedulerOf<RunLoop> {
        get { _value(named: "mainRunLoop") { .main } }
        set { _overrides["mainRunLoop"] = _Storage<AnySchedulerOf<RunLoop>>(newValue) }
      }
      var notificationCenter: NotificationCenter {
        get { _value(named: "notificationCenter") { NotificationCenter.default } }
        set { _overrides["notificationCenter"] = _Storage<NotificationCenter>(newValue) }
      }
      var openURL: OpenURLEffect {
        get { _value(named: "openURL") { OpenURLEffect { _ in false } } }
        set { _overrides["openURL"] = _Storage<OpenURLEffect>(newValue) }
      }
      var dismiss: DismissEffect {
        get { _value(named: "dismiss") { DismissEffect {} } }
        set { _overrides["dismiss"] = _Storage<DismissEffect>(newValue) }
      }
      var isPresented: Bool {
        get { _value(named: "isPresented") { false } }
        set { _overrides["isPresented"] = _Storage<Bool>(newValue) }
      }
      var defaultAppStorage: UserDefaults {
        get { _value(named: "defaultAppStorage") { UserDefaults.standard } }
        set { _overrides["defaultAppStorage"] = _Storage<UserDefaults>(newValue) }
      }
      """),
    LibraryTable(
      "struct DateGenerator", of: "Dependencies",
      """
      var _make: () -> Date
      init(_ make: @escaping () -> Date) { _make = make }
      static func constant(_ now: Date) -> DateGenerator { DateGenerator { now } }
      var now: Date {
        get { _make() }
        set { _make = { newValue } }
      }
      func callAsFunction() -> Date { _make() }
      """),
    LibraryTable(
      "struct UUIDGenerator", of: "Dependencies",
      """
      let _make: () -> UUID
      init(_ make: @escaping () -> UUID) { _make = make }
      static func constant(_ uuid: UUID) -> UUIDGenerator { UUIDGenerator { uuid } }
      static var incrementing: UUIDGenerator {
        var count = 0
        return UUIDGenerator {
          count += 1
          return UUID(count - 1)
        }
      }
      func callAsFunction() -> UUID { _make() }
      """),
    LibraryTable(
      "extension UUID", of: "Dependencies",
      """
      init(_ number: Int) { self = UUID(uuidString: "00000000-0000-0000-0000-" + String(format: "%012x", number))! }
      """),
    LibraryTable(
      "struct OpenURLEffect", of: "Dependencies",
      """
      let _open: (URL) async -> Bool
      init(handler: @escaping (URL) async -> Bool) { _open = handler }
      @discardableResult func callAsFunction(_ url: URL) async -> Bool { await _open(url) }
      """),
    LibraryTable(
      "struct DismissEffect", of: "ComposableArchitecture",
      """
      let _dismiss: () -> Void
      init(_ dismiss: @escaping () -> Void) { _dismiss = dismiss }
      func callAsFunction(animation: _Outside = 0) async { _dismiss() }
      """),
    LibraryTable(
      "@dynamicMemberLookup final class LockIsolated<Value>", of: "ConcurrencyExtras",
      """
      var value: Value
      init(_ value: Value) { self.value = value }
      subscript<Member>(dynamicMember path: KeyPath<Value, Member>) -> Member { value[keyPath: path] }
      func withValue<T>(_ operation: (inout Value) throws -> T) rethrows -> T { try operation(&value) }
      func setValue(_ newValue: Value) { value = newValue }
      """),
    LibraryTable(
      "extension AsyncStream", of: "ConcurrencyExtras",
      """
      static var never: AsyncStream<Element> { AsyncStream<Element> { _ in } }
      static var finished: AsyncStream<Element> { AsyncStream<Element> { $0.finish() } }
      """),
    LibraryTable(
      globalsOf: "IssueReporting",
      source:
        """
        func reportIssue(_ issue: _Outside = 0) {}
        func unimplemented<R>(_ description: String = "", placeholder: R) -> () -> R {
          { placeholder }
        }
        func unimplemented<A, R>(_ description: String = "", placeholder: R) -> (A) -> R {
          { _ in placeholder }
        }
        func unimplemented<A, B, R>(_ description: String = "", placeholder: R) -> (A, B) -> R {
          { _, _ in placeholder }
        }
        func unimplemented<A, B, C, R>(_ description: String = "", placeholder: R) -> (A, B, C) -> R {
          { _, _, _ in placeholder }
        }
        func unimplemented<A, B, C, D, R>(_ description: String = "", placeholder: R) -> (A, B, C, D) -> R {
          { _, _, _, _ in placeholder }
        }
        func unimplemented<Value>(_ description: String = "") -> Value { _unimplemented() }
        """),
  ]
}

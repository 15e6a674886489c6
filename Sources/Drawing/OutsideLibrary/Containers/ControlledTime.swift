import Interpreter

/// Stands in for swift-clocks and combine-schedulers, through which a feature waits.
enum ControlledTime {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol _Clock", of: "Clocks", "func sleep(for duration: Duration, tolerance: Duration?) async throws"),
    LibraryTable(
      "extension _Clock", of: "Clocks",
      """
      func sleep(for duration: Duration) async throws { try await sleep(for: duration, tolerance: nil) }
      func timer(interval: Duration, tolerance: Duration? = nil) -> AsyncStream<Void> {
        AsyncStream<Void>(unfolding: { try? await self.sleep(for: interval, tolerance: nil) })
      }
      """),
    LibraryTable("extension ContinuousClock: _Clock", of: "Clocks"),
    LibraryTable("extension SuspendingClock: _Clock", of: "Clocks"),
    LibraryTable(
      "struct ImmediateClock: _Clock", of: "Clocks",
      """
      init() {}
      func sleep(for duration: Duration, tolerance: Duration?) async throws { try Task.checkCancellation() }
      """),
    LibraryTable(
      "extension _Clock where Self == ImmediateClock", of: "Clocks",
      "static var immediate: ImmediateClock { ImmediateClock() }"),
    LibraryTable(
      "struct AnySchedulerOf<Base>: Scheduler", of: "CombineSchedulers",
      """
      let _isImmediate: Bool
      init(_isImmediate: Bool) { self._isImmediate = _isImmediate }
      static var main: AnySchedulerOf<Base> { AnySchedulerOf<Base>(_isImmediate: false) }
      static var immediate: AnySchedulerOf<Base> { AnySchedulerOf<Base>(_isImmediate: true) }
      func animation(_ animation: _Outside = 0) -> AnySchedulerOf<Base> { self }
      func eraseToAnyScheduler() -> AnySchedulerOf<Base> { self }
      func schedule(_ action: @escaping () -> Void) {
        if _isImmediate { action() } else { DispatchQueue.main.async(execute: action) }
      }
      func timer(interval: _Stride) -> AsyncStream<Void> {
        AsyncStream<Void>(unfolding: { try? await self.sleep(for: interval) })
      }
      func sleep(for duration: _Stride) async throws {
        if !_isImmediate { try await Task<Never, Never>.sleep(for: .seconds(duration._seconds)) }
      }
      """),
    LibraryTable(
      "extension DispatchQueue", of: "CombineSchedulers",
      "func eraseToAnyScheduler() -> AnySchedulerOf<DispatchQueue> { .main }"),
  ]
}

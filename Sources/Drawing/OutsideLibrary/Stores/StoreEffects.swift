import Interpreter

/// The effects of the Composable Architecture. An effect starts tasks, which send actions back to the store.
enum StoreEffects {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct Send<Action>", of: "ComposableArchitecture",
      """
      let _send: (Action) -> Void
      init(send: @escaping (Action) -> Void) { _send = send }
      func callAsFunction(_ action: Action, animation: _Outside = 0, transaction: _Outside = 0) {
        if !Task<Never, Never>.isCancelled { _send(action) }
      }
      """),
    LibraryTable(
      "extension DependencyValues", of: "ComposableArchitecture",
      """
      /// The store, and then the rows and the presented children, that lead to the reducer in hand.
      var _place: [AnyHashable] {
        get { _value(named: "place") { [AnyHashable]() } }
        set { _overrides["place"] = _Storage<[AnyHashable]>(newValue) }
      }
      """),
    LibraryTable(
      "struct _CancelID", of: "ComposableArchitecture",
      """
      static var running: [(id: _CancelID, cancel: () -> Void)] = []
      let id: AnyHashable
      let place = DependencyValues._current._place
      init(_ id: AnyHashable) { self.id = id }
      func register(cancel: @escaping () -> Void) { Self.running.append((self, cancel)) }
      /// A reducer cancels its own effects and those of its children.
      func cancel() {
        func isMeant(_ other: _CancelID) -> Bool { other.id == id && other.place.starts(with: place) }
        let meant = Self.running.filter { isMeant($0.id) }
        Self.running.removeAll { isMeant($0.id) }
        for effect in meant { effect.cancel() }
      }
      """),
    LibraryTable(
      "struct Effect<Action>", of: "ComposableArchitecture",
      """
      let _start: (Send<Action>) -> [Task<Void, Never>]
      init(_start: @escaping (Send<Action>) -> [Task<Void, Never>]) { self._start = _start }
      static var none: Effect<Action> { Effect<Action>(_start: { _ in [] }) }
      static func send(_ action: Action, animation: _Outside) -> Effect<Action> { send(action) }
      static func send(_ action: Action) -> Effect<Action> {
        Effect<Action>(_start: { send in
          send._send(action)
          return []
        })
      }
      static func run(
        priority: TaskPriority? = nil, name: String? = nil,
        operation: @escaping (Send<Action>) async throws -> Void,
        catch handler: ((any Error, Send<Action>) async -> Void)? = nil
      ) -> Effect<Action> {
        let dependencies = DependencyValues._current
        return Effect<Action>(_start: { send in
          let task = Task<Void, Never> {
            DependencyValues._local._bind(dependencies)
            do {
              try await operation(send)
            } catch {
              if !(error is CancellationError) { await handler?(error, send) }
            }
          }
          return [task]
        })
      }
      static func publisher<P: Publisher>(_ make: () -> P) -> Effect<Action> where P.Output == Action {
        let publisher = make()
        return .run { send in
          let subscription = publisher.sink(receiveCompletion: { _ in }, receiveValue: { send._send($0) })
          for await _ in AsyncStream<Void>.never {}
          subscription.cancel()
        }
      }
      static func merge(_ effects: Effect<Action>...) -> Effect<Action> { merge(effects) }
      static func merge(_ effects: [Effect<Action>]) -> Effect<Action> {
        Effect<Action>(_start: { send in effects.flatMap { $0._start(send) } })
      }
      static func concatenate(_ effects: Effect<Action>...) -> Effect<Action> { concatenate(effects) }
      static func concatenate(_ effects: [Effect<Action>]) -> Effect<Action> {
        .run { send in
          for effect in effects where !Task<Never, Never>.isCancelled {
            await StoreTask(effect._start(send)).finish()
          }
        }
      }
      static func cancel<ID: Hashable>(id: ID) -> Effect<Action> {
        let key = _CancelID(id)
        return Effect<Action>(_start: { _ in
          key.cancel()
          return []
        })
      }
      func merge(with other: Effect<Action>) -> Effect<Action> { .merge([self, other]) }
      func concatenate(with other: Effect<Action>) -> Effect<Action> { .concatenate([self, other]) }
      func cancellable<ID: Hashable>(id: ID, cancelInFlight: Bool = false) -> Effect<Action> {
        let key = _CancelID(id)
        return Effect<Action>(_start: { send in
          if cancelInFlight { key.cancel() }
          let tasks = self._start(send)
          key.register { StoreTask(tasks).cancel() }
          return tasks
        })
      }
      func debounce<ID: Hashable, Base>(
        id: ID, for delay: _Stride, scheduler: AnySchedulerOf<Base>
      ) -> Effect<Action> {
        let wait = Effect<Action>.run { _ in try await scheduler.sleep(for: delay) }
        return wait.concatenate(with: self).cancellable(id: id, cancelInFlight: true)
      }
      func animation(_ animation: _Outside = 0) -> Effect<Action> { self }
      func map<Other>(_ transform: @escaping (Action) -> Other) -> Effect<Other> {
        Effect<Other>(_start: { send in self._start(Send<Action> { send._send(transform($0)) }) })
      }
      """),
    LibraryTable(
      "struct StoreTask", of: "ComposableArchitecture",
      """
      let _tasks: [Task<Void, Never>]
      init(_ tasks: [Task<Void, Never>]) { _tasks = tasks }
      func cancel() { for task in _tasks { task.cancel() } }
      func finish() async { for task in _tasks { await task.value } }
      """),
    LibraryTable(
      "extension Task where Success == Never, Failure == Never", of: "ComposableArchitecture",
      "static func cancel<ID: Hashable>(id: ID) { _CancelID(id).cancel() }"),
    LibraryTable(
      "enum TaskResult<Success>", of: "ComposableArchitecture",
      """
      case success(Success)
      case failure(any Error)
      init(catching body: () async throws -> Success) async {
        do { self = .success(try await body()) } catch { self = .failure(error) }
      }
      """),
    LibraryTable(
      "extension Result where Failure == any Error", of: "ComposableArchitecture",
      """
      init(catching body: () async throws -> Success) async {
        do { self = .success(try await body()) } catch { self = .failure(error) }
      }
      """),
    LibraryTable(
      globalsOf: "ComposableArchitecture",
      source:
        """
        typealias EffectOf<R: Reducer> = Effect<R.Action>
        typealias EffectTask<Action> = Effect<Action>
        typealias SendOf<R: Reducer> = Send<R.Action>
        func withTaskCancellation<ID: Hashable, T>(
          id: ID, cancelInFlight: Bool = false, operation: @escaping () async throws -> T
        ) async throws -> T {
          if cancelInFlight { _CancelID(id).cancel() }
          let work = Task<T, any Error> { try await operation() }
          _CancelID(id).register { work.cancel() }
          return try await withTaskCancellationHandler(operation: { try await work.value }, onCancel: { work.cancel() })
        }
        """),
  ]
}

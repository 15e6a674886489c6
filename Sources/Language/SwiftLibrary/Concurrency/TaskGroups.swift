import Interpreter

/// The four kinds of task group.
enum TaskGroups {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "final class _TaskGroup<Child>",
      [
        .source(
          """
          /// The tasks are children of this, and this is a child of the task that made the group.
          let state = _TaskState()
          let isDiscarding: Bool
          var running = 0
          var finished: [_Outcome<Child>] = []
          var taken = 0
          var firstError: (any Error)?
          var nextFinish = _Promise<Void>()
          init(isDiscarding: Bool) { self.isDiscarding = isDiscarding }

          var isEmpty: Bool { running == 0 && taken == finished.count }

          func add(_ operation: @escaping () throws -> Child) {
            let child = _TaskState()
            let key = state.adopt(child)
            running += 1
            child.start(operation) { outcome in
              self.state.children[key] = nil
              self.running -= 1
              self.keep(outcome)
              self.nextFinish.settle(.returned(()))
            }
          }

          func keep(_ outcome: _Outcome<Child>) {
            guard isDiscarding else { return finished.append(outcome) }
            if case .threw(let error) = outcome, firstError == nil {
              firstError = error
              state.cancel()
            }
          }

          func waitForOne() {
            nextFinish = _Promise<Void>()
            nextFinish.wait()
          }

          func next() throws -> Child? {
            guard !isEmpty else { return nil }
            if taken == finished.count { waitForOne() }
            taken += 1
            return .some(try finished[taken - 1].get())
          }

          func drain() {
            while running > 0 { waitForOne() }
            taken = finished.count
          }

          func run<Result>(_ body: () throws -> Result) throws -> Result {
            let parent = _Scheduler.currentState
            let key = parent?.adopt(state)
            defer { parent?.children[key!] = nil }
            let outcome = _Scheduler.attempt(body)
            if case .threw = outcome { state.cancel() }
            drain()
            let result = try outcome.get()
            if let firstError { throw firstError }
            return result
          }
          """)
      ]),
    LibraryTable(
      "struct TaskGroup<ChildTaskResult>: AsyncSequence, AsyncIteratorProtocol",
      [
        members(child: "ChildTaskResult", effects: "async"),
        .source(
          """
          typealias Element = ChildTaskResult
          typealias Failure = Never
          func makeAsyncIterator() -> Self { self }
          mutating func next() async -> ChildTaskResult? { try! _group.next() }
          mutating func waitForAll() async { _group.drain() }
          """),
      ]),
    LibraryTable(
      "struct ThrowingTaskGroup<ChildTaskResult, Failure: Error>: AsyncSequence, AsyncIteratorProtocol",
      [
        members(child: "ChildTaskResult", effects: "async throws"),
        .source(
          """
          typealias Element = ChildTaskResult
          func makeAsyncIterator() -> Self { self }
          mutating func next() async throws -> ChildTaskResult? { try _group.next() }
          mutating func nextResult() async -> Result<ChildTaskResult, Failure>? {
            do {
              guard let value = try _group.next() else { return nil }
              return .success(value)
            } catch {
              return .failure(error as! Failure)
            }
          }
          mutating func waitForAll() async throws {
            var firstError: (any Error)?
            while let result = await nextResult() {
              if case .failure(let error) = result, firstError == nil { firstError = error }
            }
            if let firstError { throw firstError }
          }
          """),
      ]),
    LibraryTable("struct DiscardingTaskGroup", [members(child: "Void", effects: "async")]),
    LibraryTable(
      "struct ThrowingDiscardingTaskGroup<Failure: Error>", [members(child: "Void", effects: "async throws")]),
    LibraryTable(
      globalsOf: "Swift",
      [
        .source(
          """
          func withTaskGroup<Child, Result>(
            of childTaskResultType: Child.Type = Child.self, returning returnType: Result.Type = Result.self,
            body: (inout TaskGroup<Child>) async -> Result
          ) async -> Result {
            var group = TaskGroup<Child>(_isDiscarding: false)
            return try! group._group.run { await body(&group) }
          }
          func withThrowingTaskGroup<Child, Result>(
            of childTaskResultType: Child.Type = Child.self, returning returnType: Result.Type = Result.self,
            body: (inout ThrowingTaskGroup<Child, any Error>) async throws -> Result
          ) async rethrows -> Result {
            var group = ThrowingTaskGroup<Child, any Error>(_isDiscarding: false)
            return try group._group.run { try await body(&group) }
          }
          func withDiscardingTaskGroup<Result>(
            returning returnType: Result.Type = Result.self, body: (inout DiscardingTaskGroup) async -> Result
          ) async -> Result {
            var group = DiscardingTaskGroup(_isDiscarding: true)
            return try! group._group.run { await body(&group) }
          }
          func withThrowingDiscardingTaskGroup<Result>(
            returning returnType: Result.Type = Result.self,
            body: (inout ThrowingDiscardingTaskGroup<any Error>) async throws -> Result
          ) async throws -> Result {
            var group = ThrowingDiscardingTaskGroup<any Error>(_isDiscarding: true)
            return try group._group.run { try await body(&group) }
          }
          """)
      ]),
  ]

  /// The members that every kind of group has.
  private static func members(child: String, effects: String) -> LibraryTable.Entry {
    let parameters = "priority: TaskPriority? = nil, operation: @escaping () \(effects) -> \(child)"
    return .source(
      """
      let _group: _TaskGroup<\(child)>
      init(_isDiscarding: Bool) { _group = _TaskGroup<\(child)>(isDiscarding: _isDiscarding) }
      var isEmpty: Bool { _group.isEmpty }
      var isCancelled: Bool { _group.state.isCancelled }
      func cancelAll() { _group.state.cancel() }
      mutating func addTask(\(parameters)) { _group.add(operation) }
      mutating func addTaskUnlessCancelled(\(parameters)) -> Bool {
        guard !isCancelled else { return false }
        _group.add(operation)
        return true
      }
      """)
  }
}

import Interpreter

/// Tasks, asynchronous sequences and dispatch queues.
enum ConcurrencyTables {
  static let all: [LibraryTable] = [
    Scheduling.tables, TaskLocals.tables, Tasks.tables, TaskGroups.tables, AsyncSequences.tables, AsyncStreams.tables,
    Durations.tables,
    DispatchQueues.tables,
  ].flatMap(\.self)
}

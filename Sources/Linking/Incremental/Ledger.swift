/// Remembers which keys each job looked up, misses included, so that a changed key reruns just those jobs.
///
/// Keys are hashes. Two keys with one hash cost a needless rerun and nothing else.
final class Ledger {
  private typealias Slot = Int32

  private var slots: [Job: Slot] = [:]
  private var entries: [(job: Job, keys: [Int])] = []
  private var freeSlots: [Slot] = []
  /// Most keys have one reader, and a set for each would triple the ledger's memory.
  private var firstReaders: [Int: Slot] = [:]
  private var otherReaders: [Int: Set<Slot>] = [:]
  private var due = [Set<Job>](repeating: [], count: Job.stageCount)
  private var keysOfRunningJob: [Int] = []

  func read(_ key: some Hashable, in store: AnyObject) {
    keysOfRunningJob.append(Self.hash(key, in: store))
  }

  func changed(_ key: some Hashable, in store: AnyObject) {
    guard !slots.isEmpty else { return }
    let hash = Self.hash(key, in: store)
    if let slot = firstReaders[hash] { schedule(entries[Int(slot)].job) }
    for slot in otherReaders[hash] ?? [] { schedule(entries[Int(slot)].job) }
  }

  func schedule(_ job: Job) { due[job.stage].insert(job) }

  /// Takes the due jobs of the earliest stage that has any.
  func nextJobs() -> [Job]? {
    guard let stage = due.firstIndex(where: { !$0.isEmpty }) else { return nil }
    defer { due[stage] = [] }
    return due[stage].sorted()
  }

  /// - Parameter work: Returns false when the job's subject is gone, so that the job is forgotten.
  func run(_ job: Job, _ work: () -> Bool) {
    keysOfRunningJob.removeAll(keepingCapacity: true)
    let keys = work() ? Set(keysOfRunningJob).sorted() : []
    guard let slot = slots[job] ?? (keys.isEmpty ? nil : newSlot(for: job)) else { return }
    if keys != entries[Int(slot)].keys {
      for key in entries[Int(slot)].keys { remove(slot, fromReadersOf: key) }
      for key in keys { add(slot, toReadersOf: key) }
      entries[Int(slot)].keys = keys
    }
    if keys.isEmpty {
      slots[job] = nil
      freeSlots.append(slot)
    }
  }

  private func newSlot(for job: Job) -> Slot {
    let slot = freeSlots.popLast() ?? Slot(entries.count)
    if slot == entries.count { entries.append((job, [])) } else { entries[Int(slot)] = (job, []) }
    slots[job] = slot
    return slot
  }

  private func add(_ slot: Slot, toReadersOf key: Int) {
    guard let first = firstReaders[key] else {
      firstReaders[key] = slot
      return
    }
    if first != slot { otherReaders[key, default: []].insert(slot) }
  }

  private func remove(_ slot: Slot, fromReadersOf key: Int) {
    if firstReaders[key] == slot { firstReaders[key] = nil }
    if otherReaders[key]?.remove(slot) != nil, otherReaders[key]?.isEmpty == true { otherReaders[key] = nil }
  }

  private static func hash(_ key: some Hashable, in store: AnyObject) -> Int {
    key.hashValue ^ Int(bitPattern: ObjectIdentifier(store))
  }
}

import Foundation
import PlainText
import Synchronization

/// Remembers which keys each job looked up, misses included, so that a changed key reruns just those jobs.
///
/// Keys are 32-bit hashes. Two keys with one hash cost a needless rerun and nothing else.
final class Ledger {
  typealias Key = UInt32
  private typealias Slot = UInt32

  /// A few dozen look-ups to a bucket at 10,000 stories. A set for each key would take five times the memory.
  private static let bucketCount = 1 << 13

  private var slots: [Job: Slot] = [:]
  private var entries: [(job: Job, keys: [Key])] = []
  private var freeSlots: [Slot] = []
  private var readers = [[(key: Key, slot: Slot)]](repeating: [], count: bucketCount)
  /// Locked, so that several tables can be filled at once.
  private let due = Mutex([Set<Job>](repeating: [], count: Job.stageCount))

  /// Gives what `work` looked up, in order. Any number of threads may do this while nothing is being changed.
  static func recording<Result>(_ work: () -> Result) -> (result: Result, keys: [Key]) {
    var keys: [Key] = []
    keys.reserveCapacity(64)
    let result = withUnsafeMutablePointer(to: &keys) { list in
      pthread_setspecific(recordingKey, list)
      defer { pthread_setspecific(recordingKey, nil) }
      return work()
    }
    keys.sort()
    return (result, keys.indices.filter { $0 == 0 || keys[$0] != keys[$0 - 1] }.map { keys[$0] })
  }

  static func read(_ hash: StableHash, in store: AnyObject) {
    pthread_getspecific(recordingKey)?.assumingMemoryBound(to: [Key].self).pointee.append(key(hash, in: store))
  }

  func changed(_ hash: StableHash, in store: AnyObject) {
    guard !entries.isEmpty else { return }
    let key = Self.key(hash, in: store)
    for reader in readers[Self.bucket(of: key)] where reader.key == key { schedule(entries[Int(reader.slot)].job) }
  }

  func schedule(_ job: Job) { due.withLock { _ = $0[job.stage].insert(job) } }

  /// Takes the due jobs of the earliest stage that has any.
  func nextJobs() -> [Job]? {
    due.withLock { due in
      guard let stage = due.firstIndex(where: { !$0.isEmpty }) else { return nil }
      defer { due[stage] = [] }
      return due[stage].sorted()
    }
  }

  /// With no keys, the job is forgotten.
  func note(_ keys: [Key], readBy job: Job) {
    guard let slot = slots[job] ?? (keys.isEmpty ? nil : newSlot(for: job)) else { return }
    let old = entries[Int(slot)].keys
    guard keys != old else { return }
    for key in old where !keys.hasSorted(key) { readers[Self.bucket(of: key)].removeAll { $0 == (key, slot) } }
    for key in keys where !old.hasSorted(key) { readers[Self.bucket(of: key)].append((key, slot)) }
    entries[Int(slot)].keys = keys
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

  private static func key(_ hash: StableHash, in store: AnyObject) -> Key {
    var hash = hash
    hash.add(UInt64(UInt(bitPattern: ObjectIdentifier(store))))
    return Key(truncatingIfNeeded: hash.value)
  }

  private static func bucket(of key: Key) -> Int { Int(key) & (bucketCount - 1) }
}

/// Leads to the running thread's list of keys. A task-local value would cost more than the look-up that it records.
private let recordingKey: pthread_key_t = {
  var key = pthread_key_t()
  pthread_key_create(&key, nil)
  return key
}()

extension [Ledger.Key] {
  fileprivate func hasSorted(_ key: Element) -> Bool {
    let index = partitionPoint { $0 >= key }
    return index < count && self[index] == key
  }
}

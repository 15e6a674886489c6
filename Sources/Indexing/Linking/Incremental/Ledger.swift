import Containers
import Foundation
import Hashing
import Machine
import Synchronization

/// Remembers which keys each job looked up, misses included, so that a changed key reruns just those jobs.
///
/// Keys are 32-bit hashes. Two keys with one hash cost a needless rerun and nothing else.
final class Ledger {
  typealias Key = UInt32

  /// Jobs that came one after the other and looked up the same keys, as the variants of one picture do.
  private struct Group {
    var jobs: [Job] = []
    var keys: [Key] = []
  }

  /// The due jobs of one stage. Most are scheduled in order, and a list that keeps that is quick to sort.
  private struct DueJobs {
    private(set) var list: [Job] = []
    private var members: Set<Job> = []

    var isEmpty: Bool { list.isEmpty }

    mutating func insert(_ job: Job) {
      if members.insert(job).inserted { list.append(job) }
    }
  }

  /// This gives a bucket a few dozen look-ups at 10,000 stories. A set for each key would take five times the memory.
  private static let bucketCount = 1 << 13
  /// A job that leaves a group is searched for in it, so groups stay small.
  private static let largestGroup = 16

  /// A slot is an index into `groups`. This has each job's slot, by the job's digest.
  private var slots: [StableHash: Int] = [:]
  private var groups: [Group] = []
  private var freeSlots: [Int] = []
  private var latestSlot = 0
  /// The groups that looked up each key, in buckets by the key's low bits.
  private var readers = [[(key: Key, slot: UInt32)]](repeating: [], count: bucketCount)
  /// The jobs that must run, by stage. They are behind a lock so that several tables can be filled at once.
  private let due = Mutex([DueJobs](repeating: DueJobs(), count: Job.Stage.allCases.count))
  private var isListingChanges = false
  private let changedKeys = Mutex<Set<Key>>([])

  /// Gives the keys that `work` looked up, sorted and each once. Any number of threads may do this while nothing is
  /// being changed.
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

  /// Notes that the job on this thread, if there is one, looked up a key in a table or register.
  static func read(_ hash: StableHash, in store: ObjectIdentifier) {
    pthread_getspecific(recordingKey)?.assumingMemoryBound(to: [Key].self).pointee.append(key(hash, in: store))
  }

  /// Notes that the job on this thread looked up keys that were recorded on another.
  static func read(_ keys: [Key]) {
    pthread_getspecific(recordingKey)?.assumingMemoryBound(to: [Key].self).pointee += keys
  }

  /// Schedules the jobs that looked up this key in this table or register.
  func changed(_ hash: StableHash, in store: ObjectIdentifier) {
    guard !groups.isEmpty || isListingChanges else { return }
    let key = Self.key(hash, in: store)
    if isListingChanges { changedKeys.withLock { _ = $0.insert(key) } }
    for reader in readers[Self.bucket(of: key)] where reader.key == key {
      groups[Int(reader.slot)].jobs.forEach(schedule)
    }
  }

  /// This is for a job that runs while the tables change, whose keys are known only afterwards.
  func startListingChanges() {
    isListingChanges = true
    changedKeys.withLock { $0 = [] }
  }

  /// Gives the keys that have changed since `startListingChanges`.
  func stopListingChanges() -> Set<Key> {
    isListingChanges = false
    return changedKeys.withLock { $0 }
  }

  func schedule(_ job: Job) { due.withLock { $0[job.stage.rawValue].insert(job) } }

  var hasDueJobs: Bool { due.withLock { $0.contains { !$0.isEmpty } } }

  /// Takes the due jobs of the earliest stage that has any, of the stages that run none of the repository's code.
  func nextJobs() -> [Job]? {
    due.withLock { due in Job.Stage.allCases.first { !$0.isInterpreted && !due[$0.rawValue].isEmpty } }.map(takeJobs)
  }

  /// Takes the due jobs of one stage out of turn.
  func takeJobs(of stage: Job.Stage) -> [Job] {
    due.withLock { due in
      defer { due[stage.rawValue] = DueJobs() }
      return due[stage.rawValue].list.sortedInParallel()
    }
  }

  /// Replaces the keys that a job depends on. A job with no keys is forgotten.
  func note(_ keys: [Key], readBy job: Job) {
    if let slot = slots[job.digest] {
      guard keys != groups[slot].keys else { return }
      let isAlone = groups[slot].jobs.count <= 1
      if isAlone, !keys.isEmpty { return setKeys(keys, at: slot) }
      groups[slot].jobs.removeAll { $0 == job }
      if groups[slot].jobs.isEmpty {
        setKeys([], at: slot)
        freeSlots.append(slot)
      }
    }
    slots[job.digest] = keys.isEmpty ? nil : join(job, toGroupWith: keys)
  }

  private func join(_ job: Job, toGroupWith keys: [Key]) -> Int {
    if groups.isEmpty || groups[latestSlot].keys != keys || groups[latestSlot].jobs.count == Self.largestGroup {
      latestSlot = freeSlots.popLast() ?? groups.count
      if latestSlot == groups.count { groups.append(Group()) }
      setKeys(keys, at: latestSlot)
    }
    groups[latestSlot].jobs.reserveCapacity(groups[latestSlot].jobs.count + 1)
    groups[latestSlot].jobs.append(job)
    return latestSlot
  }

  private func setKeys(_ keys: [Key], at slot: Int) {
    let old = groups[slot].keys
    let reader = UInt32(slot)
    for key in old where !keys.hasSorted(key) { readers[Self.bucket(of: key)].removeAll { $0 == (key, reader) } }
    for key in keys where !old.hasSorted(key) { readers[Self.bucket(of: key)].append((key, reader)) }
    groups[slot].keys = keys.compacted
  }

  private static func key(_ hash: StableHash, in store: ObjectIdentifier) -> Key {
    var hash = hash
    hash.add(UInt64(UInt(bitPattern: store)))
    return Key(truncatingIfNeeded: hash.value)
  }

  private static func bucket(of key: Key) -> Int { Int(key) & (bucketCount - 1) }
}

/// This leads to the running thread's list of keys. A task-local value would cost more than the look-up that it records.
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

import Paths
import Synchronization

/// Keeps parsed tables from one drawing to the next, since a large one takes 20 ms to read. Any thread may use it.
package final class StringTableCache: Sendable {
  /// One version of a file. It has a lock of its own, so that reading it holds up only those who need it.
  private final class Slot: Sendable {
    let fingerprint: UInt64
    let table = Mutex<StringTable?>(nil)

    init(fingerprint: UInt64) { self.fingerprint = fingerprint }
  }

  private let slots = Mutex<[RepoPath: Slot]>([:])

  package init() {}

  func table(of file: StringTableFile, bytes: (RepoPath) -> [UInt8]?) -> StringTable {
    let slot = slots.withLock { slots in
      if let known = slots[file.path], known.fingerprint == file.fingerprint { return known }
      let slot = Slot(fingerprint: file.fingerprint)
      slots[file.path] = slot
      return slot
    }
    return slot.table.withLock { known in
      let table = known ?? StringTable(bytes(file.path), of: file)
      known = table
      return table
    }
  }

  /// Forgets the tables that have changed or gone.
  func keepOnly(_ files: [StringTableFile]) {
    let current = Set(files)
    slots.withLock { slots in
      slots = slots.filter { current.contains(StringTableFile(path: $0.key, fingerprint: $0.value.fingerprint)) }
    }
  }
}

import Paths

/// A set of files under each key.
typealias FileSetTable<Key: TableKey> = SetTable<Key, RepoPath>

/// A set of owners under each key, such as the files that declare each global name. It is a `Table` whose rows hold
/// nothing, so the ledger hears of every look-up and every change.
struct SetTable<Key: TableKey, Owner: TableKey & Comparable> {
  private struct EmptyRow: Equatable {}

  private let table: Table<Key, EmptyRow, Owner>

  /// `onChange` hears of each key that gets its first owner, or loses its last.
  init(_ ledger: Ledger, onChange: ((Key, _ hasOwners: Bool) -> Void)? = nil) {
    table = Table(ledger, onChange: onChange)
  }

  init(freezing original: SetTable) { table = Table(freezing: original.table) }

  /// The owners that have this key, sorted.
  subscript(key: Key) -> [Owner] { table[key].map(\.owner) }

  func contains(_ key: Key) -> Bool { !table[key].isEmpty }

  func ownerCount(of key: Key) -> Int { table[key].count }

  /// Replaces all the keys that `owner` has.
  func replaceKeys(of owner: Owner, with keys: some Collection<Key>) {
    table.replaceRows(of: owner, with: keys.map { ($0, EmptyRow()) })
  }
}

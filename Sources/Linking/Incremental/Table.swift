import Catalog
import PlainText

typealias FileTable<Key: TableKey, Row: Equatable> = Table<Key, Row, RepoPath>

/// Rows that many owners contribute under shared keys. The ledger hears of every look-up and every change.
final class Table<Key: TableKey, Row: Equatable, Owner: TableKey & Comparable> {
  struct Entry {
    let owner: Owner
    let row: Row
  }

  /// Most owners are images with one row, and an array for each would be a tenth of all memory.
  private enum Keys {
    case one(StableHash)
    case several([StableHash])

    var all: [StableHash] {
      switch self {
      case .one(let key): [key]
      case .several(let keys): keys
      }
    }
  }

  private let ledger: Ledger
  /// Each list is sorted by owner, so it does not depend on the order in which files arrived.
  private var entries: [StableHash: [Entry]] = [:]
  private var keysByOwner: [StableHash: Keys] = [:]
  private let onChange: ((Key) -> Void)?
  /// Kept only for `onChange`.
  private var keys: [StableHash: Key] = [:]

  /// `onChange` hears of each key whose rows change.
  init(_ ledger: Ledger, onChange: ((Key) -> Void)? = nil) { (self.ledger, self.onChange) = (ledger, onChange) }

  subscript(key: Key) -> [Entry] {
    let digest = key.digest
    Ledger.read(digest, in: self)
    return entries[digest] ?? []
  }

  /// Replaces all that `owner` contributes.
  func replaceRows(of owner: Owner, with rows: [(Key, Row)]) {
    let oldKeys = keysByOwner.removeValue(forKey: owner.digest)?.all ?? []
    guard !rows.isEmpty || !oldKeys.isEmpty else { return }
    let digests = rows.map(\.0.digest)
    var rest = rows.indices.sorted { digests[$0].value < digests[$1].value }[...]
    var newKeys: [StableHash] = []
    while let first = rest.first {
      let run = rest.prefix { digests[$0] == digests[first] }
      rest = rest.dropFirst(run.count)
      if onChange != nil { keys[digests[first]] = rows[first].0 }
      replace(rowsOf: owner, under: digests[first], with: run.lazy.map { rows[$0].1 })
      newKeys.append(digests[first])
    }
    for key in oldKeys.isEmpty ? [] : Set(oldKeys).subtracting(newKeys) {
      replace(rowsOf: owner, under: key, with: EmptyCollection())
    }
    if let first = newKeys.first { keysByOwner[owner.digest] = newKeys.count == 1 ? .one(first) : .several(newKeys) }
  }

  private func replace(rowsOf owner: Owner, under key: StableHash, with rows: some Collection<Row>) {
    guard Self.replace(rowsOf: owner, with: rows, in: &entries[key, default: []]) else { return }
    ledger.changed(key, in: self)
    if let onChange, let known = keys[key] { onChange(known) }
    if rows.isEmpty, entries[key]?.isEmpty == true { (entries[key], keys[key]) = (nil, nil) }
  }

  private static func replace(rowsOf owner: Owner, with rows: some Collection<Row>, in list: inout [Entry]) -> Bool {
    // A cold scan adds owners in order.
    guard !list.isEmpty, !(list[list.count - 1].owner < owner) else {
      for row in rows { list.append(Entry(owner: owner, row: row)) }
      return !rows.isEmpty
    }
    let old = list.partitionPoint { $0.owner >= owner }..<list.partitionPoint { $0.owner > owner }
    guard !old.elementsEqual(rows, by: { list[$0].row == $1 }) else { return false }
    list.replaceSubrange(old, with: rows.lazy.map { Entry(owner: owner, row: $0) })
    return true
  }
}

import Catalog
import Containers
import Hashing
import Paths

/// A table whose rows come from files.
typealias FileTable<Key: TableKey, Row: Equatable> = Table<Key, Row, RepoPath>

/// Rows that many owners contribute under shared keys. For example, each source file owns a row for each type that it
/// declares, under the type's name. The ledger hears of every look-up and every change.
final class Table<Key: TableKey, Row: Equatable, Owner: TableKey & Comparable> {
  struct Entry {
    let owner: Owner
    let row: Row
  }

  /// Most lists stay shorter than this, where doubling their room would waste a third of it.
  private static var shortList: Int { 8 }

  private let ledger: Ledger
  /// Each list is sorted by owner, so it does not depend on the order in which files arrived.
  private var entries: [StableHash: [Entry]] = [:]
  /// Most owners are images with one key, and an array for each would be a tenth of all memory.
  private var onlyKeyByOwner: [StableHash: StableHash] = [:]
  private var keysByOwner: [StableHash: [StableHash]] = [:]
  private let onChange: ((Key, _ hasRows: Bool) -> Void)?
  /// The keys themselves are kept only if there is an `onChange` to give them to.
  private var keys: [StableHash: Key] = [:]
  private var original: ObjectIdentifier?

  /// `onChange` hears of each key that gets its first row, or loses its last.
  init(_ ledger: Ledger, onChange: ((Key, _ hasRows: Bool) -> Void)? = nil) {
    self.ledger = ledger
    self.onChange = onChange
  }

  /// Makes a copy that later changes do not reach. A look-up in it counts as one in the original.
  init(freezing original: Table) {
    ledger = original.ledger
    entries = original.entries
    onChange = nil
    self.original = original.identity
  }

  private var identity: ObjectIdentifier { original ?? ObjectIdentifier(self) }

  subscript(key: Key) -> [Entry] {
    let digest = key.digest
    Ledger.read(digest, in: identity)
    return entries[digest] ?? []
  }

  /// Every row, in no order. The ledger does not hear of this look-up.
  var untrackedRows: [Row] { entries.values.flatMap { $0.map(\.row) } }

  /// Replaces all that `owner` contributes.
  func replaceRows(of owner: Owner, with rows: [(Key, Row)]) {
    let ownerDigest = owner.digest
    let oldKeys = takeKeys(of: ownerDigest)
    guard !rows.isEmpty || !oldKeys.isEmpty else { return }
    let digests = rows.map(\.0.digest)
    // Sorting brings the rows of one key together, in their order.
    var rest = rows.indices.sorted { digests[$0].value < digests[$1].value }[...]
    var newKeys: [StableHash] = []
    while let first = rest.first {
      let run = rest.prefix { digests[$0] == digests[first] }
      rest = rest.dropFirst(run.count)
      replace(rowsOf: owner, under: digests[first], with: run.lazy.map { rows[$0].1 })
      if let onChange, keys.updateValue(rows[first].0, forKey: digests[first]) == nil { onChange(rows[first].0, true) }
      newKeys.append(digests[first])
    }
    for key in oldKeys.isEmpty ? [] : Set(oldKeys).subtracting(newKeys) {
      replace(rowsOf: owner, under: key, with: EmptyCollection())
    }
    if newKeys.count > 1 {
      keysByOwner[ownerDigest] = newKeys.compacted
    } else {
      onlyKeyByOwner[ownerDigest] = newKeys.first
    }
  }

  private func takeKeys(of owner: StableHash) -> [StableHash] {
    if let only = onlyKeyByOwner.removeValue(forKey: owner) { return [only] }
    return keysByOwner.removeValue(forKey: owner) ?? []
  }

  private func replace(rowsOf owner: Owner, under key: StableHash, with rows: some Collection<Row>) {
    // Writing to the entries would copy them all if they are frozen, so rows that stay the same are only read.
    guard !Self.holds(rows, of: owner, in: entries[key] ?? []) else { return }
    Self.replace(rowsOf: owner, with: rows, in: &entries[key, default: []])
    ledger.changed(key, in: identity)
    guard rows.isEmpty, entries[key]?.isEmpty == true else { return }
    entries[key] = nil
    if let known = keys.removeValue(forKey: key) { onChange?(known, false) }
  }

  private static func holds(_ rows: some Collection<Row>, of owner: Owner, in list: [Entry]) -> Bool {
    places(of: owner, in: list).elementsEqual(rows) { list[$0].row == $1 }
  }

  private static func replace(rowsOf owner: Owner, with rows: some Collection<Row>, in list: inout [Entry]) {
    if list.count < shortList { list.reserveCapacity(list.count + rows.count) }
    list.replaceSubrange(places(of: owner, in: list), with: rows.lazy.map { Entry(owner: owner, row: $0) })
  }

  private static func places(of owner: Owner, in list: [Entry]) -> Range<Int> {
    // A cold scan adds owners in order, so their rows go at the end.
    if list.isEmpty || list[list.count - 1].owner < owner { return list.count..<list.count }
    return list.partitionPoint { $0.owner >= owner }..<list.partitionPoint { $0.owner > owner }
  }
}

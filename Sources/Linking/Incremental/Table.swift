import Catalog

typealias FileTable<Key: Hashable, Row: Equatable> = Table<Key, Row, RepoPath>

/// Rows that many owners contribute under shared keys. The ledger hears of every look-up and every change.
final class Table<Key: Hashable, Row: Equatable, Owner: Hashable & Comparable> {
  struct Entry {
    let owner: Owner
    let row: Row
  }

  private let ledger: Ledger
  /// Each list is sorted by owner, so it does not depend on the order in which files arrived.
  private var entries: [Key: [Entry]] = [:]
  private var keysByOwner: [Owner: [Key]] = [:]

  init(_ ledger: Ledger) { self.ledger = ledger }

  subscript(key: Key) -> [Entry] {
    ledger.read(key, in: self)
    return entries[key] ?? []
  }

  /// Replaces all that `owner` contributes, and returns the keys whose rows changed.
  @discardableResult
  func replaceRows(of owner: Owner, with rows: [(Key, Row)]) -> [Key] {
    let oldKeys = keysByOwner[owner] ?? []
    guard !rows.isEmpty || !oldKeys.isEmpty else { return [] }
    var rowsByKey = [Key: [Row]](minimumCapacity: rows.count)
    for (key, row) in rows { rowsByKey[key, default: []].append(row) }
    keysByOwner[owner] = rows.isEmpty ? nil : Array(rowsByKey.keys)
    for key in oldKeys where rowsByKey[key] == nil { rowsByKey[key] = [] }

    return rowsByKey.compactMap { key, rows in
      guard Self.replace(rowsOf: owner, with: rows, in: &entries[key, default: []]) else { return nil }
      if rows.isEmpty, entries[key]?.isEmpty == true { entries[key] = nil }
      ledger.changed(key, in: self)
      return key
    }
  }

  private static func replace(rowsOf owner: Owner, with rows: [Row], in list: inout [Entry]) -> Bool {
    // A cold scan adds owners in order.
    var (start, high) = (list.last.map { $0.owner < owner } == true ? list.count : 0, list.count)
    while start < high {
      let middle = (start + high) / 2
      if list[middle].owner < owner { start = middle + 1 } else { high = middle }
    }
    let old = start..<(list[start...].firstIndex { $0.owner != owner } ?? list.count)
    guard !old.elementsEqual(rows, by: { list[$0].row == $1 }) else { return false }
    list.replaceSubrange(old, with: rows.lazy.map { Entry(owner: owner, row: $0) })
    return true
  }
}

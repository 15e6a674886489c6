import Catalog
import Extraction
import Hashing
import Paths

/// What tables and registers are looked up by. They keep only its 64-bit digest, so a look-up compares no text.
protocol TableKey {
  func add(to hash: inout StableHash)
}

extension TableKey {
  var digest: StableHash {
    var hash = StableHash()
    add(to: &hash)
    return hash
  }
}

extension StableHash {
  /// Adds the name that one case of an enum holds. The tag keeps it apart from the same name in another case.
  mutating func add(_ name: String, taggedAs tag: String) {
    add(tag)
    add(name)
  }
}

extension String: TableKey {
  func add(to hash: inout StableHash) { hash.add(self) }
}

extension Int: TableKey {
  func add(to hash: inout StableHash) { hash.add(UInt64(truncatingIfNeeded: self)) }
}

extension RepoPath: TableKey {
  func add(to hash: inout StableHash) { hash.add(quickHash) }
}

extension Optional: TableKey where Wrapped: TableKey {
  func add(to hash: inout StableHash) {
    hash.add(self == nil ? 0 : 1)
    self?.add(to: &hash)
  }
}

extension Array: TableKey where Element: TableKey {
  func add(to hash: inout StableHash) { for element in self { element.add(to: &hash) } }
}

extension Symbol: TableKey {
  func add(to hash: inout StableHash) { hash.add(quickHash) }
}

import SwiftProgram

/// The storage of a `Set` or a `Dictionary`. Its order is that of insertion, until a removal moves the last entry into
/// the gap. So the order is the same in every run, which Swift's is not.
///
/// Change it only inside `Value.changeTable`, or before it is first put into a value.
package final class HashTable {
  private static let noEntry = -1
  /// An entry takes about this many steps' worth of memory.
  private static let stepsPerEntry = 6

  @exclusivity(unchecked) package private(set) var keys: [Value] = []
  /// A set has `.void` for each key.
  @exclusivity(unchecked) package var values: [Value] = []
  @exclusivity(unchecked) private var hashes: [Int] = []
  /// The next entry in the same bucket, for each entry.
  @exclusivity(unchecked) private var successors: [Int] = []
  /// The first entry of each bucket. The count is a power of two.
  @exclusivity(unchecked) private var buckets: [Int] = []

  package init() {}

  package var count: Int { keys.count }

  package func index(of key: Value, _ keyType: RuntimeType) throws -> Int? {
    keys.isEmpty ? nil : try index(of: key, hash: try keyType.hash(key), keyType)
  }

  /// Finds a key, or adds it with the value that `initial` gives.
  package func findOrInsert(_ key: Value, _ keyType: RuntimeType, initial: () throws -> Value) throws -> (
    index: Int, isNew: Bool
  ) {
    let hash = try keyType.hash(key)
    if let found = try index(of: key, hash: hash, keyType) { return (found, false) }
    try keyType.budget.charge(Self.stepsPerEntry)
    values.append(try initial())
    keys.append(key)
    hashes.append(hash)
    successors.append(Self.noEntry)
    if keys.count > buckets.count {
      buckets = Array(repeating: Self.noEntry, count: max(8, 2 * buckets.count))
      keys.indices.forEach(link)
    } else {
      link(keys.count - 1)
    }
    return (keys.count - 1, true)
  }

  /// Returns the value that the key had before, if any.
  @discardableResult package func set(_ value: Value, for key: Value, _ keyType: RuntimeType) throws -> Value? {
    let (index, isNew) = try findOrInsert(key, keyType) { value }
    guard !isNew else { return nil }
    defer { values[index] = value }
    return values[index]
  }

  /// The index must be that of an entry.
  @discardableResult package func remove(at index: Int) -> (key: Value, value: Value) {
    let last = keys.count - 1
    unlink(index)
    if index != last {
      unlink(last)
      keys.swapAt(index, last)
      values.swapAt(index, last)
      hashes.swapAt(index, last)
      link(index)
    }
    hashes.removeLast()
    successors.removeLast()
    return (keys.removeLast(), values.removeLast())
  }

  func copy(_ budget: Budget) throws -> HashTable {
    try budget.charge(Self.stepsPerEntry * count + buckets.count / 2)
    let copy = HashTable()
    copy.keys = keys
    copy.values = values
    copy.hashes = hashes
    copy.successors = successors
    copy.buckets = buckets
    return copy
  }

  private func index(of key: Value, hash: Int, _ keyType: RuntimeType) throws -> Int? {
    guard !buckets.isEmpty else { return nil }
    var entry = buckets[bucket(for: hash)]
    while entry != Self.noEntry {
      if hashes[entry] == hash, try keyType.areEqual(keys[entry], key) { return entry }
      try keyType.budget.charge(1)
      entry = successors[entry]
    }
    return nil
  }

  /// Multiplying by the golden ratio spreads hashes that differ only in a few bits, as those of small integers do.
  private func bucket(for hash: Int) -> Int {
    Int(truncatingIfNeeded: (UInt(bitPattern: hash) &* 0x9E37_79B9_7F4A_7C15) >> 32) & (buckets.count - 1)
  }

  private func link(_ entry: Int) {
    let bucket = bucket(for: hashes[entry])
    successors[entry] = buckets[bucket]
    buckets[bucket] = entry
  }

  private func unlink(_ entry: Int) {
    let bucket = bucket(for: hashes[entry])
    guard buckets[bucket] != entry else {
      buckets[bucket] = successors[entry]
      return
    }
    var previous = buckets[bucket]
    while successors[previous] != entry { previous = successors[previous] }
    successors[previous] = successors[entry]
  }
}

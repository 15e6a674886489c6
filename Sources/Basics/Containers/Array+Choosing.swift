extension Array {
  /// The array itself, or nil if it is empty.
  @inlinable package var nonEmpty: [Element]? { isEmpty ? nil : self }

  /// The array without the spare capacity that appending leaves. Use it for an array that stays in memory.
  @inlinable package var compacted: [Element] { capacity > count + 1 ? map(\.self) : self }

  /// Returns the elements that pass the test, or all of them if none does.
  @inlinable package func preferring(_ isPreferred: (Element) -> Bool) -> [Element] {
    guard count > 1 else { return self }
    let preferred = filter(isPreferred)
    return preferred.isEmpty ? self : preferred
  }

  /// Returns the elements that share the highest score.
  @inlinable package func best(by score: (Element) -> Int) -> [Element] {
    guard count > 1 else { return self }
    let scores = map(score)
    let highest = scores.max()
    return zip(self, scores).filter { $0.1 == highest }.map(\.0)
  }

  /// Returns the first element for each key, in their original order.
  @inlinable package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
    guard count > 1 else { return self }
    // Comparing a few keys costs less than hashing them.
    guard count > 8 else {
      let keys = map(key)
      return indices.filter { !keys[..<$0].contains(keys[$0]) }.map { self[$0] }
    }
    var seen = Set<Key>(minimumCapacity: count)
    return filter { seen.insert(key($0)).inserted }
  }
}

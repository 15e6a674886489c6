extension Array {
  /// Finds the first index whose element passes `isPast` by binary search, or returns `count` if none does.
  ///
  /// The array must be ordered so that every element after one that passes also passes.
  @inlinable package func partitionPoint(where isPast: (Element) -> Bool) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if isPast(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}

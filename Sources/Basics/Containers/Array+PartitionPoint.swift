extension Array {
  /// The first index whose element passes a test that, once passed, is passed by all later elements.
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

extension String {
  /// Compares names as people expect: ignoring case, and with `2` before `10`. Ties are broken by bytes, so that sorts
  /// are repeatable.
  package func naturallyPrecedes(_ other: String) -> Bool {
    withBytes { left in
      other.withBytes { right in naturalOrder(left, right) ?? left.lexicographicallyPrecedes(right) }
    }
  }
}

/// Whether `left` comes first, or nil when the two differ only in case or leading zeros.
private func naturalOrder(_ left: UnsafeBufferPointer<UInt8>, _ right: UnsafeBufferPointer<UInt8>) -> Bool? {
  var i = 0
  var j = 0
  while i < left.count, j < right.count {
    if left[i].isDigit, right[j].isDigit {
      let leftRun = left[i...].prefix(while: \.isDigit)
      let rightRun = right[j...].prefix(while: \.isDigit)
      let leftNumber = leftRun.drop { $0 == UInt8(ascii: "0") }
      let rightNumber = rightRun.drop { $0 == UInt8(ascii: "0") }
      if leftNumber.count != rightNumber.count { return leftNumber.count < rightNumber.count }
      if !leftNumber.elementsEqual(rightNumber) { return leftNumber.lexicographicallyPrecedes(rightNumber) }
      i = leftRun.endIndex
      j = rightRun.endIndex
    } else {
      if left[i].lowercased != right[j].lowercased { return left[i].lowercased < right[j].lowercased }
      i += 1
      j += 1
    }
  }
  return i == left.count && j == right.count ? nil : i == left.count
}

import PlainText

/// Returns the size in points of a PDF's first `/MediaBox`, or nil when that is compressed or the file is no PDF.
package func pageSize(ofPDF bytes: [UInt8]) -> (width: Double, height: Double)? {
  let key = Array("/MediaBox".utf8)
  let longestBox = 120
  guard let start = bytes.firstOffset(of: key) else { return nil }
  let box = bytes[(start + key.count)...].prefix(longestBox).prefix { $0 != UInt8(ascii: "]") }
  let numbers = box.split { $0.isSpaceOrControl || $0 == UInt8(ascii: "[") }.compactMap { Double(String(utf8: $0)) }
  guard numbers.count == 4, numbers.allSatisfy(\.isFinite) else { return nil }
  // The box is two opposite corners, as in `[0 0 612 792]`.
  return (width: abs(numbers[2] - numbers[0]), height: abs(numbers[3] - numbers[1]))
}

import PlainText

/// The size in points of a PDF's first `/MediaBox`. Nil when that is compressed, or the file is no PDF.
package func pageSize(ofPDF bytes: [UInt8]) -> (width: Double, height: Double)? {
  guard let key = bytes.firstRange(of: "/MediaBox".utf8) else { return nil }
  let box = bytes[key.upperBound...].prefix(120).prefix { $0 != UInt8(ascii: "]") }
  let numbers = box.split { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: "[") }.compactMap { Double(String(utf8: $0)) }
  guard numbers.count == 4, numbers.allSatisfy(\.isFinite) else { return nil }
  return (abs(numbers[2] - numbers[0]), abs(numbers[3] - numbers[1]))
}

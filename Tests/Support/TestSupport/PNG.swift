/// A rectangle of one colour, `0xRRGGBBAA`, in a `drawing`.
package struct Patch {
  let columns: Range<Int>
  let rows: Range<Int>
  let colour: UInt32

  package init(x columns: Range<Int>, y rows: Range<Int>, _ colour: UInt32) {
    self.columns = columns
    self.rows = rows
    self.colour = colour
  }
}

/// A real PNG whose every pixel is known. It is written without the code under test, and is not compressed.
package func drawing(_ width: Int = 6, _ height: Int = 3, colour: UInt32 = 0x0A84_FFFF, patches: [Patch] = [])
  -> [UInt8]
{
  let noFilter: UInt8 = 0
  var rows: [UInt8] = []
  for y in 0..<height {
    rows.append(noFilter)
    for x in 0..<width {
      let patch = patches.last { $0.columns.contains(x) && $0.rows.contains(y) }
      rows += bigEndian(Int(patch?.colour ?? colour))
    }
  }
  let eightBitRGBA: [UInt8] = [8, 6, 0, 0, 0]
  let header = chunk("IHDR", bigEndian(width) + bigEndian(height) + eightBitRGBA)
  return pngSignature + header + chunk("IDAT", zlibStream(storing: rows)) + chunk("IEND", [])
}

package let pngSignature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

package func bigEndian(_ number: Int, bytes: Int = 4) -> [UInt8] {
  (0..<bytes).reversed().map { UInt8(truncatingIfNeeded: number >> ($0 * 8)) }
}

/// A PNG chunk with its checksum.
package func chunk(_ type: String, _ data: [UInt8]) -> [UInt8] {
  let body = Array(type.utf8) + data
  var sum = UInt32.max
  for byte in body {
    sum ^= UInt32(byte)
    for _ in 0..<8 { sum = sum.isMultiple(of: 2) ? sum >> 1 : (sum >> 1) ^ 0xEDB8_8320 }
  }
  return bigEndian(data.count) + body + bigEndian(Int(~sum))
}

/// The bytes in "stored" blocks (RFC 1951), between zlib's header and its Adler-32 checksum (RFC 1950).
private func zlibStream(storing bytes: [UInt8]) -> [UInt8] {
  let largestBlock = 0xFFFF
  var stream: [UInt8] = [0x78, 0x01]
  for start in stride(from: 0, to: bytes.count, by: largestBlock) {
    let block = bytes[start...].prefix(largestBlock)
    stream.append(block.endIndex == bytes.count ? 1 : 0)
    stream += bigEndian(block.count, bytes: 2).reversed()
    stream += bigEndian(~block.count, bytes: 2).reversed()
    stream += block
  }
  var low = 1
  var high = 0
  for byte in bytes {
    low = (low + Int(byte)) % 65521
    high = (high + low) % 65521
  }
  return stream + bigEndian(high << 16 | low)
}

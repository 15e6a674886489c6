import CPixels
import Changes
import Foundation

extension PixelDifference {
  /// The mask is magenta, which few interfaces use.
  private static let maskColour: UInt32 = 0xFF00C8

  /// Compares two images. It holds only a row of each and a bit for each pixel, which is 4 MB for an 8K screen.
  ///
  /// - Parameters:
  ///   - oldFile: The earlier image, in a format that `RowReader` reads.
  ///   - newFile: The later image, in a format that `RowReader` reads.
  ///   - tolerance: The largest difference in a channel, in 255ths, that counts as no change.
  package init(from oldFile: [UInt8], to newFile: [UInt8], tolerance: Int) throws(PixelError) {
    var left = try RowReader(bytes: oldFile)
    var right = try RowReader(bytes: newFile)
    // If only one image has 16 bits for each channel, its extra bits are encoding and not picture. Some encoders round
    // them while others cut, so a difference of one is no change.
    let tolerance = left.isDeep == right.isDeep ? tolerance : max(1, tolerance)
    let isDeep = left.isDeep && right.isDeep
    if isDeep {
      left = try RowReader(bytes: oldFile, keepsDepth: true)
      right = try RowReader(bytes: newFile, keepsDepth: true)
    }
    self.init(
      old: Side(width: left.width, height: left.height, profile: left.profileName),
      new: Side(width: right.width, height: right.height, profile: right.profileName))
    guard RowReader.accepts(width: width, height: height) else { throw .tooLarge }

    let stride = (width + 7) / 8
    let narrow = min(old.width, new.width)
    var bits = [UInt8](repeating: 0, count: stride * height)
    for y in 0..<height {
      let oldRow = try left.nextRow()?.baseAddress
      let newRow = try right.nextRow()?.baseAddress
      // These columns have no counterpart to be compared with, so they count as changed.
      var unmatched = 0..<width
      if oldRow == nil {
        unmatched = 0..<new.width
      } else if newRow == nil {
        unmatched = 0..<old.width
      }
      bits.withUnsafeMutableBufferPointer { bits in
        // Rows that are turned differently when shown do not lie on each other.
        if let oldRow, let newRow, left.orientation == right.orientation {
          pixels_compare(
            oldRow, newRow, UInt32(narrow), isDeep, UInt32(tolerance), bits.baseAddress?.advanced(by: y * stride))
          unmatched = narrow..<width
        }
        for x in unmatched { bits[y * stride + x / 8] |= 0x80 >> (x % 8) }
      }
      measure(bits[y * stride..<(y + 1) * stride], at: y)
    }
    withExtendedLifetime((left, right)) {}
    if changedPixels > 0 { mask = try encodedMask(of: bits) }
  }

  /// Returns a PNG in which the changed pixels are coloured and the rest are clear.
  private func encodedMask(of bits: [UInt8]) throws(PixelError) -> [UInt8] {
    var size = 0
    guard let start = pixels_png_encode_mask(bits, UInt32(width), UInt32(height), Self.maskColour, &size) else {
      throw .tooLarge
    }
    defer { free(start) }
    return Array(UnsafeBufferPointer(start: start, count: size))
  }

  /// Counts the changed pixels of one row of bits, and grows `box` to hold them.
  private mutating func measure(_ row: ArraySlice<UInt8>, at y: Int) {
    guard let first = row.firstIndex(where: { $0 != 0 }), let last = row.lastIndex(where: { $0 != 0 }) else { return }
    changedPixels += row.reduce(0) { $0 + $1.nonzeroBitCount }
    let start = (first - row.startIndex) * 8 + row[first].leadingZeroBitCount
    let end = (last - row.startIndex) * 8 + 8 - row[last].trailingZeroBitCount
    if let earlier = box {
      box = (x: min(start, earlier.x.lowerBound)..<max(end, earlier.x.upperBound), y: earlier.y.lowerBound..<y + 1)
    } else {
      box = (x: start..<end, y: y..<y + 1)
    }
  }
}

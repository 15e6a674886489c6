import CPixels
import Changes
import Foundation

extension PixelDifference {
  /// The mask is magenta, which few interfaces use.
  private static let maskColour: UInt32 = 0xFF00C8

  /// Holds a row of each image and a bit for each pixel, so 4 MB for an 8K screen.
  ///
  /// - Parameters:
  ///   - oldFile: A PNG or a JPEG.
  ///   - newFile: Another.
  ///   - tolerance: The largest difference in a channel, in 255ths, that is no change.
  package init(from oldFile: [UInt8], to newFile: [UInt8], tolerance: Int) throws(PixelError) {
    var left = try RowReader(bytes: oldFile)
    var right = try RowReader(bytes: newFile)
    // With only one deep, its extra bits are encoding and not picture, and some encoders round them while others cut.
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
      let upper = try left.nextRow()?.baseAddress
      let lower = try right.nextRow()?.baseAddress
      var unmatched = 0..<(upper == nil ? new.width : lower == nil ? old.width : width)
      bits.withUnsafeMutableBufferPointer { bits in
        // Rows that are turned differently when shown do not lie on each other.
        if let upper, let lower, left.orientation == right.orientation {
          pixels_compare(
            upper, lower, UInt32(narrow), isDeep, UInt32(tolerance), bits.baseAddress?.advanced(by: y * stride))
          unmatched = narrow..<width
        }
        for x in unmatched { bits[y * stride + x / 8] |= 0x80 >> (x % 8) }
      }
      measure(bits[y * stride..<(y + 1) * stride], at: y)
    }
    withExtendedLifetime((left, right)) {}
    guard changedPixels > 0 else { return }
    var size = 0
    guard let start = pixels_png_encode_mask(bits, UInt32(width), UInt32(height), Self.maskColour, &size) else {
      throw .tooLarge
    }
    defer { free(start) }
    mask = Array(UnsafeBufferPointer(start: start, count: size))
  }

  private mutating func measure(_ row: ArraySlice<UInt8>, at y: Int) {
    guard let first = row.firstIndex(where: { $0 != 0 }), let last = row.lastIndex(where: { $0 != 0 }) else { return }
    changedPixels += row.reduce(0) { $0 + $1.nonzeroBitCount }
    let start = (first - row.startIndex) * 8 + row[first].leadingZeroBitCount
    let end = (last - row.startIndex) * 8 + 8 - row[last].trailingZeroBitCount
    box = (
      min(start, box?.x.lowerBound ?? start)..<max(end, box?.x.upperBound ?? end), (box?.y.lowerBound ?? y)..<y + 1
    )
  }
}

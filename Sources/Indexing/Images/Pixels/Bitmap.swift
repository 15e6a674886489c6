import CPixels
import Catalog
import Foundation

/// A picture held whole, as RGBA rows.
package struct Bitmap: Sendable {
  /// A colour space goes after the signature and the JFIF segment or the IHDR chunk, whose lengths are fixed.
  private static let colourSpaceOffset = (jpeg: 20, png: 33)

  package let width: Int
  package let height: Int
  package var pixels: [UInt8]
  private var isGrey = false
  private var colourSpace: [UInt8] = []

  package init(width: Int, height: Int, filledWith rgba: [UInt8] = [0, 0, 0, 0]) {
    self.width = width
    self.height = height
    pixels = [UInt8](repeating: 0, count: width * height * 4)
    if rgba != [0, 0, 0, 0] { pixels = Array(repeatElement(rgba, count: width * height).joined()) }
  }

  /// Reads all of an image, with its rows as they are stored.
  package init(_ reader: RowReader) throws(PixelError) {
    width = reader.width
    height = reader.height
    pixels = []
    pixels.reserveCapacity(width * height * 4)
    while let row = try reader.nextRow() { pixels += row }
    isGrey = reader.isGrey
    colourSpace = reader.colourSpace
  }

  /// Turns an image upright, and scales it down if a side is longer than that.
  package init(_ reader: RowReader, longestSide: Int) throws(PixelError) {
    let longest = max(reader.width, reader.height)
    let stored = [reader.width, reader.height].map { max(1, $0 * min(longest, longestSide) / longest) }
    let shown = reader.orientation.swapsAxes ? stored.reversed() : stored
    try self.init(shrinking: reader, width: shown[0], height: shown[1])
  }

  /// Turns an image upright and scales it down to `width`. Whatever then lies below `height` is cut off.
  package init(shrinking reader: RowReader, width: Int, height: Int) throws(PixelError) {
    let turn = reader.orientation
    let shownWidth = turn.swapsAxes ? reader.height : reader.width
    let shownHeight = turn.swapsAxes ? reader.width : reader.height
    guard (1...shownWidth).contains(width), (1...shownHeight).contains(height) else { throw .damaged }
    // A height that is only rounded down cuts nothing.
    let keepsAll = (height + 1) * shownWidth > shownHeight * width
    let keptHeight = keepsAll ? shownHeight : height * shownWidth / width
    func top(isFlipped: Bool) -> Range<Int> { isFlipped ? shownHeight - keptHeight..<shownHeight : 0..<keptHeight }
    var stored: Bitmap
    if turn.swapsAxes {
      stored = Bitmap(width: height, height: width)
      try stored.average(reader, columns: top(isFlipped: turn.flipsColumns), rows: 0..<reader.height)
    } else {
      stored = Bitmap(width: width, height: height)
      try stored.average(reader, columns: 0..<reader.width, rows: top(isFlipped: turn.flipsRows))
    }
    self = stored.turned(turn)
    isGrey = reader.isGrey
    colourSpace = reader.colourSpace
  }

  /// Encodes the picture as a JPEG if that is asked for, and otherwise as a PNG. A picture that was read from a file
  /// keeps its colour space, and must be a JPEG just if the file was.
  package func encoded(as format: ImageInfo.Format) throws(PixelError) -> [UInt8] {
    var size = 0
    let encode = format == .jpeg ? pixels_jpeg_encode : pixels_png_encode
    guard let start = encode(pixels, UInt32(width), UInt32(height), isGrey, &size) else { throw .tooLarge }
    defer { free(start) }
    var bytes = Array(UnsafeBufferPointer(start: start, count: size))
    let offset = format == .jpeg ? Self.colourSpaceOffset.jpeg : Self.colourSpaceOffset.png
    bytes.insert(contentsOf: colourSpace, at: offset)
    return bytes
  }

  /// Fills each pixel with the mean of the area that it covers, weighted by alpha so that no hidden colour bleeds in.
  private mutating func average(_ reader: RowReader, columns: Range<Int>, rows: Range<Int>) throws(PixelError) {
    let count = UInt32(width)
    let stride = width * 4
    let area = UInt64(columns.count * rows.count)
    var sums = [UInt64](repeating: 0, count: stride)
    var totals = sums
    // To share rows out in whole numbers, a source row counts as `height` units high, and a row of the result as
    // `rows.count`. `unused` is what is left of the first, and `room` of the second.
    var y = 0
    var room = rows.count
    for index in 0..<rows.upperBound {
      guard let row = try reader.nextRow()?.baseAddress else { throw .damaged }
      guard index >= rows.lowerBound else { continue }
      pixels_narrow(row + columns.lowerBound * 4, UInt32(columns.count), &sums, count)
      var unused = height
      while unused > 0 {
        let share = min(unused, room)
        pixels_add(&totals, sums, UInt64(share), count)
        unused -= share
        room -= share
        guard room == 0 else { continue }
        pixels.withUnsafeMutableBufferPointer {
          pixels_average(&totals, area, $0.baseAddress?.advanced(by: y * stride), count)
        }
        y += 1
        room = rows.count
      }
    }
    withExtendedLifetime(reader) {}
  }

  private func turned(_ turn: Orientation) -> Bitmap {
    guard turn != .upright else { return self }
    var result = turn.swapsAxes ? Bitmap(width: height, height: width) : self
    for y in 0..<height {
      for x in 0..<width {
        let column = turn.flipsColumns ? width - 1 - x : x
        let row = turn.flipsRows ? height - 1 - y : y
        let target = turn.swapsAxes ? column * height + row : row * width + column
        for channel in 0..<4 { result.pixels[target * 4 + channel] = pixels[(y * width + x) * 4 + channel] }
      }
    }
    return result
  }
}

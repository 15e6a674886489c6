import CPixels
import Catalog

/// The reason why an image's pixels cannot be read.
package enum PixelError: Error, Equatable, CustomStringConvertible {
  case unsupported, tooLarge, damaged

  package var description: String {
    switch self {
    case .unsupported: "the image is no PNG, JPEG, HEIC or WebP; convert it"
    case .tooLarge:
      "the image has over \(RowReader.mostPixels / 1_000_000) million pixels, or a million on a side; make it smaller"
    case .damaged: "the image's pixels are damaged; record it again"
    }
  }
}

/// Gives an image one row at a time, as 8-bit RGBA with straight alpha, whatever the file's own encoding.
///
/// A PNG or a JPEG is decoded as it is read, and a HEIC or a WebP at once.
/// Rows come as they are stored: see `orientation` and `colourSpace` for how to show them.
package final class RowReader {
  /// This is the area of three 8K screens. It bounds the time that a small file can cost.
  package static let mostPixels = 100_000_000
  /// libpng reads no image with a longer side.
  private static let longestSide = 1_000_000
  /// An interlaced PNG is decoded once for each band of this many bytes. Any phone's screen fits in one.
  private static let largestBand = 32 << 20
  /// A progressive JPEG is held whole, at up to 6 bytes a pixel. This is enough for an 8K screen.
  private static let mostJPEGBytes = 200 << 20

  package let format: ImageInfo.Format
  package let width: Int
  package let height: Int
  package let isGrey: Bool
  package let orientation: Orientation
  /// The segments of a JPEG, or else the chunks of a PNG, that say what the colours mean; empty for plain sRGB.
  package let colourSpace: [UInt8]

  /// Whether the file has 16 bits for each channel.
  let isDeep: Bool

  private let source: Source
  private let keepsDepth: Bool
  private let rowSize: Int
  private let rowsPerBand: Int
  private let isInterlaced: Bool
  /// The rows that have been decoded together: one for most files, many for an interlaced PNG, or all.
  private let band: UnsafeMutableBufferPointer<UInt8>
  /// The C decoder, which is nil after a failure.
  private var decoder: OpaquePointer?
  private var nextIndex = 0

  /// Reads an open file. The caller still owns the descriptor, and must not read from it meanwhile.
  package convenience init(descriptor: Int32, size: Int) throws(PixelError) {
    try self.init(OpenImage(descriptor: descriptor, size: size), Source(descriptor: descriptor), keepsDepth: false)
  }

  /// Reads a file in memory. With `keepsDepth`, a file that has 16 bits for each channel gives rows that do too.
  package convenience init(bytes: [UInt8], keepsDepth: Bool = false) throws(PixelError) {
    try self.init(OpenImage(bytes: bytes), Source(bytes: bytes), keepsDepth: keepsDepth)
  }

  private init(_ file: OpenImage, _ source: Source, keepsDepth: Bool) throws(PixelError) {
    self.source = source
    self.keepsDepth = keepsDepth
    if let library = libraryFormat(of: file.head) {
      guard let bytes = file.whole else { throw .tooLarge }
      let picture = try library.picture(in: bytes)
      format = library.format
      width = picture.width
      height = picture.height
      colourSpace = picture.colourSpace
      isGrey = false
      isDeep = false
      isInterlaced = false
      orientation = .upright
      rowSize = picture.width * 4
      rowsPerBand = picture.height
      band = .allocate(capacity: picture.pixels.count)
      _ = band.initialize(fromContentsOf: picture.pixels)
      return
    }
    let isPNG = file.head.starts(with: PNG.signature)
    guard isPNG || file.head.starts(with: JPEG.signature) else { throw .unsupported }
    var header = pixels_header()
    let decoder =
      isPNG
      ? pixels_png_open(source.value, keepsDepth, &header) : pixels_jpeg_open(source.value, Self.mostJPEGBytes, &header)
    guard let decoder else { throw .damaged }
    let width = Int(header.width)
    let height = Int(header.height)
    guard Self.accepts(width: width, height: height) else {
      if isPNG { pixels_png_close(decoder) } else { pixels_jpeg_close(decoder) }
      throw .tooLarge
    }
    self.decoder = decoder
    self.width = width
    self.height = height
    isDeep = header.is_deep
    let bytesPerPixel = keepsDepth && header.is_deep ? 8 : 4
    rowSize = width * bytesPerPixel
    format = isPNG ? .png : .jpeg
    isGrey = header.is_grey
    isInterlaced = header.is_interlaced
    let metadata = isPNG ? Metadata(png: file) : Metadata(jpeg: file)
    orientation = metadata.orientation
    colourSpace = header.is_cmyk ? [] : metadata.colourSpace
    rowsPerBand = header.is_interlaced ? min(height, max(1, Self.largestBand / rowSize)) : 1
    band = .allocate(capacity: rowsPerBand * rowSize)
  }

  deinit {
    close()
    band.deallocate()
  }

  /// Whether an image of this size is within the limits.
  package static func accepts(width: Int, height: Int) -> Bool {
    [width, height].allSatisfy((1...longestSide).contains) && width * height <= mostPixels
  }

  /// Returns the next row, or nil after the last. A row is valid until the next call, and only while the reader lives.
  package func nextRow() throws(PixelError) -> UnsafeBufferPointer<UInt8>? {
    guard nextIndex < height else { return nil }
    let place = nextIndex % rowsPerBand
    guard place > 0 || fillBand() else {
      close()
      throw .damaged
    }
    nextIndex += 1
    return UnsafeBufferPointer(rebasing: band[place * rowSize..<(place + 1) * rowSize])
  }

  private func fillBand() -> Bool {
    if format == .heic || format == .webp { return true }
    if isInterlaced, nextIndex > 0, decoder != nil {
      close()
      var header = pixels_header()
      decoder = pixels_png_open(source.value, keepsDepth, &header)
      // The file may have been rewritten since the last band.
      guard header.width == width, header.height == height, header.is_interlaced else { return false }
    }
    guard let decoder else { return false }
    return format == .png
      ? pixels_png_read(decoder, band.baseAddress, UInt32(nextIndex), UInt32(min(rowsPerBand, height - nextIndex)))
      : pixels_jpeg_read(decoder, band.baseAddress)
  }

  private func close() {
    if let decoder { format == .png ? pixels_png_close(decoder) : pixels_jpeg_close(decoder) }
    decoder = nil
  }
}

/// What the C decoders read. It keeps a file in memory at one address for as long as they do.
private final class Source {
  let value: pixels_source

  init(descriptor: Int32) { value = pixels_source(descriptor: descriptor, bytes: nil, size: 0) }

  init(bytes: [UInt8]) {
    let copy = UnsafeMutablePointer<UInt8>.allocate(capacity: bytes.count)
    copy.initialize(from: bytes, count: bytes.count)
    value = pixels_source(descriptor: -1, bytes: copy, size: bytes.count)
  }

  deinit { value.bytes?.deallocate() }
}

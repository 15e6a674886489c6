import Catalog
import Digests
import DisplayList
import Images
import Synchronization

/// Why a file cannot be shown, as a clause that gives the cause and the way out.
package struct PictureError: Error, Equatable, CustomStringConvertible {
  package let description: String
}

/// Makes pictures from PNG, JPEG, HEIC, WebP, GIF, SVG and PDF files, and remembers them by their content.
package final class PictureLoader: Sendable {
  package static let shared = PictureLoader()

  private struct Cache {
    var results: [String: Result<Picture, PictureError>] = [:]
    /// The keys, oldest first, with what each result costs.
    var arrivals: [(key: String, bytes: Int)] = []
    var bytes = 0
  }

  /// A picture is copied into every drawing that shows it.
  static let largestFile = 32 << 20
  /// No device has more pixels along a side, so a larger photograph is shrunk.
  private static let longestSide = 3000
  /// Each result is counted as at least this large, which bounds their number too.
  private static let leastCost = 4 << 10

  private let cache = Mutex(Cache())
  private let mostCachedBytes: Int
  private let converter: PDFConverter

  init(mostCachedBytes: Int = 64 << 20, converter: PDFConverter = PDFConverter()) {
    self.mostCachedBytes = mostCachedBytes
    self.converter = converter
  }

  /// The format is told from the content. `scale` is the pixels to a point, and means nothing to an SVG or a PDF.
  package func picture(from bytes: [UInt8], scale: Double = 1) throws(PictureError) -> Picture {
    guard bytes.count <= Self.largestFile else {
      throw PictureError(description: "the image is larger than \(Self.largestFile >> 20) MB; use a smaller one")
    }
    let scale = scale > 0 && scale.isFinite ? scale : 1
    let key = "\(Digest(.sha256, body: bytes).hex)@\(scale)"
    if let known = cache.withLock({ $0.results[key] }) { return try known.get() }
    let result = Result { () throws(PictureError) in try load(bytes, scale: scale, key: key) }
    // The converter may be installed at any time.
    if case .failure(PDFConverter.missing) = result { throw PDFConverter.missing }
    remember(result, key: key)
    return try result.get()
  }

  private func remember(_ result: Result<Picture, PictureError>, key: String) {
    let cost = max(Self.leastCost, (try? result.get())?.bytes.count ?? 0)
    cache.withLock { cache in
      guard cache.results.updateValue(result, forKey: key) == nil else { return }
      cache.arrivals.append((key, cost))
      cache.bytes += cost
      while cache.bytes > mostCachedBytes {
        let oldest = cache.arrivals.removeFirst()
        cache.results[oldest.key] = nil
        cache.bytes -= oldest.bytes
      }
    }
  }

  private func load(_ bytes: [UInt8], scale: Double, key: String) throws(PictureError) -> Picture {
    if bytes.starts(with: "%PDF-".utf8) { return try load(converter.svg(ofPDF: bytes), scale: 1, key: key) }
    switch ImageInfo(bytes: bytes, fileExtension: "").content {
    case .lfsPointer: throw PictureError(description: "the image is a Git LFS pointer; run `git lfs pull`")
    case .unreadable(let reason), .oversized(let reason): throw PictureError(description: reason)
    case .picture(let format, let width, let height, _):
      let pixels = Size(width: Double(width), height: Double(height))
      let size = Size(width: pixels.width / scale, height: pixels.height / scale)
      switch format {
      case .svg: return try Picture(svg: bytes, roughSize: pixels, key: key)
      case .gif: return Picture(key: key, format: .gif, bytes: bytes, size: size)
      case .png, .heic, .webp:
        return Picture(key: key, format: .png, bytes: try Self.fitForEmbedding(bytes), size: size)
      case .jpeg: return Picture(key: key, format: .jpeg, bytes: try Self.fitForEmbedding(bytes), size: size)
      }
    }
  }

  /// Gives a PNG or a JPEG, and shrinks a huge image. It also turns one upright, since browsers obey a file's orientation and librsvg does not.
  private static func fitForEmbedding(_ bytes: [UInt8]) throws(PictureError) -> [UInt8] {
    do {
      let reader = try RowReader(bytes: bytes)
      let turn = reader.orientation
      let longest = max(reader.width, reader.height)
      let isTurned = turn.swapsAxes || turn.flipsRows || turn.flipsColumns
      guard longest > longestSide || isTurned || ![.png, .jpeg].contains(reader.format) else { return bytes }
      return try Bitmap(reader, longestSide: longestSide).encoded(as: reader.format)
    } catch {
      throw PictureError(description: error.description)
    }
  }
}

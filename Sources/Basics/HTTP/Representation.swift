import Hashing
import PlainText
import Synchronization

/// Immutable content that a caller caches. It is hashed once, compressed at most once, and sent without copying.
package final class Representation: Sendable {
  /// Below this, gzip saves no packet and costs more than the rest of the request.
  private static let smallestCompressed = 256
  /// Compressing this much takes about two milliseconds. On the server's thread, more would delay the other clients.
  private static let largestCompressedInline = 128 * 1024

  package let contentType: String
  let isText: Bool
  let plain: EncodedBody
  private let compressed = AtomicLazyReference<EncodedBody>()
  /// This lock makes simultaneous first requests share one compression.
  private let compressing = Mutex(())

  package init(bytes: [UInt8], contentType: String) {
    self.contentType = contentType
    let mediaType = contentType.pieces(separatedBy: ";").first?.trimmed ?? ""
    isText = mediaType.utf8.starts(with: "text/".utf8) || ["json", "xml", "javascript"].contains(where: mediaType.ends)
    plain = EncodedBody(bytes, etag: "\"\(StableHash(bytes).hex)\"")
  }

  /// A copy of the content.
  package var bytes: [UInt8] { Array(plain.buffer) }
  package var byteCount: Int { plain.buffer.count }
  /// The quoted ETag of the uncompressed form.
  package var etag: String { plain.etag }

  var isSlowToCompress: Bool { isText && byteCount > Self.largestCompressedInline && compressed.load() == nil }

  /// Returns the compressed form, or nil for content that is not worth compressing.
  func gzipped() -> EncodedBody? {
    guard isText, byteCount >= Self.smallestCompressed else { return nil }
    if let payload = compressed.load() { return payload }
    return compressing.withLock { _ in
      if let payload = compressed.load() { return payload }
      guard let bytes = gzip(plain.buffer) else { return nil }
      return compressed.storeIfNil(EncodedBody(bytes, etag: "\(etag.dropLast())-gzip\""))
    }
  }
}

/// One encoding of some content, at an address that stays valid while libmicrohttpd sends it.
///
/// It is `@unchecked Sendable` because the buffer is written only in the initialiser.
final class EncodedBody: @unchecked Sendable {
  let buffer: UnsafeMutableBufferPointer<UInt8>
  let etag: String

  init(_ bytes: [UInt8], etag: String) {
    buffer = .allocate(capacity: bytes.count)
    _ = buffer.initialize(fromContentsOf: bytes)
    self.etag = etag
  }

  deinit { buffer.deallocate() }
}

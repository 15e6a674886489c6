import CNettle

/// The result of a cryptographic hash. Comparing two takes the same time wherever they differ.
package struct Digest: Equatable, Sendable {
  package enum Algorithm: Sendable {
    case sha1, sha256
  }

  private let bytes: [UInt8]

  /// Hashes `head` followed by `body`, without joining the two in memory.
  package init(_ algorithm: Algorithm, head: String = "", body: [UInt8]) {
    let size = algorithm == .sha1 ? SHA1_DIGEST_SIZE : SHA256_DIGEST_SIZE
    let hash = algorithm == .sha1 ? shim_sha1 : shim_sha256
    var bytes = [UInt8](repeating: 0, count: Int(size))
    hash(Array(head.utf8), head.utf8.count, body, body.count, &bytes)
    self.bytes = bytes
  }

  /// Signs a message with HMAC-SHA256.
  package init(signing message: String, key: String) {
    var bytes = [UInt8](repeating: 0, count: Int(SHA256_DIGEST_SIZE))
    shim_hmac_sha256(Array(key.utf8), key.utf8.count, Array(message.utf8), message.utf8.count, &bytes)
    self.bytes = bytes
  }

  /// The digest in lower-case hexadecimal digits.
  package var hex: String {
    var digits = [UInt8](repeating: 0, count: bytes.count * 2)
    digits.withUnsafeMutableBytes { shim_hex(bytes, bytes.count, $0.baseAddress) }
    return String(decoding: digits, as: UTF8.self)
  }

  package static func == (left: Digest, right: Digest) -> Bool {
    left.bytes.count == right.bytes.count && shim_equal_in_constant_time(left.bytes, right.bytes, left.bytes.count) != 0
  }
}

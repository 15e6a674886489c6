import CNettle

/// The result of a cryptographic hash. Comparing two takes the same time wherever they differ.
package struct Digest: Equatable, Sendable {
  private let bytes: [UInt8]

  /// HMAC-SHA256.
  package init(signing message: String, key: String) {
    var bytes = [UInt8](repeating: 0, count: Int(SHA256_DIGEST_SIZE))
    shim_hmac_sha256(Array(key.utf8), key.utf8.count, Array(message.utf8), message.utf8.count, &bytes)
    self.bytes = bytes
  }

  package var hex: String { bytes.map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined() }

  package static func == (left: Digest, right: Digest) -> Bool {
    left.bytes.count == right.bytes.count && shim_equal_in_constant_time(left.bytes, right.bytes, left.bytes.count) != 0
  }
}

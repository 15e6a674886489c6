import CNettle

/// The result of a cryptographic hash. Comparing two takes the same time wherever they differ.
package struct Digest: Equatable, Sendable {
  package enum Algorithm: Sendable {
    case sha1, sha256
  }

  private let bytes: [UInt8]

  /// Of `head` followed by `body`.
  package init(_ algorithm: Algorithm, head: String = "", body: [UInt8]) {
    var bytes = [UInt8](repeating: 0, count: Int(algorithm == .sha1 ? SHA1_DIGEST_SIZE : SHA256_DIGEST_SIZE))
    (algorithm == .sha1 ? shim_sha1 : shim_sha256)(Array(head.utf8), head.utf8.count, body, body.count, &bytes)
    self.bytes = bytes
  }

  /// HMAC-SHA256.
  package init(signing message: String, key: String) {
    var bytes = [UInt8](repeating: 0, count: Int(SHA256_DIGEST_SIZE))
    shim_hmac_sha256(Array(key.utf8), key.utf8.count, Array(message.utf8), message.utf8.count, &bytes)
    self.bytes = bytes
  }

  package var hex: String {
    let digits = Array("0123456789abcdef".utf8)
    let halves = (0..<bytes.count * 2).map { $0.isMultiple(of: 2) ? bytes[$0 / 2] >> 4 : bytes[$0 / 2] & 15 }
    return String(decoding: halves.map { digits[Int($0)] }, as: UTF8.self)
  }

  package static func == (left: Digest, right: Digest) -> Bool {
    left.bytes.count == right.bytes.count && shim_equal_in_constant_time(left.bytes, right.bytes, left.bytes.count) != 0
  }
}

import Digests
import PlainText

/// The name that git gives to some content, in full.
package struct ObjectID: Hashable, Sendable, CustomStringConvertible {
  package let description: String

  package init?(_ text: String) {
    guard [40, 64].contains(text.utf8.count), text.utf8.allSatisfy({ $0.isDigit || $0 &- UInt8(ascii: "a") < 6 }) else {
      return nil
    }
    description = text
  }

  /// What `git hash-object` would say, without filters.
  package init(ofBlob bytes: [UInt8], algorithm: Digest.Algorithm) {
    description = Digest(algorithm, head: "blob \(bytes.count)\0", body: bytes).hex
  }

  package var algorithm: Digest.Algorithm { description.utf8.count == 40 ? .sha1 : .sha256 }
  package var short: String { String(description.prefix(7)) }
}

import Digests
import PlainText

/// The name that git gives to some content, in full.
package struct ObjectID: Hashable, Sendable, CustomStringConvertible {
  private static let sha1Digits = 40
  private static let sha256Digits = 64
  private static let shortDigits = 7

  package let description: String

  /// Fails unless the text is a whole SHA-1 or SHA-256 hash in lower-case hexadecimal.
  package init?(_ text: String) {
    let letters = UInt8(ascii: "a")...UInt8(ascii: "f")
    guard text.utf8.count == Self.sha1Digits || text.utf8.count == Self.sha256Digits,
      text.utf8.allSatisfy({ $0.isDigit || letters.contains($0) })
    else { return nil }
    description = text
  }

  /// Makes the id that `git hash-object` would give these bytes, without filters.
  package init(ofBlob bytes: [UInt8], algorithm: Digest.Algorithm) {
    description = Digest(algorithm, head: "blob \(bytes.count)\0", body: bytes).hex
  }

  package var algorithm: Digest.Algorithm { description.utf8.count == Self.sha1Digits ? .sha1 : .sha256 }
  package var short: String { String(description.prefix(Self.shortDigits)) }
}

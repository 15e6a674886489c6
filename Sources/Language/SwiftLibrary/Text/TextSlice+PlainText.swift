import Interpreter
import PlainText
import SwiftProgram

// These are short cuts for plain text: ASCII without a carriage return, in which each byte is one character.
extension TextSlice {
  /// The caller pays for the pass over the text.
  package var isPlain: Bool { isPlain(in: bounds) }

  /// The offsets must lie within the base.
  func isPlain(in offsets: Range<Int>) -> Bool {
    withBaseBytes { bytes in bytes[offsets].allSatisfy { $0.isASCII && $0 != UInt8(ascii: "\r") } }
  }

  /// Whether it starts with some text. Returns nil unless that text, and as much of this as matters, are plain.
  func startsPlain(with prefix: TextSlice, _ budget: Budget) throws -> Bool? {
    try budget.charge(prefix.bounds.count)
    guard prefix.isPlain, isPlain(in: start..<min(end, start + prefix.bounds.count + 1)) else { return nil }
    return withBytes { text in prefix.withBytes { text.starts(with: $0) } }
  }

  /// Whether some text occurs in this. Returns nil unless both are plain and the wanted text is not empty.
  package func containsPlain(_ wanted: TextSlice, _ budget: Budget) throws -> Bool? {
    try budget.charge((bounds.count + wanted.bounds.count) / 2)
    guard !wanted.bounds.isEmpty, isPlain, wanted.isPlain else { return nil }
    guard wanted.bounds.count <= bounds.count else { return false }
    // A search may compare all of the wanted text at each place, so long text is left to one that charges as it goes.
    guard wanted.bounds.count <= Self.longestWanted else { return nil }
    return withBytes { text in wanted.withBytes { UnsafeRawBufferPointer(text).contains(bytes: $0) } }
  }

  /// Does what `split(separator:)` does. Returns nil unless the text is plain and the separator is one byte.
  func splitPlain(at separator: TextSlice, maxSplits: Int, omittingEmpty: Bool, _ budget: Budget) throws -> [Value]? {
    try budget.charge(bounds.count / 2)
    guard separator.bounds.count == 1, maxSplits >= 0, isPlain else { return nil }
    let wanted = separator.withBytes { $0[0] }
    let mostSplits = min(maxSplits, withBytes { bytes in bytes.count { $0 == wanted } })
    try budget.charge(6 * mostSplits)
    var parts: [Value] = []
    parts.reserveCapacity(mostSplits + 1)
    var partStart = start
    let shared = Native(base)
    withBaseBytes { bytes in
      for offset in bounds where bytes[offset] == wanted && parts.count < maxSplits {
        if !omittingEmpty || partStart < offset { parts.append(.slice(of: shared, partStart..<offset)) }
        partStart = offset + 1
      }
    }
    if !omittingEmpty || partStart < end { parts.append(.slice(of: shared, partStart..<end)) }
    return parts
  }

  /// Unlike `String.withBytes`, this makes no copy of the string, which would count a reference.
  func withBaseBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    base.utf8.withContiguousStorageIfAvailable(body) ?? base.withBytes(body)
  }

  private static let longestWanted = 64

  private func withBytes<Result>(_ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
    withBaseBytes { body(UnsafeBufferPointer(rebasing: $0[bounds])) }
  }
}

extension String {
  /// The same as `uppercased()`, but quicker for ASCII text, which needs none of Unicode's tables.
  var raised: String {
    withBytes { bytes in
      guard bytes.isASCII else { return uppercased() }
      let distance = UInt8(ascii: "a") - UInt8(ascii: "A")
      return String(unsafeUninitializedCapacity: bytes.count) { copy in
        for index in bytes.indices { copy[index] = bytes[index].isLowercase ? bytes[index] - distance : bytes[index] }
        return bytes.count
      }
    }
  }
}

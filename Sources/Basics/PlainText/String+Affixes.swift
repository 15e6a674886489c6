import Foundation

// These compare bytes. `hasPrefix` and its kin compare whole characters, which is slow and not wanted for identifiers.
extension String {
  /// Returns what follows the prefix, or nil if the string does not begin with it.
  package func removingPrefix(_ prefix: String) -> String? {
    begins(with: prefix) ? withBytes { String(utf8: $0[prefix.utf8.count...]) } : nil
  }

  /// Returns what precedes the suffix, or nil if the string does not end with it.
  package func removingSuffix(_ suffix: String) -> String? {
    ends(with: suffix) ? withBytes { String(utf8: $0[..<($0.count - suffix.utf8.count)]) } : nil
  }

  package func begins(with prefix: String) -> Bool { holds(prefix, at: 0) }

  package func ends(with suffix: String) -> Bool { holds(suffix, at: utf8.count - suffix.utf8.count) }

  /// The non-empty pieces between occurrences of an ASCII separator.
  package func pieces(separatedBy separator: Unicode.Scalar) -> [String] {
    withBytes { bytes in
      var pieces = [String]()
      var start = 0
      for index in 0...bytes.count where index == bytes.count || bytes[index] == UInt8(ascii: separator) {
        if start < index { pieces.append(String(utf8: bytes[start..<index])) }
        start = index + 1
      }
      return pieces
    }
  }

  /// The string without spaces, tabs and line ends at either end.
  package var trimmed: String {
    withBytes { bytes in
      guard let first = bytes.firstIndex(where: { !$0.isSpaceOrControl }),
        let last = bytes.lastIndex(where: { !$0.isSpaceOrControl })
      else { return "" }
      return last - first + 1 == bytes.count ? self : String(utf8: bytes[first...last])
    }
  }

  /// The string itself, or nil if it is empty.
  @inlinable package var nonEmpty: String? { isEmpty ? nil : self }

  private func holds(_ part: String, at offset: Int) -> Bool {
    guard offset >= 0, offset + part.utf8.count <= utf8.count else { return false }
    return withBytes { whole in
      part.withBytes { part in
        guard let start = whole.baseAddress, let wanted = part.baseAddress else { return true }
        return memcmp(start + offset, wanted, part.count) == 0
      }
    }
  }
}

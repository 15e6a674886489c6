// These compare bytes: `hasPrefix` and its kin break graphemes, which is slow and not wanted for identifiers.
extension String {
  package func removingPrefix(_ prefix: String) -> String? {
    utf8.starts(with: prefix.utf8) ? String(utf8: utf8.dropFirst(prefix.utf8.count)) : nil
  }

  package func removingSuffix(_ suffix: String) -> String? {
    ends(with: suffix) ? String(utf8: utf8.dropLast(suffix.utf8.count)) : nil
  }

  package func ends(with suffix: String) -> Bool {
    utf8.suffix(suffix.utf8.count).elementsEqual(suffix.utf8)
  }

  /// The non-empty pieces between occurrences of an ASCII separator.
  package func pieces(separatedBy separator: Unicode.Scalar) -> [String] {
    utf8.split(separator: UInt8(ascii: separator)).map { String(Substring($0)) }
  }

  /// Without spaces, tabs and line ends at either end.
  package var trimmed: String {
    guard let first = utf8.firstIndex(where: { $0 > 0x20 }), let last = utf8.lastIndex(where: { $0 > 0x20 })
    else { return "" }
    return String(utf8: utf8[first...last])
  }

  package var nonEmpty: String? { isEmpty ? nil : self }
}

extension String {
  /// The words of an identifier: `loadURLList_v2` gives `load`, `URL`, `List`, `v2`.
  package var identifierWords: [String] {
    let bytes = Array(utf8)
    var words: [[UInt8]] = [[]]
    for (index, byte) in bytes.enumerated() {
      let isSeparator = byte < 0x80 && !byte.isAlphanumeric
      let endsAcronym = index + 1 < bytes.count && bytes[index + 1].isLowercase
      if isSeparator || byte.isUppercase && index > 0 && (!bytes[index - 1].isUppercase || endsAcronym) {
        words.append([])
      }
      if !isSeparator { words[words.count - 1].append(byte) }
    }
    return words.filter { !$0.isEmpty }.map { String(utf8: $0) }
  }

  package var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }
  package var lowercasingFirst: String { prefix(1).lowercased() + dropFirst() }
}

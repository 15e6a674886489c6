extension String {
  /// The words of an identifier: `loadURLList_v2` gives `load`, `URL`, `List`, `v2`.
  package var identifierWords: [String] {
    withBytes { bytes in
      var words = [String]()
      var start = 0
      for (index, byte) in bytes.enumerated() {
        let isSeparator = byte.isASCII && !byte.isAlphanumeric
        let precedesLowercase = index + 1 < bytes.count && bytes[index + 1].isLowercase
        // In a run of capitals only the last can start a word, as the second `L` of `URLList` does.
        let startsWord = byte.isUppercase && index > 0 && (!bytes[index - 1].isUppercase || precedesLowercase)
        guard isSeparator || startsWord else { continue }
        if start < index { words.append(String(utf8: bytes[start..<index])) }
        start = isSeparator ? index + 1 : index
      }
      if start < bytes.count { words.append(String(utf8: bytes[start...])) }
      return words
    }
  }

  /// The same as `lowercased()`, but quicker for ASCII text, which needs none of Unicode's tables.
  package var lowered: String {
    withBytes { bytes in
      guard bytes.isASCII else { return lowercased() }
      guard bytes.contains(where: \.isUppercase) else { return self }
      return String(unsafeUninitializedCapacity: bytes.count) { copy in
        for index in bytes.indices { copy[index] = bytes[index].lowercased }
        return bytes.count
      }
    }
  }

  package var uppercasingFirst: String { utf8.first?.isUppercase == true ? self : prefix(1).uppercased() + dropFirst() }
  package var lowercasingFirst: String { prefix(1).lowercased() + dropFirst() }
}

extension Unicode.Scalar {
  /// Whether this is a letter, a digit or an accent that Swift and Objective-C allow inside a name.
  package var fitsIdentifier: Bool {
    guard !isASCII else { return UInt8(value).isAlphanumeric }
    let verticalTilde: UInt32 = 0x2E2F
    switch properties.generalCategory {
    case .uppercaseLetter, .lowercaseLetter, .otherLetter, .modifierLetter, .decimalNumber, .nonspacingMark,
      .spacingMark:
      // Variation selectors count as marks, and cannot be seen.
      return value != verticalTilde && !properties.isVariationSelector
    default: return false
    }
  }
}

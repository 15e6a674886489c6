extension Unicode.Scalar {
  /// Whether it is a Chinese character, kana, hangul, or punctuation of their width.
  var isFullWidth: Bool {
    switch value {
    case 0x1100...0x11FF, 0x2E80...0x9FFF, 0xAC00...0xD7FF, 0xF900...0xFAFF, 0xFE30...0xFE4F, 0xFF00...0xFFEF,
      0x20000...0x3FFFF:
      true
    default: false
    }
  }

  var isHiragana: Bool { (0x3041...0x309F).contains(value) }
  var isKatakana: Bool { (0x30A1...0x30FA).contains(value) || self == "ー" }
  var isHan: Bool { value >= 0x3005 && properties.isIdeographic || self == "々" }
  var isHangul: Bool { (0xAC00...0xD7FF).contains(value) }

  /// Whether it is a letter of a script that is written without spaces between words.
  var isUnspacedLetter: Bool { isHiragana || isKatakana || isHan }

  var isLatinLetterOrDigit: Bool { value < 0x250 && (properties.isAlphabetic || ("0"..."9").contains(self)) }

  /// Whether it is a full-width comma or full stop, whose right half is blank.
  var isFullWidthStop: Bool { isFullWidth && "、。，．".unicodeScalars.contains(self) }

  /// Whether it is a full-width bracket whose right half is blank.
  var isClosingBracket: Bool { isFullWidth && "」』）】〕〉》".unicodeScalars.contains(self) }

  /// Whether it is a full-width bracket whose left half is blank.
  var isOpeningBracket: Bool { isFullWidth && "「『（【〔〈《".unicodeScalars.contains(self) }

  /// Whether it belongs to a script that runs from right to left, or is a mark that turns text that way.
  var mayRunRightToLeft: Bool {
    switch value {
    case 0x590...0x8FF, 0x200F, 0x202B, 0x202E, 0x2067, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF,
      0x1E800...0x1EFFF:
      true
    default: false
    }
  }

  /// Whether it paints nothing and takes no room, as controls and direction marks do.
  var isInvisible: Bool {
    switch value {
    case 0..<0x20, 0x7F...0x9F, 0x2028, 0x2029: true
    case 0x20..<0x7F: false
    default: properties.isDefaultIgnorableCodePoint
    }
  }
}

extension Character {
  /// Whether it is shown as a coloured picture.
  var isEmoji: Bool {
    guard !isASCII, let first = unicodeScalars.first, first.properties.isEmoji else { return false }
    if unicodeScalars.contains("\u{FE0E}") { return false }
    return first.properties.isEmojiPresentation
      || unicodeScalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiModifier }
  }
}

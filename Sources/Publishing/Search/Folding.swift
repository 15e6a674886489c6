import Foundation
import PlainText

/// Removes the differences that people do not type: accents, character width, ligatures, and katakana for hiragana.
enum Folding {
  /// The plain forms of letters that Unicode does not take apart. `đ` is the one that Vietnamese needs.
  private static let plainLetters: [Unicode.Scalar: String] = [
    "đ": "d", "Đ": "D", "ð": "d", "Ð": "D", "ø": "o", "Ø": "O", "ł": "l", "Ł": "L", "ı": "i",
    "ß": "ss", "ẞ": "SS", "æ": "ae", "Æ": "Ae", "œ": "oe", "Œ": "Oe", "ς": "σ",
  ]
  /// Accents, Hebrew and Arabic vowel points, and emoji presentation marks. Japanese voicing marks make another
  /// letter, and stay.
  private static let optionalMarks: [ClosedRange<UInt32>] = [
    0x300...0x36F, 0x591...0x5BD, 0x5C1...0x5C2, 0x64B...0x65F, 0xFE00...0xFE0F,
  ]
  private static let katakana: ClosedRange<UInt32> = 0x30A1...0x30F6
  private static let katakanaOffset: UInt32 = 0x60

  /// Case is kept, since it shows where an identifier's parts begin.
  static func folded(_ text: String) -> String {
    var folded = String.UnicodeScalarView()
    for scalar in text.decomposedStringWithCompatibilityMapping.unicodeScalars {
      if let plain = plainLetters[scalar] {
        folded += plain.unicodeScalars
      } else if katakana.contains(scalar.value), let hiragana = Unicode.Scalar(scalar.value - katakanaOffset) {
        folded.append(hiragana)
      } else if !optionalMarks.contains(where: { $0.contains(scalar.value) }) {
        folded.append(scalar)
      }
    }
    return String(folded).composed
  }
}

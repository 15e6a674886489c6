/// The measurements of the system font at one size and weight, in ems. They need no installed font.
///
/// The font has two cuts. Text serves up to 17 points, the narrower Display from 28, and a blend in between.
/// The rounded design has the widths of Display at every size, and a tracking of its own.
package struct SanFrancisco: Sendable {
  static let metrics = FontMetrics(ascender: 1950, descender: 494, capHeight: 1443, xHeight: 1078, pitch: 2444)
    .scaled(by: 1 / 2048)
  /// The advance of Chinese characters, kana and their punctuation in the system font's fallback, at every size.
  static let ideographAdvance = 0.935

  /// The tracking at each size, in thousandths of an em.
  private static let trackings: Curve = [
    6: 41, 7: 34, 8: 26, 9: 19, 10: 12, 11: 6, 12: 0, 13: -6, 14: -11, 15: -16, 16: -20, 17: -26, 18: -25, 19: -24,
    20: -23, 21: -18, 22: -12, 23: -4, 24: 3, 25: 6, 26: 8, 27: 11, 28: 14, 31: 13, 33: 12, 35: 11, 36: 10, 41: 9,
    44: 8, 49: 7, 52: 6, 58: 5, 60: 4, 66: 3, 68: 2, 76: 1, 80: 0,
  ]
  private static let roundedTrackings: Curve = [
    6: 87, 8: 72, 10: 58, 13: 40, 15: 30, 17: 22, 20: 18, 22: 16, 28: 13, 36: 10, 52: 6, 80: 0,
  ]
  private static let displayShares: Curve = [17: 0, 20: 0.17, 24: 0.77, 28: 1]
  /// Where the advances of each weight lie, with regular at 0 and bold at 1.
  private static let boldShares: Curve = [
    100: -0.7, 200: -0.55, 300: -0.24, 400: 0, 500: 0.367, 600: 0.633, 700: 1, 800: 1.533, 900: 2,
  ]

  /// What the system adds after each character.
  let tracking: Double
  /// This is 0 for the Text cut and 1 for Display.
  let displayShare: Double
  private let boldShare: Double

  package init(size: Double, weight: Int, isRounded: Bool = false) {
    tracking = (isRounded ? Self.roundedTrackings : Self.trackings)[size] / 1000
    displayShare = isRounded ? 1 : Self.displayShares[size]
    boldShare = Self.boldShares[Double(weight)]
  }

  /// Gives a character's advance with tracking. For scripts beyond Latin it is an estimate.
  package func estimatedAdvance(of scalar: Unicode.Scalar) -> Double {
    if let advance = advance(of: scalar) { return advance + tracking }
    if scalar.isInvisible || scalar.properties.generalCategory == .nonspacingMark { return 0 }
    if scalar.isFullWidth { return Self.ideographAdvance }
    if scalar.properties.isEmojiPresentation { return 1.25 }
    let isArabic = (0x600...0x6FF).contains(scalar.value)
    return isArabic ? 0.42 : 0.56 + tracking
  }

  /// Gives a character's advance without tracking, if it is in the table.
  func advance(of scalar: Unicode.Scalar) -> Double? {
    guard let units = Self.advances[scalar] else { return nil }
    let text = units[0] + (units[1] - units[0]) * boldShare
    let display = units[2] + (units[3] - units[2]) * boldShare
    return (text + (display - text) * displayShare) / 2048
  }
}

/// A set of Unicode's general categories.
package struct ScalarCategories: OptionSet, Sendable {
  static let inOrder: [Unicode.GeneralCategory] = [
    .uppercaseLetter, .lowercaseLetter, .titlecaseLetter, .modifierLetter, .otherLetter, .nonspacingMark, .spacingMark,
    .enclosingMark, .decimalNumber, .letterNumber, .otherNumber, .connectorPunctuation, .dashPunctuation,
    .openPunctuation, .closePunctuation, .initialPunctuation, .finalPunctuation, .otherPunctuation, .mathSymbol,
    .currencySymbol, .modifierSymbol, .otherSymbol, .spaceSeparator, .lineSeparator, .paragraphSeparator, .control,
    .format, .surrogate, .privateUse, .unassigned,
  ]
  private static let abbreviations =
    "Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Ps Pe Pi Pf Po Sm Sc Sk So Zs Zl Zp Cc Cf Cs Co Cn".split(separator: " ")

  package static let all = ScalarCategories(rawValue: .max)

  package let rawValue: UInt32

  package init(rawValue: UInt32) { self.rawValue = rawValue }

  /// A name is that of one category, such as `Lu`, or of a family, such as `L`. Any other adds nothing.
  package init(named names: String...) {
    rawValue = Self.abbreviations.enumerated().reduce(0) { bits, category in
      names.contains { $0 == category.element || $0 == category.element.prefix(1) } ? bits | 1 << category.offset : bits
    }
  }

  package func includes(_ scalar: Unicode.Scalar) -> Bool {
    guard !isEmpty, self != .all else { return !isEmpty }
    return Self.inOrder.firstIndex(of: scalar.properties.generalCategory).map { rawValue >> $0 & 1 == 1 } == true
  }
}

import Interpreter

/// The tests for the classes of characters that a pattern can name.
enum PatternClasses {
  private static let digits = ScalarCategories(named: "Nd")
  private static let otherWordParts = ScalarCategories(named: "M", "Nd", "Pc")

  static func isWord(_ element: Character, _ dialect: Pattern.Dialect) -> Bool {
    guard dialect == .icu else { return element.isLetter || element.isNumber || element == "_" }
    return element.isLetter || otherWordParts.includes(element.firstScalar)
      || element.firstScalar.properties.isJoinControl
  }

  /// The class for `\d`, `\s` or `\w`.
  static func shorthand(_ letter: Character, _ dialect: Pattern.Dialect) -> ElementTest? {
    switch letter {
    case "d": { dialect == .swift ? $0.isNumber : digits.includes($0.firstScalar) }
    case "s": { $0.isWhitespace }
    case "w": { isWord($0, dialect) }
    default: nil
    }
  }

  /// The class for `\p{name}`.
  static func property(_ name: String) -> ElementTest? {
    let categories = ScalarCategories(named: name)
    guard !categories.isEmpty else { return nil }
    return { element in
      guard element.unicodeScalars.count == 1 else { throw unsure }
      return categories.includes(element.firstScalar)
    }
  }

  /// The class for `[:name:]`, on which the dialects agree only for ASCII.
  static func posix(_ name: String) -> ElementTest? {
    let tests: [String: (Character) -> Bool] = [
      "alpha": \.isLetter, "digit": \.isNumber, "alnum": { $0.isLetter || $0.isNumber }, "space": \.isWhitespace,
      "upper": \.isUppercase, "lower": \.isLowercase, "xdigit": \.isHexDigit,
    ]
    guard let test = tests[name] else { return nil }
    return { element in
      guard element.isASCII else { throw unsure }
      return test(element)
    }
  }

  static func literal(_ wanted: Character, _ dialect: Pattern.Dialect) -> ElementTest {
    { dialect == .swift ? $0 == wanted : $0.firstScalar == wanted.firstScalar }
  }

  static func range(_ range: ClosedRange<Unicode.Scalar>) -> ElementTest {
    { element in
      if element.unicodeScalars.count == 1 { return range.contains(element.firstScalar) }
      // Swift compares the composed form of a character, which is never ASCII.
      guard range.upperBound.isASCII else { throw unsure }
      return false
    }
  }

  static func ignoringCase(_ test: @escaping ElementTest) -> ElementTest {
    { element in
      let lower = element.lowercased()
      let upper = element.uppercased()
      let isSimple =
        [lower, upper].contains(String(element)) && upper.lowercased() == lower && lower.uppercased() == upper
      guard isSimple, lower.count == 1, upper.count == 1 else { throw unsure }
      return try test(Character(lower)) || test(Character(upper))
    }
  }

  private static var unsure: Abandon { Abandon("whether a regular expression matches a character is not known") }
}

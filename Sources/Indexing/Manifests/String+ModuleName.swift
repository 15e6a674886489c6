import PlainText

extension String {
  /// The module that Xcode makes of a target's name.
  package var asModuleName: String {
    // Each use of a component asks for its module's name, which nearly always is one already.
    if utf8.first?.isUppercase == true, utf8.allSatisfy(\.isAlphanumeric) { return self }
    let scalars = unicodeScalars.enumerated().map { place, scalar in
      scalar.fitsIdentifier && (place > 0 || scalar.properties.isAlphabetic) ? scalar : "_"
    }
    return String(UnicodeScalarView(scalars))
  }
}

import PlainText

extension String {
  /// The module that Xcode makes of a target's name.
  package var asModuleName: String {
    let scalars = unicodeScalars.enumerated().map { place, scalar in
      scalar.fitsIdentifier && (place > 0 || scalar.properties.isAlphabetic) ? scalar : "_"
    }
    return String(UnicodeScalarView(scalars))
  }
}

extension Substring.UnicodeScalarView {
  /// Removes some text from the start, if it is there.
  package mutating func take(_ text: String) -> Bool {
    guard starts(with: text.unicodeScalars) else { return false }
    self = dropFirst(text.unicodeScalars.count)
    return true
  }

  /// Removes scalars from the start for as long as they are among those allowed.
  package mutating func take(while allowed: String) -> String {
    let taken = prefix(while: allowed.unicodeScalars.contains)
    self = self[taken.endIndex...]
    return String(taken)
  }
}

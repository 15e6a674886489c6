import PlainText

/// What is wrong with a pattern that holds `{placeholders}`, as a clause to follow the pattern or its name.
package struct PatternError: Error, Hashable, CustomStringConvertible {
  package let description: String

  static let unclosedBrace = PatternError(description: "has a { that is never closed; add }")

  static func unknown(_ placeholder: String, among known: [String]) -> PatternError {
    let advice =
      placeholder.closest(among: known).map { "did you mean {\($0)}?" }
      ?? "the placeholders are \(known.map { "{\($0)}" }.joined(separator: ", "))"
    return PatternError(description: "has the unknown placeholder {\(placeholder)}; \(advice)")
  }
}

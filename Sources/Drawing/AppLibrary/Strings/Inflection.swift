import Foundation

/// Foundation's automatic agreement, for English nouns: `^[3 tip](inflect: true)` gives `3 tips`.
enum Inflection {
  private static let irregular = [
    "person": "people", "child": "children", "man": "men", "woman": "women", "foot": "feet", "mouse": "mice",
    "leaf": "leaves", "life": "lives", "half": "halves", "shelf": "shelves", "quiz": "quizzes",
  ]

  /// - Parameter filling: Puts the arguments into a phrase, so that its count can be read.
  static func applied(to source: String, filling: (String) -> String) -> String {
    let parts = source.components(separatedBy: "^[")
    let inflected = parts.dropFirst().map { part -> String in
      guard let middle = part.range(of: "](inflect:"), let end = part[middle.upperBound...].firstIndex(of: ")") else {
        return "^[" + part
      }
      let phrase = String(part[..<middle.lowerBound])
      let count = filling(phrase).split(separator: " ").first { $0.contains(where: \.isNumber) }
      let isPlural = count.map { $0.filter { $0 != "*" } != "1" } ?? false
      return (isPlural ? plural(of: phrase) : phrase) + part[end...].dropFirst()
    }
    return (parts.first ?? "") + inflected.joined()
  }

  /// Changes the last word, unless it is not English or looks like a plural already.
  private static func plural(of phrase: String) -> String {
    let word = String(phrase.reversed().prefix { $0.isASCII && $0.isLetter }.reversed())
    let start = String(phrase.dropLast(word.count))
    let lowered = word.lowercased()
    if let form = irregular[lowered] { return start + word.prefix(1) + form.dropFirst() }
    if ["ss", "x", "ch", "sh"].contains(where: lowered.hasSuffix) { return phrase + "es" }
    if word.isEmpty || lowered.hasSuffix("s") || irregular.values.contains(lowered) { return phrase }
    if lowered.hasSuffix("y"), !["ay", "ey", "oy", "uy"].contains(where: lowered.hasSuffix) {
      return phrase.dropLast() + "ies"
    }
    return phrase + "s"
  }
}

import SwiftProgram

/// The type of what a regular expression literal matches: the whole match, and then each capture.
struct RegexOutput {
  private struct Capture {
    let name: String?
    var isOptional = false
  }

  /// A pair of parentheses whose end has not been reached.
  private struct Group {
    /// The index of its own capture, or else of the first that may lie inside it.
    let start: Int
    let captures: Bool
    var hasAlternatives = false
  }

  let type: SwiftType

  /// Fails if the parentheses do not match.
  init?(of pattern: String, in program: Program) {
    guard let captures = Self.captures(in: pattern) else { return nil }
    let text = program.libraryType("Substring")
    let types = captures.map { $0.isOptional ? program.optional(text) : text }
    type = captures.isEmpty ? text : .tuple([text] + types, labels: [nil] + captures.map(\.name))
  }

  private static func captures(in pattern: String) -> [Capture]? {
    var captures: [Capture] = []
    var groups = [Group(start: 0, captures: false)]
    var classDepth = 0
    var rest = Substring(pattern)
    func makeOptional(from start: Int) {
      for index in start..<captures.count { captures[index].isOptional = true }
    }
    while let character = rest.popFirst() {
      switch character {
      case "\\": rest = rest.dropFirst()
      case "[": classDepth += 1
      case "]" where classDepth > 0: classDepth -= 1
      case _ where classDepth > 0: continue
      case "|": groups[groups.count - 1].hasAlternatives = true
      case "(":
        let name = captureName(at: rest)
        groups.append(Group(start: captures.count, captures: name != nil || rest.first != "?"))
        if groups[groups.count - 1].captures { captures.append(Capture(name: name)) }
      case ")":
        guard groups.count > 1, let group = groups.popLast() else { return nil }
        if group.hasAlternatives { makeOptional(from: group.start + (group.captures ? 1 : 0)) }
        if ["?", "*", "{0", "{,"].contains(where: rest.hasPrefix) { makeOptional(from: group.start) }
      default: continue
      }
    }
    if groups[0].hasAlternatives { makeOptional(from: 0) }
    return groups.count == 1 ? captures : nil
  }

  /// Reads the name of `(?<name>`, `(?P<name>` or `(?'name'`, from after the parenthesis.
  private static func captureName(at text: Substring) -> String? {
    guard let opening = ["?<", "?P<", "?'"].first(where: text.hasPrefix) else { return nil }
    let name = text.dropFirst(opening.count).prefix { $0.isLetter || $0.isNumber || $0 == "_" }
    return name.isEmpty ? nil : String(name)
  }
}

import PlainText
import SwiftOutline

extension DocComment {
  private static let callouts = [
    "note": "Note", "warning": "Warning", "see": "See", "return": "Returns", "returns": "Returns",
  ]

  /// The comment above an Objective-C declaration, past macros such as `NS_SWIFT_NAME(…)` that stand between the two.
  init(aboveObjectiveC token: Int, in tokens: SourceTokens) {
    let starts = [token] + tokens.macros(before: token)
    guard let comment = starts.lazy.compactMap(tokens.docComment).first else {
      self.init()
      return
    }
    let lines = (comment.removingSuffix("*") ?? comment).split(separator: "\n", omittingEmptySubsequences: false)
    self.init(text: lines.compactMap { Self.markdown(ofDoxygen: String($0)) }.joined(separator: "\n"))
  }

  /// Turns one line into Markdown, or gives nil for a line that is left out.
  private static func markdown(ofDoxygen line: String) -> String? {
    let words = line.trimmed.pieces(separatedBy: " ")
    guard let tag = words.first?.removingPrefix("@") else { return withCodeWords(line) }
    let rest = withCodeWords(words.dropFirst().joined(separator: " "))
    switch tag {
    case "param" where words.count > 1:
      return "- Parameter \(words[1]): " + withCodeWords(words.dropFirst(2).joined(separator: " "))
    case "code", "endcode": return "```"
    case "brief", "abstract", "discussion": return rest
    // This tag links to a site inside Meta.
    case "uidocs": return nil
    default: return callouts[tag].map { "\n**\($0):** \(rest)" } ?? withCodeWords(line)
    }
  }

  /// `@c word` and `@p word` mark one word as code, and `@b word` as bold.
  private static func withCodeWords(_ text: String) -> String {
    guard text.contains(text: "@") else { return text }
    return text.replacing(/@([bcp]) (\w+)/) { match in
      let (_, tag, word) = match.output
      return tag == "b" ? "**\(word)**" : "`\(word)`"
    }
  }
}

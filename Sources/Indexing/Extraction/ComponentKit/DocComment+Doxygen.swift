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

  private static func markdown(ofDoxygen line: String) -> String? {
    let words = line.trimmed.pieces(separatedBy: " ")
    guard let tag = words.first?.removingPrefix("@") else { return withCodeWords(line) }
    let rest = withCodeWords(words.dropFirst().joined(separator: " "))
    switch tag {
    case "param" where words.count > 1:
      return "- Parameter \(words[1]): " + withCodeWords(words.dropFirst(2).joined(separator: " "))
    case "code", "endcode": return "```"
    case "brief", "abstract", "discussion": return rest
    // It leads to a site inside Meta.
    case "uidocs": return nil
    default: return callouts[tag].map { "\n**\($0):** \(rest)" } ?? withCodeWords(line)
    }
  }

  /// `@c word` and its kin mark one word.
  private static func withCodeWords(_ text: String) -> String {
    guard text.contains(text: "@") else { return text }
    return text.replacing(/@([bcp]) (\w+)/) { $0.1 == "b" ? "**\($0.2)**" : "`\($0.2)`" }
  }
}

extension SourceTokens {
  /// The first tokens of the upper-case macros just before a token, nearest first.
  func macros(before token: Int) -> [Int] {
    let most = 4
    let starts = sequence(first: token) { [self] next in
      let open =
        kind(at: next - 1) == .closeParen
        ? (Swift.max(0, next - 24)..<next).last { end(ofGroupAt: $0) == next && self[$0].kind == .openParen } : next
      return open.flatMap { isMacro(at: $0 - 1) ? $0 - 1 : nil }
    }
    // This one opens a region, and belongs to no declaration.
    return Array(starts.dropFirst().prefix(most).prefix { !has("NS_ASSUME_NONNULL_BEGIN", at: $0) })
  }

  func isMacro(at index: Int) -> Bool {
    guard kind(at: index) == .identifier else { return false }
    let name = spelling(at: index)
    return name.begins(with: "__") || name.contains(text: "_") && !name.utf8.contains(where: \.isLowercase)
  }
}

/// Ways to put any text into Markdown so that it stays text.
extension String {
  /// The text on one line, with the characters that could start markup escaped.
  package var asMarkdownText: String {
    var escaped = UnicodeScalarView()
    for scalar in onOneLine.unicodeScalars {
      if #"\`*_[]<>|~&#!@$"#.unicodeScalars.contains(scalar) { escaped.append("\\") }
      escaped.append(scalar)
    }
    return String(escaped)
  }

  /// The text as a code span on one line.
  package var asMarkdownCode: String {
    let ticks = String(repeating: "`", count: longestBacktickRun + 1)
    let padding = longestBacktickRun > 0 ? " " : ""
    return ticks + padding + onOneLine + padding + ticks
  }

  /// A fenced block that nothing in the text can close.
  package func asMarkdownBlock(language: String) -> String {
    let fence = String(repeating: "`", count: Swift.max(3, longestBacktickRun + 1))
    return "\(fence)\(language)\n\(self)\n\(fence)"
  }

  /// The text with a space in place of each control character.
  private var onOneLine: String { String(decoding: utf8.map { Swift.max($0, UInt8(ascii: " ")) }, as: UTF8.self) }

  private var longestBacktickRun: Int { utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0 }
}

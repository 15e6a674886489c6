import Containers
import PlainText

extension SourceTokens {
  /// The run of `///` lines or the `/** */` comment before a token, without markers and common indentation.
  ///
  /// Plain comments between it and the token are skipped. A blank line ends a run.
  package func docComment(before index: Int) -> String? {
    guard let token = token(at: index) else { return nil }
    let previous = self.token(at: index - 1)
    let first = comments.partitionPoint { $0.lowerBound >= previous?.end ?? 0 }
    let end = comments.partitionPoint { $0.lowerBound >= token.start }
    // A comment that trails the previous token's line is about that line.
    let trailingLine = token.startsLine ? previous.map { text.line(at: $0.end - 1) } : nil
    let candidates = comments[first..<end].drop { text.line(at: $0.lowerBound) == trailingLine }
    guard let last = candidates.lastIndex(where: { isDocLine($0) || isDocBlock($0) }) else { return nil }
    if isDocBlock(comments[last]) { return lines(ofDocBlock: comments[last]).dedented.nonEmpty }
    var start = last
    while start > candidates.startIndex, isDocLine(comments[start - 1]),
      text.line(at: comments[start - 1].lowerBound) + 1 == text.line(at: comments[start].lowerBound)
    {
      start -= 1
    }
    return comments[start...last].map { IndentedLine(content(of: $0)) }.dedented.nonEmpty
  }

  /// Returns what follows a comment's marker, with plain spaces in place of no-break ones. Option-Space types those,
  /// and they would hide a directive or a list.
  private func content(of comment: Range<Int>) -> ArraySlice<UInt8> {
    let noBreakSpace: (lead: UInt8, trail: UInt8) = (0xC2, 0xA0)
    let bytes = text.bytes[comment].dropFirst("///".utf8.count)
    guard bytes.contains(noBreakSpace.trail) else { return bytes }
    return bytes.replacing([noBreakSpace.lead, noBreakSpace.trail], with: [UInt8(ascii: " ")])
  }

  private func isDocLine(_ comment: Range<Int>) -> Bool {
    text.bytes[comment].starts(with: "///".utf8) && !text.bytes[comment].starts(with: "////".utf8)
  }

  private func isDocBlock(_ comment: Range<Int>) -> Bool {
    comment.count > "/**/".utf8.count && text.bytes[comment].starts(with: "/**".utf8)
  }

  private func lines(ofDocBlock comment: Range<Int>) -> [IndentedLine] {
    var content = content(of: comment)
    if content.suffix(2).elementsEqual("*/".utf8) { content.removeLast(2) }
    var lines = content.lines.map(IndentedLine.init)
    let filled = lines.indices.dropFirst().filter { !lines[$0].text.isEmpty }
    if filled.allSatisfy({ lines[$0].text.starts(with: "*".utf8) }) {
      for index in filled { lines[index] = IndentedLine(lines[index].text.dropFirst()) }
    }
    // Text on the opening line has no indentation of its own.
    lines[0].indentation = lines.dropFirst().filter { !$0.text.isEmpty }.map(\.indentation).min() ?? 0
    return lines
  }
}

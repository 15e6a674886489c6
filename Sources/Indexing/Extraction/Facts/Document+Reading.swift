import Catalog
import Foundation
import Paths
import PlainText

extension Document {
  init(reading text: String, at path: RepoPath) {
    self.init(path: path, markdown: Self.withoutFrontMatter(text))
  }

  /// The first top-level heading, else the file's name.
  package var title: String {
    let prose = markdown.pieces(separatedBy: "\n").prefix { !$0.hasPrefix("```") }
    guard let heading = prose.lazy.compactMap({ $0.removingPrefix("# ") }).first else { return path.stem.composed }
    return plainText(ofMarkdown: heading).nonEmpty ?? path.stem.composed
  }

  /// Front matter is a block of `key: value` lines between two lines of `---`, at the very top.
  private static func withoutFrontMatter(_ markdown: String) -> String {
    guard let rest = markdown.removingPrefix("---\n"), let end = rest.range(of: "\n---\n"),
      rest.prefix(while: { $0 != "\n" }).contains(":")
    else { return markdown }
    return String(rest[end.upperBound...])
  }

  /// The files that the document may show as images: the target of every `[text](target)` and `[name]: target`.
  package var linkTargets: [RepoPath] {
    let bytes = Array(markdown.utf8)
    let longestPath = 1024
    return bytes.indices.dropFirst().compactMap { index in
      guard bytes[index - 1] == UInt8(ascii: "]"), "(:".utf8.contains(bytes[index]) else { return nil }
      let rest = bytes[(index + 1)...].prefix(longestPath).drop(while: \.isBlank)
      let isBracketed = rest.first == UInt8(ascii: "<")
      let ends = isBracketed ? ">\n" : ") \n?#"
      let written = String(utf8: rest.dropFirst(isBracketed ? 1 : 0).prefix { !ends.utf8.contains($0) })
      let target = written.removingPercentEncoding ?? written
      return (target.hasPrefix("/") ? .root : path.parent).resolving(target)
    }
  }
}

/// A line of Markdown without its emphasis, code marks and link targets.
func plainText(ofMarkdown markdown: String) -> String {
  var plain: [UInt8] = []
  var rest = Array(markdown.utf8)[...]
  var isCode = false
  while let byte = rest.popFirst() {
    switch Unicode.Scalar(byte) {
    case "`":
      rest = rest.drop { $0 == byte }
      isCode.toggle()
    case "<" where !isCode && rest.starts(with: "doc:".utf8):
      // DocC writes a link to a page as `<doc:Page>`.
      let link = rest.dropFirst("doc:".utf8.count)
      let page = link.prefix { $0 != UInt8(ascii: ">") }
      plain += page
      rest = link.dropFirst(page.count + 1)
    case "*" where !isCode:
      let isMultiplication = plain.last == UInt8(ascii: " ") && rest.first == UInt8(ascii: " ")
      if isMultiplication { plain.append(byte) }
    case "]" where !isCode && rest.first == UInt8(ascii: "("):
      rest = rest.drop { $0 != UInt8(ascii: ")") }.dropFirst()
      if let opener = plain.lastIndex(of: UInt8(ascii: "[")) { plain.remove(at: opener) }
    default: plain.append(byte)
    }
  }
  return String(utf8: plain).trimmed
}

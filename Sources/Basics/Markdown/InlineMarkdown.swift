import CCmark

/// Reads Markdown as a label does: emphasis, code and links count, blocks do not, and white space is kept.
package enum InlineMarkdown {
  package struct Style: Hashable, Sendable {
    package var isEmphasised = false
    package var isStrong = false
    package var isCode = false
    package var isStruckThrough = false
    package var link: String?

    package init() {}
  }

  package struct Run: Equatable, Sendable {
    package var text: String
    package var style: Style

    package init(_ text: String, style: Style = Style()) {
      self.text = text
      self.style = style
    }
  }

  // cmark has no mode for inline text, so it is given one line that cannot start a block. These two spaces, which
  // no keyboard types, mark the ends of the text and its line breaks. Each stands beside plain spaces, which end a URL.
  private static let edge: Unicode.Scalar = "\u{2001}"
  private static let lineBreak: Unicode.Scalar = "\u{2000}"
  private static let deepest = 32

  /// Neighbouring runs differ in style, and none is empty.
  package static func runs(in source: String) -> [Run] {
    guard source.utf8.contains(where: "*_`~[<\\&:@.".utf8.contains) else { return source.isEmpty ? [] : [Run(source)] }
    guard let parser = cmark_parser_new(CMARK_OPT_VALIDATE_UTF8) else { return [Run(source)] }
    defer { cmark_parser_free(parser) }
    _ = Markdown.extensionsAreRegistered
    for name in ["strikethrough", "autolink"] {
      if let syntax = cmark_find_syntax_extension(name) { cmark_parser_attach_syntax_extension(parser, syntax) }
    }
    let line = asOneLine(source)
    cmark_parser_feed(parser, line, line.utf8.count)
    guard let document = MarkdownNode(cmark_parser_finish(parser)) else { return [Run(source)] }
    defer { document.free() }
    var runs: [Run] = []
    collect(document, style: Style(), depth: 0, into: &runs)
    return runs.map { Run(restored($0.text), style: $0.style) }.filter { !$0.text.isEmpty }
  }

  private static func asOneLine(_ source: String) -> String {
    var line = "\(edge) "
    for character in source {
      switch character {
      case "\n", "\r", "\r\n": line += " \(lineBreak) "
      case _ where character.unicodeScalars.contains { $0 == edge || $0 == lineBreak }: line += "\u{2003}"
      default: line.append(character)
      }
    }
    return line + " \(edge)"
  }

  private static func restored(_ text: String) -> String {
    var result = String.UnicodeScalarView()
    var rest = text.unicodeScalars[...]
    while let scalar = rest.popFirst() {
      guard scalar == edge || scalar == lineBreak else {
        result.append(scalar)
        continue
      }
      if result.last == " " { result.removeLast() }
      if rest.first == " " { rest.removeFirst() }
      if scalar == lineBreak { result.append("\n") }
    }
    return String(result)
  }

  private static func collect(_ node: MarkdownNode, style outer: Style, depth: Int, into runs: inout [Run]) {
    var style = outer
    switch node.type {
    case CMARK_NODE_EMPH: style.isEmphasised = true
    case CMARK_NODE_STRONG: style.isStrong = true
    case CMARK_NODE_CODE: style.isCode = true
    case CMARK_NODE_LINK: style.link = node.url
    default:
      if String(cString: cmark_node_get_type_string(node.pointer)) == "strikethrough" { style.isStruckThrough = true }
    }
    guard var child = node.firstChild, depth < deepest else {
      let text = node.firstChild == nil ? node.literal : node.plainText
      if runs.last?.style == style { runs[runs.count - 1].text += text } else { runs.append(Run(text, style: style)) }
      return
    }
    while true {
      collect(child, style: style, depth: depth + 1, into: &runs)
      guard let next = MarkdownNode(cmark_node_next(child.pointer)) else { return }
      child = next
    }
  }
}

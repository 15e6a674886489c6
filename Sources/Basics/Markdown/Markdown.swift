import CCmark
import Foundation

/// Renders GitHub's Markdown.
///
/// Raw HTML stays visible as text. The closures below are hooks that a caller may replace, and an address reaches the
/// output only through one of them.
package struct Markdown {
  /// The address for a link, or nil to keep only its text.
  package var link: (LinkDestination) -> String? = { if case .external(let url) = $0 { url } else { nil } }
  /// The HTML for an image, or nil to show its description. Images of other hosts become links and never come here.
  package var image: (_ path: String, _ description: String) -> String? = { _, _ in nil }
  /// The HTML for a code block, or nil for a plain one.
  package var codeBlock: (_ language: String, _ code: String) -> String? = { _, _ in nil }
  /// The address for a DocC symbol link, written between double backticks.
  package var symbol: (String) -> String? = { _ in nil }
  /// HTML to put at the start of a heading with this text.
  package var headingAnchor: (String) -> String? = { _ in nil }
  /// The level of the document's highest heading, so that it fits in the page's outline.
  package var topHeadingLevel = 1
  /// Whether to drop an opening first-level heading, which the page shows itself.
  package var dropsTitle = false

  package init() {}

  package func html(_ source: String) -> String {
    // "Unsafe" lets the hooks' HTML through. The author's has become text by then.
    render(source) { cmark_render_html($0.pointer, CMARK_OPT_UNSAFE, cmark_parser_get_syntax_extensions($1)) }
  }

  /// Returns Markdown again, with every block closed, so that it can stand inside another document.
  package func markdown(_ source: String) -> String {
    render(source) { document, _ in cmark_render_commonmark(document.pointer, CMARK_OPT_DEFAULT, 0) }
  }

  private func render(
    _ source: String, with write: (MarkdownNode, OpaquePointer) -> UnsafeMutablePointer<CChar>?
  ) -> String {
    guard let parser = cmark_parser_new(CMARK_OPT_VALIDATE_UTF8) else { return "" }
    defer { cmark_parser_free(parser) }
    _ = Self.extensionsAreRegistered
    for name in ["table", "strikethrough", "autolink"] {
      if let syntax = cmark_find_syntax_extension(name) { cmark_parser_attach_syntax_extension(parser, syntax) }
    }
    cmark_parser_feed(parser, source, source.utf8.count)
    guard let document = MarkdownNode(cmark_parser_finish(parser)) else { return "" }
    defer { document.free() }
    rewrite(document, source: source)
    guard let text = write(document, parser) else { return "" }
    defer { free(text) }
    return String(cString: text)
  }

  /// Registration is not thread-safe, and a static runs once.
  static let extensionsAreRegistered: Void = cmark_gfm_core_extensions_ensure_registered()

  /// Changes the tree so that it is safe to show, and applies the hooks.
  private func rewrite(_ document: MarkdownNode, source: String) {
    if dropsTitle, let first = document.firstChild, first.headingLevel == 1 { first.free() }
    let nodes = document.descendants
    rewriteHeadings(among: nodes)
    // The tree does not record how many backticks a code span had.
    let symbols = Set(source.components(separatedBy: "``").dropFirst().dropLast())
    let descriptions = nodes.map { $0.type == CMARK_NODE_IMAGE ? $0.plainText : "" }
    // Children go before their parents, so that no node is visited after it was freed with its parent.
    for (node, description) in zip(nodes, descriptions).reversed() {
      switch node.type {
      case CMARK_NODE_HTML_INLINE: node.replace(with: MarkdownNode(CMARK_NODE_TEXT, literal: node.literal))
      case CMARK_NODE_HTML_BLOCK:
        node.replace(
          with: MarkdownNode(CMARK_NODE_PARAGRAPH, around: MarkdownNode(CMARK_NODE_TEXT, literal: node.literal)))
      case CMARK_NODE_LINK:
        if let url = LinkDestination(node.url).flatMap(link) { node.url = url } else { node.replaceWithChildren() }
      case CMARK_NODE_IMAGE: node.replace(with: replacement(forImage: node, description: description))
      case CMARK_NODE_CODE_BLOCK:
        guard let html = codeBlock(node.language, node.literal) else { continue }
        node.replace(with: MarkdownNode(CMARK_NODE_HTML_BLOCK, literal: html))
      case CMARK_NODE_CODE where symbols.contains(node.literal) && !node.isInLink:
        guard let url = symbol(node.literal) else { continue }
        node.replace(with: MarkdownNode(linkTo: url, around: MarkdownNode(CMARK_NODE_CODE, literal: node.literal)))
      default: continue
      }
    }
  }

  /// Shifts the headings so that the highest has `topHeadingLevel`, and gives each its anchor.
  private func rewriteHeadings(among nodes: [MarkdownNode]) {
    let lowestLevelInHTML = 6
    let headings = nodes.filter { $0.type == CMARK_NODE_HEADING }
    let shift = topHeadingLevel - (headings.map(\.headingLevel).min() ?? 1)
    for heading in headings {
      heading.headingLevel = min(lowestLevelInHTML, heading.headingLevel + shift)
      if let anchor = headingAnchor(heading.plainText) {
        heading.prepend(MarkdownNode(CMARK_NODE_HTML_INLINE, literal: anchor))
      }
    }
  }

  private func replacement(forImage node: MarkdownNode, description: String) -> MarkdownNode? {
    let text = description.isEmpty ? node.url : description
    switch LinkDestination(node.url) {
    case .local(let path, _):
      if let html = image(path, description) { return MarkdownNode(CMARK_NODE_HTML_INLINE, literal: html) }
    case .external(let url) where !node.isInLink:
      return MarkdownNode(linkTo: url, around: MarkdownNode(CMARK_NODE_TEXT, literal: text))
    default: break
    }
    return MarkdownNode(CMARK_NODE_TEXT, literal: text)
  }
}

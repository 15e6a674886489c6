import JSON

/// A parsed Mustache template: variables, sections, inverted sections, comments, partials and delimiter changes.
///
/// `{{name}}` escapes `& < > " '`. Null, false, the empty string and the empty array are falsey; zero is not.
package struct Template: Sendable {
  let nodes: [TemplateNode]

  package init(_ source: String) throws(TemplateError) {
    nodes = try TemplateParser.nodes(in: Array(source.utf8))
  }

  /// Returns the rendered UTF-8. A missing name or partial renders as nothing, as the specification asks.
  ///
  /// When `isHTML` is false, `{{name}}` escapes nothing.
  package func render(_ data: JSON, partials: [String: Template] = [:], isHTML: Bool = true) -> [UInt8] {
    var renderer = Renderer(data: data, partials: partials, isHTML: isHTML)
    renderer.render(nodes, indent: [], depth: 0)
    return renderer.output
  }
}

/// The reason why a template cannot be parsed. Lines count from 1.
package struct TemplateError: Error, Equatable, CustomStringConvertible {
  package let line: Int
  package let message: String

  package var description: String { "line \(line): \(message)" }
}

/// One step of a template. A `path` is a dotted name in pieces, and is empty for `{{.}}`.
enum TemplateNode: Sendable {
  /// `lineStarts` are the offsets at which an enclosing partial's indentation goes. Indenting only there leaves the
  /// lines of interpolated values alone.
  case text([UInt8], lineStarts: [Int])
  case variable(path: [String], isEscaped: Bool)
  case section(path: [String], isInverted: Bool, children: [TemplateNode])
  /// `indent` is nil when the tag shares its line with something else.
  case partial(name: String, indent: [UInt8]?)
}

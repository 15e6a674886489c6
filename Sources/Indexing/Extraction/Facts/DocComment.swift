import Catalog
import PlainText
import SwiftOutline

/// A doc comment, with its parameter list and its directives taken out of the prose.
///
/// A directive is a line such as `storyshelf:tags action, form`. The properties from `title` on each hold one.
package struct DocComment: Hashable, Sendable {
  package var markdown: String?
  /// What the comment says of each parameter, by the parameter's name.
  package var parameters: [String: String] = [:]
  package var title: String?
  package var component: String?
  package var group: [String]?
  package var tags: [String] = []
  package var status: String?
  package var isHidden = false

  private enum Directive: String, CaseIterable {
    case title, component, group, tags, status, hide

    static let prefix = "storyshelf:"
  }

  package init() {}

  init(before token: Int, in tokens: SourceTokens) {
    self = tokens.docComment(before: token).map(DocComment.init(text:)) ?? DocComment()
  }

  init(text comment: String) {
    var prose: [String] = []
    var lines = comment.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
      .map { String(utf8: $0) }[...]
    var isInCode = false
    while let line = lines.popFirst() {
      let text = line.trimmed
      if text.hasPrefix("```") { isInCode.toggle() }
      if isInCode {
        prose.append(line)
      } else if let (name, value) = Self.directive(in: text) {
        if let directive = Directive(rawValue: name) { apply(directive, value) }
      } else if text.lowered == "- parameters:" {
        readParameters(from: &lines, under: line)
      } else if let item = text.removingPrefix("- Parameter ") ?? text.removingPrefix("- parameter ") {
        addParameter(item, continuedIn: &lines, under: line)
      } else {
        prose.append(line)
      }
    }
    markdown = prose.joined(separator: "\n").trimmed.nonEmpty
  }

  /// What the comment on a provider, story set or suite says of tags, place and hiding holds for each of its stories.
  package func inheriting(from outer: DocComment?) -> DocComment {
    guard let outer else { return self }
    var doc = self
    doc.tags = outer.tags + tags
    doc.isHidden = isHidden || outer.isHidden
    doc.status = status ?? outer.status
    doc.group = group ?? outer.group
    doc.component = component ?? outer.component
    return doc
  }

  /// The first paragraph as plain text.
  package var summary: String? {
    let lines = markdown?.split(separator: "\n", omittingEmptySubsequences: false).map { String($0).trimmed } ?? []
    let paragraph = lines.drop { $0.isEmpty || $0.hasPrefix("#") }
      .prefix { !$0.isEmpty && !$0.hasPrefix("```") && !$0.hasPrefix("- ") }
    return plainText(ofMarkdown: paragraph.joined(separator: " ")).nonEmpty
  }

  /// Reports the directives that have no effect: those with an unknown name, and those outside a doc comment.
  static func misspelledDirectives(in file: SwiftFile) -> [Diagnostic] {
    let text = file.tokens.text
    return file.tokens.comments.compactMap { comment in
      let slashes = text.bytes[comment].prefix { $0 == UInt8(ascii: "/") }
      let line = text.bytes[comment].dropFirst(slashes.count).drop(while: \.isBlank)
      guard line.starts(with: Directive.prefix.utf8), let (name, _) = directive(in: String(utf8: line)),
        let message = complaint(aboutDirective: name, isInDocComment: slashes.elementsEqual("///".utf8))
      else { return nil }
      return Diagnostic(.unknownDirective, file: file.path, line: text.line(at: comment.lowerBound), message: message)
    }
  }

  private static func complaint(aboutDirective name: String, isInDocComment: Bool) -> String? {
    let known = Directive.allCases.map(\.rawValue)
    if known.contains(name) {
      return isInDocComment ? nil : "a directive counts only in a doc comment; start the line with ///"
    }
    let advice =
      name.closest(among: known).map { "did you mean \"\(Directive.prefix)\($0)\"?" }
      ?? "use one of \(known.joined(separator: ", "))"
    return "unknown directive \"\(Directive.prefix)\(name)\"; \(advice)"
  }

  private static func directive(in line: String) -> (name: String, value: String)? {
    guard let rest = line.removingPrefix(Directive.prefix)?.trimmed.utf8 else { return nil }
    let name = rest.prefix(while: \.isAlphanumeric)
    let value = rest.dropFirst(name.count).drop { $0.isBlank || ":=".utf8.contains($0) }
    return (String(utf8: name).lowered, String(utf8: value))
  }

  private mutating func apply(_ directive: Directive, _ value: String) {
    switch directive {
    case .title: title = value.nonEmpty
    case .component: component = value.nonEmpty
    case .group: group = value.pieces(separatedBy: "/").compactMap(\.trimmed.nonEmpty)
    case .tags: tags += value.pieces(separatedBy: ",").compactMap(\.trimmed.nonEmpty)
    case .status: status = value.nonEmpty
    case .hide: isHidden = !["false", "no"].contains(value.lowered)
    }
  }

  /// Reads the list under `- Parameters:`, and takes its lines off the front of `lines`.
  private mutating func readParameters(from lines: inout ArraySlice<String>, under heading: String) {
    while case let rest = lines.drop(while: \.trimmed.isEmpty), let line = rest.first,
      let item = line.trimmed.removingPrefix("- ")
    {
      // Without indentation, only the capital of `- Returns:` or `- Note:` shows that the list has ended.
      let isParameter = item.utf8.first?.isUppercase == false && item.contains(text: ":") && !item.hasPrefix("returns:")
      guard isParameter || Self.indentation(of: line) > Self.indentation(of: heading) else { return }
      lines = rest.dropFirst()
      addParameter(item, continuedIn: &lines, under: line)
    }
  }

  /// Reads `name: text`, and the lines after it that are indented further.
  private mutating func addParameter(_ item: String, continuedIn lines: inout ArraySlice<String>, under first: String) {
    let continuation = lines.prefix { Self.indentation(of: $0) > Self.indentation(of: first) && !$0.trimmed.isEmpty }
    lines.removeFirst(continuation.count)
    let parts = item.split(separator: ":", maxSplits: 1).map { String($0).trimmed }
    guard parts.count == 2 else { return }
    parameters[parts[0]] = ([parts[1]] + continuation.map(\.trimmed)).joined(separator: " ")
  }

  private static func indentation(of line: String) -> Int {
    let tabWidth = 4
    return line.utf8.prefix(while: \.isBlank).reduce(0) { $0 + ($1 == UInt8(ascii: "\t") ? tabWidth : 1) }
  }
}

import PlainText
import SwiftOutline

/// Types with `static var previews`. Each named child is a story, and the other children together are one more.
///
/// Whether the type really is a `PreviewProvider` can depend on other files, so linking has the last word.
enum PreviewProviders {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    file.declarations.indices.flatMap { index -> [StoryFacts] in
      let type = file.declarations[index]
      guard type.kind != .protocol, let name = file.typeName(at: index), let typeBody = type.body else { return [] }
      let isPreviews = { (member: Declaration) in member.name == "previews" && member.modifiers.contains(.static) }
      if let previews = file.outline.children(of: index).lazy.map({ file.declarations[$0] }).first(where: isPreviews) {
        return Provider(name: name, type: type, file: file).stories(of: previews)
      }
      // A refining protocol may supply `previews` from other members.
      guard type.isType, type.inherited.contains(where: { $0.contains(text: "Preview") }),
        !file.members(of: name).contains(where: isPreviews), !type.inherited.contains("PreviewProvider")
      else { return [] }
      return [Provider(name: name, type: type, file: file).whole(code: [file.tokens.bytes(insideGroupAt: typeBody)])]
    }
  }
}

struct Provider {
  let name: String
  let type: Declaration
  let file: SwiftFile

  private var tokens: SourceTokens { file.tokens }

  fileprivate func stories(of previews: Declaration) -> [StoryFacts] {
    guard let content = file.content(of: previews), file.yieldsView(previews) || previews.type == nil else { return [] }
    let configurations = PreviewConfigurations(of: self)
    let children = children(of: content)
    let unnamed = children.unnamed.filter { child in
      !child.contains { configurations.properties.contains(tokens.spelling(at: $0)) }
    }
    let named = children.named.map { name, child in
      story(named: name, at: child.lowerBound, code: code(of: [child], after: children.setUp))
    }
    guard !named.isEmpty || !configurations.stories.isEmpty else {
      var story = whole(code: [previews.body.map { tokens.bytes(insideGroupAt: $0) } ?? tokens.bytes(of: content)])
      if story.doc == DocComment() { story.doc = file.doc(of: previews) }
      story.nameStarts = nameStarts(in: unnamed)
      return [story]
    }
    var rest = unnamed.first.map {
      story(named: nil, at: $0.lowerBound, code: code(of: unnamed, after: children.setUp))
    }
    rest?.nameStarts = nameStarts(in: unnamed)
    return named + configurations.stories + (rest.map { [$0] } ?? [])
  }

  fileprivate func whole(code: [Range<Int>]) -> StoryFacts {
    StoryFacts(
      .provider(type: name), name: nil, declaration: name, line: file.line(of: type), code: code,
      doc: file.doc(of: type))
  }

  /// One of several stories.
  func story(named storyName: String?, at token: Int, code: [Range<Int>]) -> StoryFacts {
    StoryFacts(
      .provider(type: name), name: storyName, declaration: name, line: tokens.line(at: token), code: code,
      doc: file.doc(before: token).inheriting(from: file.doc(of: type)))
  }

  private func nameStarts(in children: [Range<Int>]) -> [String] {
    children.joined().filter { tokens.has("previewDisplayName", at: $0) }
      .compactMap { tokens.stringLiteral(at: $0 + 2)?.segments.first?.composed.trimmed.nonEmpty }
  }

  private struct Children {
    var named: [(name: String, tokens: Range<Int>)] = []
    var unnamed: [Range<Int>] = []
    /// Local variables, and the statements that prepare them.
    var setUp: [Range<Int>] = []
  }

  /// Looks into containers, and into the provider's other members, only where they hold a named child.
  private func children(of body: Range<Int>) -> Children {
    var children = Children()
    var members = Dictionary(file.members(of: name).map { ($0.name, file.content(of: $0)) }) { first, _ in first }
    var pending = Array(tokens.statements(in: body).reversed())
    // With a `return`, no result builder gathers the statements before it.
    if let last = pending.first, tokens.has("return", at: last.lowerBound) {
      children.setUp = pending.dropFirst().filter { !holdsNamedChild($0) }.reversed()
      pending = [last] + pending.dropFirst().filter(holdsNamedChild)
    }
    // Each look into a container reads it again, so endless nesting must not be followed to its end.
    var looksLeft = 1_000
    while let whole = pending.popLast() {
      let statement = whole.drop { tokens.has("return", at: $0) }
      let first = statement.lowerBound
      let parts = tokens.topLevel(of: statement)
      if let name = parts.compactMap(displayName).last {
        children.named.append((name, statement))
      } else if tokens.has("let", at: first) || tokens.has("var", at: first) {
        children.setUp.append(statement)
      } else if looksLeft > 0, holdsNamedChild(statement) {
        looksLeft -= 1
        let groups = parts.map { tokens.inside(groupAt: $0) }.filter(holdsNamedChild)
        pending += groups.flatMap(tokens.statements).reversed()
      } else if let member = members.removeValue(forKey: tokens.spelling(at: first)) ?? nil, holdsNamedChild(member) {
        pending += tokens.statements(in: member).reversed()
      } else if !statement.isEmpty {
        children.unnamed.append(statement)
      }
    }
    return children
  }

  private func holdsNamedChild(_ range: Range<Int>) -> Bool { range.contains { displayName(at: $0) != nil } }

  private func displayName(at index: Int) -> String? {
    tokens.has("previewDisplayName", at: index)
      ? CallSyntax(named: index, in: tokens)?.string(nil)?.trimmed.nonEmpty : nil
  }

  /// The children, after the local variables that they need.
  private func code(of children: [Range<Int>], after setUp: [Range<Int>]) -> [Range<Int>] {
    tokens.following(children, through: setUp).sorted { $0.lowerBound < $1.lowerBound }.map { tokens.bytes(of: $0) }
  }
}

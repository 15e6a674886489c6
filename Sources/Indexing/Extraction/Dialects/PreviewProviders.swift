import Containers
import PlainText
import SwiftOutline

/// Reads preview providers: the types that have `static var previews`.
///
///     struct Card_Previews: PreviewProvider {
///       static var previews: some View {
///         Card().previewDisplayName("Empty")
///         Card(items: samples)
///       }
///     }
///
/// A child is one of the views that `previews` lists. Each named child is a story, and the other children together are
/// one more. Whether the type really is a `PreviewProvider` can depend on other files, so linking has the last word.
enum PreviewProviders {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    // The first letter is left off, so that `previews` and `Preview` both match.
    guard file.tokens.text.bytes.contains(text: "review") else { return [] }
    return file.declarations.indices.flatMap { index -> [StoryFacts] in
      let type = file.declarations[index]
      guard type.kind != .protocol, let name = file.typeName(at: index), let typeBody = type.body else { return [] }
      let members = file.outline.children(of: index).lazy.map { file.declarations[$0] }
      if let previews = members.first(where: \.isStaticPreviews) {
        return Provider(name: name, type: type, file: file).stories(of: previews)
      }
      // Another protocol may supply `previews` from the type's other members.
      guard type.isType, type.inherited.contains(where: { $0.contains(text: "Preview") }),
        !file.members(of: name).contains(where: \.isStaticPreviews), type.inherited != ["PreviewProvider"]
      else { return [] }
      let provider = Provider(name: name, type: type, file: file)
      let whole = provider.onlyStory(code: file.tokens.bytes(insideGroupAt: typeBody))
      return type.inherited.contains("PreviewProvider")
        ? PreviewConfigurations(of: provider).stories.nonEmpty ?? [whole] : [whole]
    }
  }
}

extension Declaration {
  /// Whether this is the `static var previews` of a provider.
  var isStaticPreviews: Bool { name == "previews" && modifiers.contains(.static) }
}

/// One preview provider, which splits its `previews` into stories.
struct Provider {
  let name: String
  let type: Declaration
  let file: SwiftFile

  /// Each look into a container reads it again, so endless nesting must not be followed to its end.
  private static let mostContainers = 1_000

  private var tokens: SourceTokens { file.tokens }

  fileprivate func stories(of previews: Declaration) -> [StoryFacts] {
    guard let content = file.content(of: previews), file.yieldsView(previews) || previews.type == nil else { return [] }
    let configurations = PreviewConfigurations(of: self)
    let children = children(of: content)
    let unnamed = children.unnamed.filter { child in
      !child.contains { configurations.properties.contains(tokens.spelling(at: $0)) }
    }
    var stories = children.named.map { name, child in
      story(named: name, at: child.lowerBound, code: code(of: [child], after: children.setUp))
    }
    stories += configurations.stories
    if stories.isEmpty {
      var story = onlyStory(code: previews.body.map { tokens.bytes(insideGroupAt: $0) } ?? tokens.bytes(of: content))
      if story.doc == DocComment() { story.doc = file.doc(of: previews) }
      story.displayNamePrefixes = displayNamePrefixes(in: unnamed)
      return [story]
    }
    if let first = unnamed.first {
      var rest = story(named: nil, at: first.lowerBound, code: code(of: unnamed, after: children.setUp))
      rest.displayNamePrefixes = displayNamePrefixes(in: unnamed)
      stories.append(rest)
    }
    return stories
  }

  /// Makes the story of a provider that has just one. It takes the type's line and doc comment.
  fileprivate func onlyStory(code: Range<Int>) -> StoryFacts {
    StoryFacts(
      .provider(type: name), name: nil, declaration: name, line: file.line(of: type), code: [code],
      doc: file.doc(of: type))
  }

  /// Makes one of the provider's several stories. It takes the line and doc comment of the child at `token`.
  func story(named storyName: String?, at token: Int, code: [Range<Int>]) -> StoryFacts {
    StoryFacts(
      .provider(type: name), name: storyName, declaration: name, line: tokens.line(at: token), code: code,
      doc: file.doc(before: token).inheriting(from: file.doc(of: type)))
  }

  private func displayNamePrefixes(in children: [Range<Int>]) -> [String] {
    children.joined().compactMap { index in
      guard tokens.has("previewDisplayName", at: index), let argument = tokens.stringLiteral(at: index + 2) else {
        return nil
      }
      return argument.segments.first?.composed.trimmed.nonEmpty
    }
  }

  /// The statements of `previews`, as ranges of tokens.
  private struct Children {
    var named: [(name: String, tokens: Range<Int>)] = []
    var unnamed: [Range<Int>] = []
    /// Local variables, and the statements that prepare them.
    var setUp: [Range<Int>] = []
  }

  /// Looks into containers such as `Group`, and into the provider's other members, only where they hold a named child.
  private func children(of body: Range<Int>) -> Children {
    var children = Children()
    var unvisitedMembers = Dictionary(file.members(of: name).map { ($0.name, $0) }) { first, _ in first }
    // This is a stack, so the next statement is its last element.
    var pending = Array(tokens.statements(in: body).reversed())
    // With a `return`, no result builder gathers the statements before it.
    if let last = pending.first, tokens.has("return", at: last.lowerBound) {
      children.setUp = pending.dropFirst().filter { !holdsNamedChild($0) }.reversed()
      pending = [last] + pending.dropFirst().filter(holdsNamedChild)
    }
    var containersLeft = Self.mostContainers
    while let whole = pending.popLast() {
      let statement = whole.drop { tokens.has("return", at: $0) }
      let first = statement.lowerBound
      let parts = tokens.topLevel(of: statement)
      if let name = parts.compactMap(displayName).last {
        children.named.append((name, statement))
      } else if tokens.isLetOrVar(at: first) {
        children.setUp.append(statement)
      } else if containersLeft > 0, holdsNamedChild(statement) {
        containersLeft -= 1
        let groups = parts.map { tokens.inside(groupAt: $0) }.filter(holdsNamedChild)
        pending += groups.flatMap(tokens.statements).reversed()
      } else if let member = unvisitedMembers.removeValue(forKey: tokens.spelling(at: first)),
        let content = file.content(of: member), holdsNamedChild(content)
      {
        pending += tokens.statements(in: content).reversed()
      } else if !statement.isEmpty {
        children.unnamed.append(statement)
      }
    }
    return children
  }

  private func holdsNamedChild(_ range: Range<Int>) -> Bool { range.contains { displayName(at: $0) != nil } }

  private func displayName(at index: Int) -> String? {
    guard tokens.has("previewDisplayName", at: index), let call = CallSyntax(named: index, in: tokens) else {
      return nil
    }
    return call.string(nil)?.trimmed.nonEmpty
  }

  /// Returns the bytes of the children and of the local variables that they need, in source order.
  private func code(of children: [Range<Int>], after setUp: [Range<Int>]) -> [Range<Int>] {
    tokens.addingNeededLocals(to: children, from: setUp)
      .sorted { $0.lowerBound < $1.lowerBound }
      .map { tokens.bytes(of: $0) }
  }
}

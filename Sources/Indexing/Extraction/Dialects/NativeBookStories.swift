import PlainText
import SwiftOutline

/// Reads NativeBook's stories, which are written as functions or as values.
///
///     final class CardStories: DynamicComponentStories {
///       @objc static func story_Empty() -> UIView { CardView() }
///     }
///
///     struct BadgeStories: ComponentStories {
///       let componentName = "Status badge"
///       let stories = [Story(name: "New") { BadgeView(.new) }]
///     }
///
/// The type that holds the stories is called a story set.
enum NativeBookStories {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let text = file.tokens.text.bytes
    guard text.contains(text: "story_") || text.contains(text: "Story") else { return [] }
    return file.declarations.indices.flatMap { index -> [StoryFacts] in
      guard let set = file.typeName(at: index) else { return [] }
      let stories = functions(inTypeAt: index, set: set, in: file) + values(inTypeAt: index, set: set, in: file)
      guard !stories.isEmpty else { return [] }
      let doc = file.doc(of: file.declarations[index])
      let home = StoryFacts.Home(name: doc.title ?? componentName(of: set, in: file), group: doc.group)
      return stories.map { story in
        var story = story
        story.home = home
        story.doc = story.doc.inheriting(from: doc)
        return story
      }
    }
  }

  private static func functions(inTypeAt index: Int, set: String, in file: SwiftFile) -> [StoryFacts] {
    file.outline.children(of: index).compactMap { child in
      let function = file.declarations[child]
      guard function.kind == .function, function.modifiers.contains(.static), let body = function.body,
        let name = function.name.removingPrefix("story_")?.nonEmpty,
        let parameters = function.parameters, file.tokens.inside(groupAt: parameters).isEmpty
      else { return nil }
      return StoryFacts(
        .nativeBook(set: set), name: name, declaration: function.name, line: file.line(of: function),
        code: [file.tokens.bytes(insideGroupAt: body)], doc: file.doc(of: function))
    }
  }

  private static func values(inTypeAt index: Int, set: String, in file: SwiftFile) -> [StoryFacts] {
    let type = file.declarations[index]
    let declaresSet = type.inherited.contains { $0.ends(with: "ComponentStories") }
    let extendsSet = type.kind == .extension && set.ends(with: "Stories")
    guard declaresSet || extendsSet else { return [] }
    return file.tokens.calls(of: "Story", in: type.tokens).compactMap { start, call in
      guard let name = call.string("name"), let body = call.body else { return nil }
      return StoryFacts(
        .nativeBook(set: set), name: name, declaration: name, line: file.tokens.line(at: start),
        code: [file.tokens.code(ofClosureAt: body)], doc: file.doc(before: start))
    }
  }

  /// Returns the set's `componentName` if that is a literal, otherwise the set's own name without `Stories`.
  private static func componentName(of set: String, in file: SwiftFile) -> String {
    let content = file.members(of: set).first { $0.name == "componentName" }.flatMap(file.content)
    let written = content.flatMap { file.tokens.string($0.drop { file.tokens.has("return", at: $0) }) }
    return written?.nonEmpty ?? set.removingSuffix("Stories")?.nonEmpty ?? set
  }
}

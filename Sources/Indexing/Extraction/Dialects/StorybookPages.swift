import PlainText
import SwiftOutline

/// Reads the pages of Storybook-SwiftUI.
///
///     extension Storybook {
///       @objc static let card = StorybookPage(
///         folder: "/Kit/Card",
///         views: [Card().storybookTitle("Empty"), Card(items: samples).storybookTitle("Full")])
///     }
///
/// The last part of the folder names the component, and the parts before it are its group. Each view is a story.
enum StorybookPages {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    file.members(of: "Storybook").flatMap { member -> [StoryFacts] in
      guard member.modifiers.contains(.static), let content = file.content(of: member),
        let page = file.tokens.calls(of: "StorybookPage", in: content).first?.call
      else { return [] }
      return stories(on: page, of: member, in: file)
    }
  }

  private static func stories(on page: CallSyntax, of member: Declaration, in file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    let folder = page.string("folder")?.pieces(separatedBy: "/").compactMap(\.trimmed.nonEmpty) ?? []
    let home = StoryFacts.Home(
      name: folder.last ?? page.string("title") ?? member.name, group: folder.count > 1 ? folder.dropLast() : nil)
    let tags = page.arguments.drop { $0.label != "tags" }.compactMap { tokens.string($0.value) }
    return views(on: page, in: tokens).map { view in
      let title = tokens.calls(of: "storybookTitle", in: view).last?.call.string(nil)
      let viewTags = tokens.calls(of: "storybookTags", in: view).flatMap(\.call.arguments)
      var doc = file.doc(of: member)
      doc.tags += tags + viewTags.compactMap { tokens.string($0.value) }
      return StoryFacts(
        .book, name: title, declaration: member.name, line: tokens.line(at: view.lowerBound),
        code: [tokens.bytes(of: view)], doc: doc, home: home)
    }
  }

  private static func views(on page: CallSyntax, in tokens: SourceTokens) -> [Range<Int>] {
    if let view = page["view"] { return [view] }
    guard let list = page["views"] else { return [] }
    return tokens.items(inGroupAt: list.lowerBound)
  }
}

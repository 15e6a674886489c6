import PlainText
import SwiftOutline

/// Storybook-SwiftUI: `StorybookPage(folder:view:)` or `views:` in `extension Storybook`.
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
    let views = page["view"].map { [$0] } ?? page["views"].map { tokens.items(inGroupAt: $0.lowerBound) } ?? []
    return views.map { view in
      var doc = file.doc(of: member)
      doc.tags +=
        tags
        + tokens.calls(of: "storybookTags", in: view).flatMap(\.call.arguments).compactMap { tokens.string($0.value) }
      return StoryFacts(
        .book, name: tokens.calls(of: "storybookTitle", in: view).last?.call.string(nil), declaration: member.name,
        line: tokens.line(at: view.lowerBound), code: [tokens.bytes(of: view)], doc: doc, home: home)
    }
  }
}

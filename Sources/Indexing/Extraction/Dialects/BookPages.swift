import SwiftOutline

/// Reads the pages of eure/swift-storybook.
///
///     BookPage(title: "Card") {
///       BookPreview(title: "Empty") { Card() }
///       BookPreview { Card(items: samples) }.title("Full")
///     }
///
/// The page names the component, and each preview is a story. A page without previews is itself one story.
enum BookPages {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    return tokens.calls(of: "BookPage", in: tokens.indices).flatMap { start, page -> [StoryFacts] in
      guard let title = page.string("title"), let body = page.body else { return [] }

      func story(named name: String?, at start: Int, body: Int) -> StoryFacts {
        StoryFacts(
          .book, name: name, declaration: tokens.spelling(at: start), line: tokens.line(at: start),
          code: [tokens.code(ofClosureAt: body)], doc: file.doc(before: start), home: StoryFacts.Home(name: title))
      }

      let previews = tokens.calls(of: "BookPreview", in: tokens.inside(groupAt: body))
      if previews.isEmpty {
        // The library's own unit tests make pages too, but only to select among them.
        return file.isTest ? [] : [story(named: nil, at: start, body: body)]
      }
      return previews.compactMap { start, preview in
        guard let body = preview.body else { return nil }
        let titleModifier = preview.modifiers.first { tokens.has("title", at: $0.name) }
        return story(named: preview.string("title") ?? titleModifier?.call.string(nil), at: start, body: body)
      }
    }
  }
}

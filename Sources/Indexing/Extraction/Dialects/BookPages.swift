import SwiftOutline

/// eure/swift-storybook: `BookPage(title:) { BookPreview { } }`. A page without previews is one story.
enum BookPages {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    return tokens.calls(of: "BookPage", in: 0..<tokens.count).flatMap { start, page -> [StoryFacts] in
      guard let title = page.string("title"), let body = page.body else { return [] }
      let previews = tokens.calls(of: "BookPreview", in: tokens.inside(groupAt: body))
      // The library's own unit tests make pages too, but only to select among them.
      guard !previews.isEmpty || !file.isTest else { return [] }
      return (previews.isEmpty ? [(start, page)] : previews).compactMap { start, preview in
        guard let body = preview.body else { return nil }
        let chained = preview.modifiers.first { tokens.has("title", at: $0.name) }?.call.string(nil)
        let name = previews.isEmpty ? nil : preview.string("title") ?? chained
        return StoryFacts(
          .book, name: name, declaration: tokens.spelling(at: start), line: tokens.line(at: start),
          code: [tokens.code(ofClosureAt: body)], doc: file.doc(before: start), home: StoryFacts.Home(name: title))
      }
    }
  }
}

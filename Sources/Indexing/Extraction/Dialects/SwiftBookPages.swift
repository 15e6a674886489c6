import PlainText
import SwiftOutline

/// Reads SwiftBook's documentation views.
///
///     struct CardDoc: View {
///       var body: some View {
///         H1("Card")
///         Component { Card() }
///         Bookable(title: "Badge", detail: "Marks what is new.") { Badge() }
///       }
///     }
///
/// Each `Component` and `Bookable` is a story. Its component is named by its title, else by the page's `H1`, else by
/// the view's name without `Doc`.
enum SwiftBookPages {
  static func read(_ file: SwiftFile) -> [StoryFacts] {
    let pages = file.declarations.filter { $0.parent == nil && $0.inherited.contains("View") }
    return pages.flatMap { stories(on: $0, in: file) }
  }

  private static func stories(on page: Declaration, in file: SwiftFile) -> [StoryFacts] {
    let tokens = file.tokens
    // Many code bases have a `Component` of their own.
    let componentCalls = file.imports.contains("SwiftBook") ? tokens.calls(of: "Component", in: page.tokens) : []
    let bookableCalls = tokens.calls(of: "Bookable", in: page.tokens).filter { $0.call["title"] != nil }
    let headingCall = componentCalls.isEmpty ? nil : tokens.calls(of: "H1", in: page.tokens).first?.call
    // A nil label asks for the argument that has none, as in `H1("Card")`.
    let heading = headingCall?.string(nil)
    return (bookableCalls + componentCalls).compactMap { start, call -> StoryFacts? in
      guard let body = call.body else { return nil }
      let title = call.string("title")
      var doc = file.doc(before: start)
      doc.markdown = doc.markdown ?? call.string("detail")
      // A story's home is the component that its library files it under.
      let home = StoryFacts.Home(name: title ?? heading ?? page.name.removingSuffix("Doc")?.nonEmpty ?? page.name)
      return StoryFacts(
        .book, name: title, declaration: page.name, line: tokens.line(at: start),
        code: [tokens.code(ofClosureAt: body)], doc: doc, home: home)
    }
  }
}

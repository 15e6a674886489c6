import JSON
import PlainText
import Search

extension Page {
  /// `guess` is the last part of the address, which is often a component's old or misspelt name.
  init(notFound guess: String, _ index: SearchIndex, _ context: PageContext) {
    let limit = 6
    let results = searchResults(guess.removingSuffix(".html") ?? guess, limit: limit, index, context.reader)
    self.init(
      template: "not-found", title: "Page not found",
      data: ["limit": limit, "results": results, "hasResults": !results.isEmpty])
  }
}

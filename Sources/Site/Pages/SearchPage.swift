import JSON
import PlainText
import Search

extension Page {
  init(search query: String, _ index: SearchIndex, _ context: PageContext) {
    // Past a few screens, a better query is quicker than scrolling.
    let results = searchResults(query, limit: 60, index, context.reader)
    self.init(
      template: "search", title: "Search",
      data: ["query": query.trimmed, "results": results, "hasResults": !results.isEmpty])
  }
}

import JSON
import PlainText
import Search

extension Page {
  init(search query: String, _ index: SearchIndex, _ context: PageContext) {
    // Past a few screens, a better query is quicker than scrolling.
    let limit = 60
    let results = searchResults(query, limit: limit, index, context.reader)
    self.init(
      template: "search", title: "Search",
      data: ["query": query.trimmed, "limit": limit, "results": results, "hasResults": !results.isEmpty])
  }
}

import Catalog
import Edition
import JSON
import PlainText
import Search
import Synchronization

/// Turns a route into a resource. It knows nothing of sockets or output folders.
package final class Site: Sendable {
  package let theme: Theme
  private let index = SearchIndex()
  private let lastListing = Mutex<(revision: Int, listing: Listing)?>(nil)

  package init(theme: Theme) { self.theme = theme }

  /// Nil when the edition has nothing at this route.
  package func resource(at route: Route, in edition: Edition) -> Resource? { render(route, reader(of: edition)) }

  /// What stands in for any page until the first scan ends.
  package func scanningPage(at route: Route, title: String) -> Resource {
    wrap(Page(template: "scanning", title: "Reading the repository", data: [:]), at: route, siteTitle: title)
  }

  /// Does now what the next search would have to do first.
  package func prepareSearch(for edition: Edition) { index.update(to: edition.catalog) }

  func reader(of edition: Edition) -> EditionReader {
    EditionReader(edition) { [self] in
      lastListing.withLock { last in
        if let last, last.revision == edition.revision { return last.listing }
        let listing = Listing(edition.catalog)
        last = (edition.revision, listing)
        return listing
      }
    }
  }

  func render(_ route: Route, _ reader: EditionReader) -> Resource? {
    let context = PageContext(reader: reader, theme: theme, root: route.root)
    let page: Page?
    switch route {
    case .index: page = Page(index: context)
    case .group(let slugs): page = Page(group: slugs, context)
    case .component(let id): page = Page(component: id, context)
    case .guide(let id): page = Page(guide: id, context)
    case .coverage: page = Page(coverage: context)
    case .unclaimed: page = Page(unclaimed: context)
    case .problems: page = Page(problems: context)
    case .search(let query): page = Page(search: query, index, context)
    case .notFound(_, let guess): page = Page(notFound: guess, index, context)
    case .sidebar: return Resource(html: theme.render("sidebar", sidebarModel(reader)))
    case .alerts: return Resource(html: theme.render("alerts", alertsModel(reader)))
    case .asset(_, let name): return theme.assets[name]
    case .catalogAPI: return Resource(json: catalogJSON(reader.everything))
    case .searchAPI(let query, let limit):
      return Resource(json: (["results": searchResults(query, limit: limit, index, reader)] as JSON).bytes)
    }
    return page.map { wrap($0, at: route, siteTitle: reader.title) }
  }

  private func wrap(_ page: Page, at route: Route, siteTitle: String) -> Resource {
    let shell: JSON = [
      "root": route.root, "assets": route.root + Route.asset(version: theme.version, name: "").url,
      "siteTitle": siteTitle, "title": page.title, "page": page.template,
    ]
    let data = shell.merging(page.data)
    let content = theme.render("pages/" + page.template, data)
    var stamp = StableHash(content)
    stamp.add(siteTitle)
    let framed = data.merging(["content": String(utf8: content), "stamp": stamp.hex, "theme": theme.version])
    return Resource(html: theme.render("layout", framed))
  }
}

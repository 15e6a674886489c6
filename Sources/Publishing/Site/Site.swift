import Catalog
import Containers
import Edition
import Hashing
import JSON
import Paths
import PlainText
import Search
import Synchronization

/// Turns a route into a resource. It knows nothing of sockets or output folders.
package final class Site: Sendable {
  package let builtInTheme: Theme
  let index = SearchIndex()
  let files: (any FileSource)?
  let images: EmbeddedImages
  private let isLive: Bool
  private let isShared: Bool
  private let needsSignIn: Bool
  /// The branch or tag that the site shows, where that is not the files on disk.
  private let ref: String?
  private let listings = Listings()
  private let lastTheme: Mutex<(look: Shared<SiteLook>, theme: Theme)>

  /// A site that is not live has no server behind it: no events, no API and no headers. Without `files`,
  /// wireframes lack their images and specimens their fonts.
  package init(
    theme: Theme, files: (any FileSource)? = nil, isLive: Bool = true, isShared: Bool = false,
    needsSignIn: Bool = false,
    ref: String? = nil
  ) {
    self.ref = ref
    self.files = files
    images = EmbeddedImages(files)
    builtInTheme = theme
    self.isLive = isLive
    self.isShared = isShared
    self.needsSignIn = needsSignIn
    lastTheme = Mutex((Shared(SiteLook()), theme))
  }

  /// Renders a route. The result is nil when the edition has nothing there.
  package func resource(at route: Route, in edition: Edition) -> Resource? { render(route, reader(of: edition)) }

  /// The page that stands in for any other until the first scan ends.
  package func scanningPage(at route: Route, title: String) -> Resource {
    let page = Page(template: "scanning", title: "Reading the repository", data: [:])
    return layOut(page, in: shell(root: route.root, siteTitle: title, hasSketches: true, builtInTheme), builtInTheme)
  }

  /// The page that stands in for any other until the reader has given the access token. It says nothing of the
  /// repository.
  package func signInPage(to basePath: String, afterWrongToken: Bool, notice: String? = nil) -> Resource {
    let data: JSON = ["isWrong": afterWrongToken, "notice": notice, "path": basePath == "/" ? nil : basePath]
    return Resource(html: builtInTheme.render("sign-in", data))
  }

  /// Brings the search index up to date, so that the next search need not.
  package func prepareSearch(for edition: Edition) { index.update(to: edition.catalog) }

  /// The built-in theme with the repository's own templates, assets, logo and accent laid over it.
  package func theme(for look: Shared<SiteLook>) -> Theme {
    lastTheme.withLock { last in
      // A look holds only templates that parse.
      if last.look != look { last.theme = (try? Theme(look.value)) ?? builtInTheme }
      last.look = look
      return last.theme
    }
  }

  func reader(of edition: Edition) -> EditionReader {
    EditionReader(edition, isLive: isLive, isShared: isShared, listings: listings)
  }

  /// Hands a route to the feature that owns it.
  func render(_ route: Route, _ reader: EditionReader) -> Resource? {
    let context = context(at: route, reader)
    return switch route {
    case .page(let route): render(route, context)
    case .interfaceBuilder(let file): render(file, context)
    case .sketch(let address): render(address, context)
    case .designTokens(let route): render(route, context)
    case .contracts(let address): render(address, context)
    case .api(let route): render(route, context)
    case .text(let route): render(route, context)
    case .asset(let address): context.theme.assets[address.name]
    // An edition is not enough for these: see `changesPage` and `historyPage`.
    case .review: nil
    }
  }

  func context(at route: Route, _ reader: EditionReader) -> PageContext {
    let theme = theme(for: reader.look)
    let root = route.root
    let shell = shell(root: root, siteTitle: reader.title, hasSketches: reader.hasSketches, theme)
    return PageContext(reader: reader, theme: theme, root: root, shell: shell)
  }

  /// Renders a page inside the layout, as it is to be served at a route.
  func resource(_ page: Page, at route: Route, _ reader: EditionReader) -> Resource {
    layOut(page, context(at: route, reader))
  }

  /// Renders a page inside the layout, which adds the bar, the sidebar's place and the dialogs.
  func layOut(_ page: Page, _ context: PageContext) -> Resource { layOut(page, in: context.shell, context.theme) }

  /// Renders a template that is a whole HTML document by itself, and so has no layout.
  func document(_ template: String, _ data: JSON, _ context: PageContext) -> Resource {
    document(template, context.shell.merging(data), context.theme)
  }

  private func shell(root: String, siteTitle: String, hasSketches: Bool, _ theme: Theme) -> JSON {
    [
      "root": root, "assets": root + theme.url(of: ""), "siteTitle": siteTitle, "theme": theme.version,
      "isLive": isLive, "isStatic": !isLive, "logo": theme.logoURL, "accentSheet": theme.accentSheetURL,
      "isShared": isShared, "canSignOut": needsSignIn, "lacksSketches": !hasSketches, "shownRef": ref,
    ]
  }

  private func layOut(_ page: Page, in shell: JSON, _ theme: Theme) -> Resource {
    let data = shell.merging(["title": page.title, "page": page.template]).merging(page.data)
    let content = theme.render("pages/" + page.template, data)
    var stamp = StableHash(content)
    stamp.add(shell.bytes)
    return document("layout", data.merging(["content": String(utf8: content), "stamp": stamp.hex]), theme)
  }

  private func document(_ template: String, _ data: JSON, _ theme: Theme) -> Resource {
    var html = theme.render(template, data)
    // A static host sends no Content-Security-Policy, so there it goes first in the head, whatever the template.
    if !isLive, let head = html.firstRange(of: "<head>".utf8) {
      let policy = theme.render("export/policy", ["policy": Resource.contentSecurityPolicy])
      html.insert(contentsOf: policy, at: head.upperBound)
    }
    return Resource(html: html)
  }
}

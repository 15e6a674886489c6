import Catalog
import Containers
import Disk
import Edition
import Hashing
import JSON
import PlainText
import Search
import Synchronization

/// Turns a route into a resource. It knows nothing of sockets or output folders.
package final class Site: Sendable {
  package let builtInTheme: Theme
  let index = SearchIndex()
  let files: RepoFiles?
  let images: EmbeddedImages
  private let isLive: Bool
  private let isShared: Bool
  private let needsSignIn: Bool
  private let hasSketches: Bool
  private let listings = Listings()
  private let lastTheme: Mutex<(appearance: Shared<Appearance>, theme: Theme)>

  /// A site that is not live has no server behind it: no events, no API and no headers. Without `files`,
  /// wireframes lack their images and specimens their fonts.
  package init(
    theme: Theme, files: RepoFiles? = nil, isLive: Bool = true, isShared: Bool = false, needsSignIn: Bool = false,
    hasSketches: Bool = true
  ) {
    self.hasSketches = hasSketches
    self.files = files
    images = EmbeddedImages(files)
    builtInTheme = theme
    self.isLive = isLive
    self.isShared = isShared
    self.needsSignIn = needsSignIn
    lastTheme = Mutex((Shared(Appearance()), theme))
  }

  /// Nil when the edition has nothing at this route.
  package func resource(at route: Route, in edition: Edition) -> Resource? { render(route, reader(of: edition)) }

  /// What stands in for any page until the first scan ends.
  package func scanningPage(at route: Route, title: String) -> Resource {
    let page = Page(template: "scanning", title: "Reading the repository", data: [:])
    return wrap(page, in: shell(at: route, siteTitle: title, builtInTheme), builtInTheme)
  }

  /// What stands in for any page until the reader has given the token. It says nothing of the repository.
  package func signInPage(to basePath: String, afterWrongToken: Bool, notice: String? = nil) -> Resource {
    let data: JSON = ["isWrong": afterWrongToken, "notice": notice, "path": basePath == "/" ? nil : basePath]
    return Resource(html: builtInTheme.render("sign-in", data))
  }

  /// Does now what the next search would have to do first.
  package func prepareSearch(for edition: Edition) { index.update(to: edition.catalog) }

  package func theme(for appearance: Shared<Appearance>) -> Theme {
    lastTheme.withLock { last in
      // An appearance holds only templates that parse.
      if last.appearance != appearance { last.theme = (try? Theme(appearance.value)) ?? builtInTheme }
      last.appearance = appearance
      return last.theme
    }
  }

  func reader(of edition: Edition) -> EditionReader {
    EditionReader(edition, isLive: isLive, isShared: isShared, listings: listings, files: files)
  }

  func render(_ route: Route, _ reader: EditionReader) -> Resource? {
    let theme = theme(for: reader.appearance)
    let context = PageContext(reader: reader, theme: theme, root: route.root)
    let shell = shell(at: route, siteTitle: reader.title, theme)
    let page: Page?
    switch route {
    case .index: page = Page(index: context)
    case .gallery(let number): page = Page(gallery: context, page: number)
    case .group(let slugs, let number): page = Page(group: slugs, page: number, context)
    case .component(let id): page = Page(component: id, context)
    case .guide(let id): page = Page(guide: id, context)
    case .coverage: page = Page(coverage: context)
    case .unclaimed: page = Page(unclaimed: context)
    case .problems: page = Page(problems: context)
    case .tokens(let section): page = Page(tokens: section, context)
    case .tokenExport(let appearance):
      return Resource(json: DesignTokenExport(reader.tokens.all, in: appearance).json.bytes)
    case .tokensAPI: return Resource(json: reader.tokens.json(of: reader.tokens.all).bytes)
    case .contract(let id, let part): return resource(at: part, ofContract: id, context)
    case .contractsAPI: return Resource(json: contractsJSON(reader.everything.catalog).bytes)
    case .fontSheet: return fontSheet(reader)
    case .font: return font(at: route, reader)
    case .search(let query): page = Page(search: query, index, context)
    case .notFound(_, let guess): page = Page(notFound: guess, index, context)
    case .changes, .history: return nil
    case .frame(let id): return document("frame", shell.merging(frameModel(id, context)), theme)
    case .sidebar: return document("sidebar", shell.merging(sidebarModel(reader)), theme)
    case .alerts: return Resource(html: theme.render("alerts", shell.merging(alertsModel(reader))))
    case .tree: return Resource(json: treeModel(reader).bytes)
    case .asset(_, let name): return theme.assets[name]
    case .catalogAPI: return Resource(json: catalogJSON(reader.everything))
    case .searchAPI(let query, let limit):
      return Resource(json: (["results": searchResults(query, limit: limit, index, reader)] as JSON).bytes)
    case .listAPI(let query): return Resource(json: listJSON(query, reader).bytes)
    case .componentAPI(let id): return reader.component(id).map { Resource(json: componentJSON($0).bytes) }
    case .storyAPI(let id):
      return reader.story(id).map { story in
        let views: JSON = story.scene.map { ["views": viewsJSON($0.value)] } ?? [:]
        let sketch: JSON = reader.component(id.component)?.sketchURL(of: story).map { ["sketchUrl": $0] } ?? [:]
        return Resource(json: loneStoryJSON(story).merging(views).merging(sketch).bytes)
      }
    case .wireframe(let file): return wireframe(file, reader, theme)
    case .sketch(let address): return sketchModel(address, reader).map { document("sketch", shell.merging($0), theme) }
    case .storybookIndex: return Resource(json: storybookIndexJSON(reader).bytes)
    case .textIndex: return Resource(text: theme.render("text/llms", textIndexModel(reader)), subtype: "plain")
    case .componentText(let id):
      return textModel(of: id, reader).map { Resource(text: theme.render("text/component", $0), subtype: "markdown") }
    case .guideText(let id):
      return textModel(ofGuide: id, reader).map { Resource(text: theme.render("text/guide", $0), subtype: "markdown") }
    }
    return page.map { wrap($0, in: shell, theme) }
  }

  func resource(_ page: Page, at route: Route, _ reader: EditionReader) -> Resource {
    let theme = theme(for: reader.appearance)
    return wrap(page, in: shell(at: route, siteTitle: reader.title, theme), theme)
  }

  /// The data that every template gets.
  func shell(at route: Route, siteTitle: String, _ theme: Theme) -> JSON {
    [
      "root": route.root, "assets": route.root + theme.url(of: ""), "siteTitle": siteTitle, "theme": theme.version,
      "isLive": isLive, "isStatic": !isLive, "logo": theme.logoURL, "accentSheet": theme.accentSheetURL,
      "canSignOut": needsSignIn, "lacksSketches": !hasSketches,
    ]
  }

  /// A whole HTML document. A static host sends no policy, so there it goes first in the head, whatever the template.
  func document(_ template: String, _ data: JSON, _ theme: Theme) -> Resource {
    var html = theme.render(template, data)
    if !isLive, let head = html.firstRange(of: "<head>".utf8) {
      let policy = theme.render("export/policy", ["policy": Resource.contentSecurityPolicy])
      html.insert(contentsOf: policy, at: head.upperBound)
    }
    return Resource(html: html)
  }

  private func wrap(_ page: Page, in shell: JSON, _ theme: Theme) -> Resource {
    let data = shell.merging(["title": page.title, "page": page.template]).merging(page.data)
    let content = theme.render("pages/" + page.template, data)
    var stamp = StableHash(content)
    stamp.add(shell.bytes)
    return document("layout", data.merging(["content": String(utf8: content), "stamp": stamp.hex]), theme)
  }
}

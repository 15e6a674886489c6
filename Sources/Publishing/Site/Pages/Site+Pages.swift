import JSON

extension Site {
  func render(_ route: PageRoute, _ context: PageContext) -> Resource? {
    let reader = context.reader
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
    case .search(let query): page = Page(search: query, index, context)
    case .notFound(_, let guess): page = Page(notFound: guess, index, context)
    case .frame(let id): return document("frame", frameModel(id, context), context)
    case .sidebar: return document("sidebar", sidebarModel(reader), context)
    case .alerts: return Resource(html: context.theme.render("alerts", context.shell.merging(alertsModel(reader))))
    case .tree: return Resource(json: treeModel(reader).bytes)
    }
    return page.map { layOut($0, context) }
  }
}

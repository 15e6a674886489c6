import Catalog
import Edition
import Markdown
import Paths

/// Works out where the links in an author's Markdown lead on the site.
struct ProseLinks {
  let reader: EditionReader
  /// The relative address of the site's root.
  let root: String
  /// This is added to each page's address. `index.md` leads to the page's Markdown.
  var pageSuffix = ""

  func address(of destination: LinkDestination, from file: RepoPath) -> String? {
    switch destination {
    case .external(let url): return url
    case .article(let name):
      let guide = reader.guides.first { $0.document.path.stem == name }
      return guide.map { url(of: .guide($0.id)) } ?? address(ofSymbol: name)
    case .local(let path, let fragment):
      let suffix = fragment.map { "#" + $0.slug.percentEncodedPath }
      guard !path.isEmpty else { return suffix }
      guard let target = resolve(path, from: file) else { return nil }
      if let guide = reader.guides.first(where: { $0.document.path.string == target.string }) {
        return url(of: .guide(guide.id)) + (suffix ?? "")
      }
      if let info = reader.image(at: target) { return root + ImageFile(path: target, info: info).versionedURL }
      let owner = reader.components(named: target.stem).compactMap(reader.component).first {
        $0.file == target || $0.notes.contains { $0.path == target }
      }
      return owner.map { url(of: .component($0.id)) } ?? reader.sourceHost?.url(of: target, line: 1)
    }
  }

  /// `Module/Card/init(title:)` and `Card.Style` both lead to `Card`.
  func address(ofSymbol symbol: String) -> String? {
    let names = [symbol] + symbol.prefix { $0 != "(" }.split { $0 == "/" || $0 == "." }.reversed().map(String.init)
    return names.compactMap { reader.components(named: $0).first }.first.map { url(of: .component($0)) }
  }

  /// As on the git hosts, a leading slash starts at the repository's root.
  func resolve(_ path: String, from file: RepoPath) -> RepoPath? {
    (path.hasPrefix("/") ? RepoPath.root : file.parent).resolving(path)
  }

  private func url(of page: PageRoute) -> String { root + page.url + pageSuffix }
}

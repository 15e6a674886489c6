import Catalog
import Edition
import Paths
import PlainText
import Site

extension Inventory {
  /// The folders that hold one folder for each thing that a site is about.
  private static let subjectFolders = ["components", "guides", "contracts"]

  /// Throws if the edition looks like that of a wrong or an empty folder, whose site should not replace this one.
  func requireSameRepository(as edition: Edition, at output: String) throws(ExportError) {
    let catalog = edition.catalog
    let new = Set(
      catalog.components.map { "components/\($0.key.string)" } + catalog.guides.map { "guides/\($0.id)" }
        + catalog.contracts.map { "contracts/\($0.value.id)" })
    let old = subjects
    let wayOut = "nothing was changed. Check DIR, or add --force to replace that site"
    let losesAllComponents = catalog.components.isEmpty && old.contains { $0.begins(with: "components/") }
    let hadContent = !old.isEmpty || files.contains(RepoPath("tokens/index.html"))
    let losesAllContent = hadContent && new.isEmpty && catalog.designTokens.isEmpty
    if losesAllComponents || losesAllContent {
      throw ExportError(
        "the folder \"\(edition.repositoryName)\" has no components, but \"\(output)\" holds a site that is not empty; "
          + wayOut)
    }
    let shared = old.intersection(new).count
    // Two repositories may have one name, such as "ios". One or two components may simply have been renamed.
    if shared == 0, old.count > 2, [nil, edition.title].contains(title) {
      throw ExportError("\"\(output)\" holds a site with none of the pages of \"\(edition.title)\"; " + wayOut)
    }
    // A checkout may be renamed, and its content may change, but seldom both at once.
    guard let title, title != edition.title else { return }
    let images = files.compactMap { $0.string.removingPrefix(ImageFile.folder) }
    let newImages = Set(catalog.images.compactMap { ImageFile($0.key, in: catalog)?.name.composed })
    let losesMostPages = shared * 2 < old.count
    let losesMostImages = images.count(where: newImages.contains) * 2 < images.count
    guard losesMostPages || losesMostImages else { return }
    throw ExportError(
      "\"\(output)\" holds the site of \"\(title)\", and \"\(edition.title)\" lacks most of its "
        + "\(losesMostPages ? "pages" : "images"); " + wayOut)
  }

  /// The folders of the site's components, guides and contracts, such as `components/card`.
  private var subjects: Set<String> {
    let pages = files.lazy.filter { $0.name == "index.html" }.map(\.parent)
    return Set(pages.filter { Self.subjectFolders.contains($0.parent.string) }.map(\.string))
  }
}

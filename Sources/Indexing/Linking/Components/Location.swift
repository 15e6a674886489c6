import Catalog
import Extraction
import Paths
import PlainText

/// Where a listed component lives.
struct Location: Equatable {
  /// The component's module, then its folders, such as `["Kit", "Buttons"]`. Its group is a selection of these.
  let trail: [String]
  let startsWithModule: Bool
  let hasStories: Bool

  /// These folders say nothing of what they hold.
  private static let genericFolders: Set = ["sources", "source", "src", "classes", "base.lproj"]

  init(of key: ComponentKey, file: RepoPath, hasStories: Bool, index: FactIndex) {
    guard key.form != .orphans else {
      trail = []
      startsWithModule = false
      self.hasStories = false
      return
    }
    let module = index.module(of: file)
    let folders = file.parent.parts.dropFirst(module?.folder.parts.count ?? 0).map(\.composed)
    let telling = folders.filter { !Self.genericFolders.contains($0.lowered) && $0 != module?.name }
    trail = (module.map { [$0.name] } ?? []) + telling
    startsWithModule = module != nil
    self.hasStories = hasStories
  }
}

import Catalog
import Extraction
import Paths
import PlainText

/// Where a listed component lives.
struct Location: Equatable {
  /// Its module, then its folders.
  let trail: [String]
  let startsWithModule: Bool
  let hasStories: Bool

  private static let noise: Set = ["sources", "source", "src", "classes", "base.lproj"]

  init(of key: ComponentKey, file: RepoPath, hasStories: Bool, index: FactIndex) {
    let module = key.form == .orphans ? nil : index.module(of: file)
    let folders = file.parent.parts.dropFirst(module?.folder.parts.count ?? 0).map(\.composed)
    let telling = folders.filter { !Self.noise.contains($0.lowered) && $0 != module?.name }
    trail = key.form == .orphans ? [] : (module.map { [$0.name] } ?? []) + telling
    startsWithModule = module != nil
    self.hasStories = hasStories && key.form != .orphans
  }
}

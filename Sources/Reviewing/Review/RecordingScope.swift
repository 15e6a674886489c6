import Catalog
import Containers
import Edition
import Paths
import PlainText

/// What may look different after some files were edited, as the environment of `--on-change` tells it.
struct RecordingScope {
  /// Linux takes 128 KB for one variable, and macOS 1 MB for all.
  private static let longestVariable = 100_000

  let names: [String]
  /// Each list has one item to a line.
  let variables: [String: String]

  /// `earlier` knew the files that are now gone.
  init(editing files: Set<RepoPath>, in worktree: Worktree, after earlier: Catalog?) {
    let catalogs = [worktree.edition.catalog, earlier].compactMap(\.self)
    let all = worktree.edition.catalog.orderedComponents.filter { !$0.holdsUnclaimedImages }
    let whole = Set(
      catalogs.flatMap { catalog in
        let declared = catalog.components.filter { !files.isDisjoint(with: $0.value.value.sourceFiles) }.map(\.key)
        return declared + catalog.users(of: declared).map(\.link.id)
      })
    let stories = all.flatMap { each in each.stories.filter { whole.contains(each.id) || files.contains($0.file) } }
    let ids = whole.union(stories.map(\.id.component))
    names = all.filter { ids.contains($0.id) }.map(\.name)
    let lists = [
      "STORYSHELF_FILES": files.sorted().map(\.string), "STORYSHELF_COMPONENTS": names,
      "STORYSHELF_STORIES": stories.map(\.id.string), "STORYSHELF_TESTS": Self.tests(of: stories, in: worktree),
    ].mapValues { $0.distinct(by: \.self).filter { !$0.utf8.contains { $0 < 0x20 } }.joined(separator: "\n") }
    let isTooMuch = lists.values.contains { $0.utf8.count > Self.longestVariable }
    variables = lists.mapValues { isTooMuch ? "" : $0 }.merging(["STORYSHELF_ALL": isTooMuch ? "1" : ""]) { own, _ in
      own
    }
  }

  /// A generated test counts only where its file is in the repository.
  private static func tests(of stories: [Story], in worktree: Worktree) -> [String] {
    let ending = GeneratedFile.name(forType: GeneratedFile.testClassEnding)
    let files = Set(worktree.files.filter { $0.key.string.ends(with: ending) }.map(\.key.name.composed))
    let generated = files.isEmpty ? [:] : worktree.generated(stories)
    return stories.compactMap { story in
      guard let found = try? generated[story.id]?.get() else { return story.testName }
      let testClass = found.module.testClass
      return files.contains(GeneratedFile.name(forType: testClass)) ? "\(testClass)/\(found.testName)" : nil
    }
  }
}

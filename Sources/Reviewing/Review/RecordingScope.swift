import Catalog
import Containers
import Edition
import Paths
import PlainText

/// The components, stories and tests that may look different after some files were edited. The `--on-change` command
/// gets them in its environment, so that it can record only those.
struct RecordingScope {
  /// Linux takes 128 KB for one variable, and macOS 1 MB for all.
  private static let longestVariable = 100_000

  /// The names of the components.
  let names: [String]
  /// The environment variables. Each list has one item to a line. If any list is too long, all are empty and
  /// `STORYSHELF_ALL` is 1.
  let variables: [String: String]

  /// `earlier` is the catalog from before the edits, which still knows the files that are now gone.
  init(editing files: Set<RepoPath>, in worktree: Worktree, after earlier: Catalog?) {
    let catalogs = [worktree.edition.catalog, earlier].compactMap(\.self)
    let all = worktree.edition.catalog.orderedComponents.filter { !$0.holdsUnclaimedImages }
    // Every story of these components is in scope: they were edited, or they show a component that was.
    let affected = Set(
      catalogs.flatMap { catalog in
        let declared = catalog.components.filter { !files.isDisjoint(with: $0.value.value.sourceFiles) }.map(\.key)
        return declared + catalog.users(of: declared).map(\.link.id)
      })
    let stories = all.flatMap { component in
      component.stories.filter { affected.contains(component.id) || files.contains($0.file) }
    }
    let ids = affected.union(stories.map(\.id.component))
    names = all.filter { ids.contains($0.id) }.map(\.name)
    let lists = [
      "STORYSHELF_FILES": files.sorted().map(\.string), "STORYSHELF_COMPONENTS": names,
      "STORYSHELF_STORIES": stories.map(\.id.string), "STORYSHELF_TESTS": Self.tests(of: stories, in: worktree),
    ].mapValues(Self.oneToALine)
    let isTooMuch = lists.values.contains { $0.utf8.count > Self.longestVariable }
    var variables = isTooMuch ? lists.mapValues { _ in "" } : lists
    variables["STORYSHELF_ALL"] = isTooMuch ? "1" : ""
    self.variables = variables
  }

  /// Lists each item once. An item with a control character is left out, since it could pass for two lines.
  private static func oneToALine(_ items: [String]) -> String {
    let printable = items.distinct(by: \.self).filter { item in item.utf8.allSatisfy { $0 >= UInt8(ascii: " ") } }
    return printable.joined(separator: "\n")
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

import Catalog
import Containers
import Edition
import InterfaceBuilder
import Machine
import Paths
import PlainText
import Tracing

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

  /// - Parameters:
  ///   - files: The edited files.
  ///   - before: The state from before the edits, with what its string tables held.
  init(
    editing files: Set<RepoPath>, in worktree: Worktree, _ state: any RepositoryState, after before: RecordedState,
    tracer: StoryTracer
  ) {
    let all = state.catalog.orderedComponents.filter { !$0.holdsUnclaimedImages }
    let suspects = Suspects(
      Edits(in: state, against: before.state, formerTexts: before.tables), from: before.state, to: state)
    let reached = Self.stories(among: suspects, from: before.state, to: state, tracer: tracer)
    // No drawing tells what Objective-C or a view of AppKit depends on, so there the uses of components decide.
    let catalogs = [state.catalog, before.state.catalog]
    let users = Self.components(showing: files, in: catalogs)
    let usersOfUndrawn = Self.components(showing: files.filter { $0.fileExtension != "swift" }, in: catalogs)
    let stories = all.flatMap { component in
      component.stories.filter { story in
        // A renamed story looks as it did, but has no image under its new name.
        if story.scene == nil, files.contains(story.file), before.state.catalog[story.id] == nil { return true }
        guard component.mayHaveSketch(of: story), story.file.fileExtension == "swift" else {
          return story.scene == nil && (users.contains(component.id) || files.contains(story.file))
        }
        return reached.contains(story.id) || usersOfUndrawn.contains(component.id)
      }
    }
    let ids = Set(stories.map(\.id.component))
    names = all.filter { ids.contains($0.id) || $0.stories.isEmpty && users.contains($0.id) }.map(\.name)
    let lists = [
      "STORYSHELF_FILES": files.sorted().map(\.string), "STORYSHELF_COMPONENTS": names,
      "STORYSHELF_STORIES": stories.map(\.id.string), "STORYSHELF_TESTS": Self.tests(of: stories, in: worktree),
    ].mapValues(Self.oneToALine)
    let isTooMuch = lists.values.contains { $0.utf8.count > Self.longestVariable }
    var variables = isTooMuch ? lists.mapValues { _ in "" } : lists
    variables["STORYSHELF_ALL"] = isTooMuch ? "1" : ""
    self.variables = variables
  }

  /// A story that cannot be drawn counts if its code names anything that leads to an edit.
  private static func stories(
    among suspects: Suspects, from old: any RepositoryState, to new: any RepositoryState, tracer: StoryTracer
  ) -> Set<StoryID> {
    let open = suspects.pairs.filter { !$0.isEdited }
    let traces = tracer.traces(of: open.compactMap(\.new), in: new)
    let edits = suspects.edits
    let isReached = open.mapInParallel { pair in
      guard let trace = traces[pair.id], trace.isWhole, edits.causes(among: trace.readings).isEmpty else { return true }
      guard pair.isUnsure, let former = pair.old else { return false }
      let desk = old.makeDesk(watching: [])
      for options in [Sketch.Options(), .dark] { _ = former.sketch(options, in: old, at: desk) }
      return !edits.causes(among: desk.readings).isEmpty
    }
    return Set(suspects.pairs.filter(\.isEdited).map(\.id) + zip(open, isReached).filter(\.1).map(\.0.id))
  }

  /// The components that some files declare, and those that use these.
  private static func components(showing files: Set<RepoPath>, in catalogs: [Catalog]) -> Set<ComponentID> {
    Set(
      catalogs.flatMap { catalog in
        let declared = catalog.components.filter { !files.isDisjoint(with: $0.value.value.sourceFiles) }.map(\.key)
        return declared + catalog.users(of: declared).map(\.link.id)
      })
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

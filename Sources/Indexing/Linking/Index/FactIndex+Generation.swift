import Catalog
import Extraction
import Paths
import PlainText

/// What `storyshelf generate` needs to know of modules and stories.
extension FactIndex {
  /// This name stands for the one module of a repository that names none.
  private static let unnamedModule = "App"
  private static let moduleAdvice = "name its folder under \"modules\" in storyshelf.json"

  /// A test's name, which may be used only once in a module.
  private struct TestKey: Hashable {
    let module: String
    let loweredName: String
  }

  /// Returns the module that generated code imports for a file, and where that module's code and tests lie.
  func generatedModule(of file: RepoPath) -> GeneratedStory.Module {
    let module = module(of: file)
    let name = module?.importName ?? Self.unnamedModule
    let folder = module.flatMap { $0.folder.isRoot ? nil : $0.folder } ?? RepoPath(name)
    let tests = folder.parent.name == "Sources" ? folder.parent.parent.appending("Tests") : .root
    return GeneratedStory.Module(
      name: name, folder: folder, testFolder: module?.claim?.testFolder ?? tests.appending(name + "Tests"),
      mayHaveTests: module?.claim?.mayHaveTests != false)
  }

  /// Returns how to generate each story, or why that cannot be done. Tests, scenes and unclaimed images are left out,
  /// since they have no code of their own to replay.
  func generated(_ stories: [Story]) -> [StoryID: Result<GeneratedStory, Obstacle>] {
    let byFile = Dictionary(grouping: stories.filter { [.story, .preview, .provider].contains($0.kind) }, by: \.file)
    let hasModules = facts.contains { $0.value.source != nil && module(of: $0.key) != nil }
    var results: [StoryID: Result<GeneratedStory, Obstacle>] = [:]
    var filesByTest: [TestKey: RepoPath] = [:]
    for (file, stories) in byFile.sorted(by: { $0.key < $1.key }) {
      guard let source = sources[file] else { continue }
      let module = generatedModule(of: file)
      let recipes = source.recipes
      let names = source.testNames
      let importObstacle = obstacle(toImporting: source, hasModules: hasModules)
      for story in stories where recipes.indices.contains(story.position) {
        results[story.id] = recipes[story.position].flatMap { recipe in
          if let importObstacle { return .failure(importObstacle) }
          let testName = names[story.position]
          let key = TestKey(module: module.name, loweredName: testName.lowered)
          if let other = filesByTest[key] {
            let advice = "rename a file, or \(Self.moduleAdvice)"
            return .failure(Obstacle(.other, "would share its test's name with a story in \(other); \(advice)"))
          }
          filesByTest[key] = file
          return .success(GeneratedStory(module: module, testName: testName, recipe: recipe))
        }
      }
    }
    return results
  }

  /// Says why generated code cannot import the module of a file, if it cannot.
  ///
  /// - Parameter hasModules: Whether any source file of the repository is in a known module.
  private func obstacle(toImporting source: SourceFacts, hasModules: Bool) -> Obstacle? {
    let module = module(of: source.path)
    let mayBeInTestTarget = module?.name.ends(with: "Tests") ?? true
    if source.isTest, mayBeInTestTarget {
      return Obstacle(.other, "is in a test target, which nothing can import; move it beside its view")
    }
    if module?.claim?.mayRunOnIOS == false {
      return Obstacle(.otherPlatform, "is in a target for the watch or the Mac, and generated code needs UIKit")
    }
    if hasModules, module == nil {
      return Obstacle(.noModule, "is in a file that no target is known to have; \(Self.moduleAdvice)")
    }
    return nil
  }
}

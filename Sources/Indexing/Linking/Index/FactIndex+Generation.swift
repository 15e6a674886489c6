import Catalog
import Extraction
import Manifests
import Paths
import PlainText

/// What `storyshelf generate` needs to know of modules and stories.
extension FactIndex {
  /// This name stands for the one module of a repository that names none.
  private static let unnamedModule = "App"
  fileprivate static let moduleAdvice = "name its folder under \"modules\" in storyshelf.json"

  /// Returns the module that generated code imports for a file, and where that module's code and tests lie.
  func generatedModule(of file: RepoPath) -> GeneratedStory.Module {
    let module = module(of: file)
    let name = module?.importName ?? Self.unnamedModule
    let folder = module.flatMap { $0.folder.isRoot ? nil : $0.folder } ?? RepoPath(name)
    let tests = folder.parent.name == "Sources" ? folder.parent.parent.appending("Tests") : .root
    var generated = GeneratedStory.Module(
      name: name, folder: folder, testFolder: module?.claim?.testFolder ?? tests.appending(name + "Tests"),
      mayHaveTests: module?.claim?.mayHaveTests != false)
    generated.platform = module?.claim?.platform ?? .iOS
    generated.isAppExtension = module?.claim?.isAppExtension == true
    return generated
  }

  /// Returns how to generate each story, or why that cannot be done. Tests, scenes and unclaimed images are left out,
  /// since they have no code of their own to replay.
  func generated(_ stories: [Story]) -> [StoryID: Result<GeneratedStory, Obstacle>] {
    let byFile = Dictionary(grouping: stories.filter { [.story, .preview, .provider].contains($0.kind) }, by: \.file)
    let hasModules = facts.contains { $0.value.source != nil && module(of: $0.key) != nil }
    var results: [StoryID: Result<GeneratedStory, Obstacle>] = [:]
    var taken: [String: TakenNames] = [:]
    for (file, stories) in byFile.sorted(by: { $0.key < $1.key }) {
      guard let source = sources[file] else { continue }
      let module = generatedModule(of: file)
      let recipes = source.recipes
      let names = source.testNames
      let importObstacle = obstacle(toImporting: source, hasModules: hasModules)
      for story in stories where recipes.indices.contains(story.position) {
        results[story.id] = Result { () throws(Obstacle) in
          let written = try recipes[story.position].get()
          if let importObstacle { throw importObstacle }
          let testName = names[story.position]
          let recipe = try showingWidget(of: written, in: file, testName: testName)
          try taken[module.name, default: TakenNames()].take(testName, andThoseOf: recipe.helpers, for: file)
          return GeneratedStory(module: module, testName: testName, recipe: recipe)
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
    if module?.claim?.platform == .macOS {
      return Obstacle(.otherPlatform, "is in a target for the Mac, and generated code has nothing for AppKit")
    }
    if hasModules, module == nil {
      return Obstacle(.noModule, "is in a file that no target is known to have; \(Self.moduleAdvice)")
    }
    return nil
  }
}

/// The names that one module's generated files have used up.
private struct TakenNames {
  private var filesByTest: [String: RepoPath] = [:]
  /// The code of the copied members by their names. Overloads have several.
  private var members: [String: (file: RepoPath, code: Set<String>)] = [:]

  mutating func take(_ testName: String, andThoseOf helpers: [Recipe.Helper], for file: RepoPath) throws(Obstacle) {
    if let other = filesByTest[testName.lowered] {
      let advice = "rename a file, or \(FactIndex.moduleAdvice)"
      throw Obstacle(.other, "would share its test's name with a story in \(other); \(advice)")
    }
    for helper in helpers {
      guard let name = helper.member, let other = members[name], other.file != file, !other.code.contains(helper.code)
      else { continue }
      throw Obstacle(
        .privateName, "needs the private `\(name)`, and \(other.file) needs another of that name; rename one")
    }
    filesByTest[testName.lowered] = file
    for helper in helpers {
      if let name = helper.member { members[name, default: (file, [])].code.insert(helper.code) }
    }
  }
}

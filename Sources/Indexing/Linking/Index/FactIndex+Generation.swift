import Catalog
import Extraction
import Paths
import PlainText

extension FactIndex {
  /// Stands for the one module of a repository that names none.
  private static let unnamedModule = "App"

  func generatedModule(of file: RepoPath) -> GeneratedStory.Module {
    let module = module(of: file)
    let name = module?.importName ?? Self.unnamedModule
    let folder = module.flatMap { $0.folder.isRoot ? nil : $0.folder } ?? RepoPath(name)
    let tests = folder.parent.name == "Sources" ? folder.parent.parent.appending("Tests") : .root
    return GeneratedStory.Module(
      name: name, folder: folder, testFolder: module?.claim?.testFolder ?? tests.appending(name + "Tests"),
      mayHaveTests: module?.claim?.mayHaveTests != false)
  }

  /// Leaves out tests, scenes and unclaimed images, which have no code of their own to replay.
  func generated(_ stories: [Story]) -> [StoryID: Result<GeneratedStory, Obstacle>] {
    let byFile = Dictionary(grouping: stories.filter { [.story, .preview, .provider].contains($0.kind) }, by: \.file)
    let hasModules = facts.contains { $0.value.source != nil && module(of: $0.key) != nil }
    var results: [StoryID: Result<GeneratedStory, Obstacle>] = [:]
    var owners: [[String]: RepoPath] = [:]
    for (file, stories) in byFile.sorted(by: { $0.key < $1.key }) {
      guard let source = sources[file] else { continue }
      let module = generatedModule(of: file)
      let recipes = source.recipes
      let names = source.testNames
      let advice = "name its folder under \"modules\" in storyshelf.json"
      for story in stories where recipes.indices.contains(story.position) {
        results[story.id] = recipes[story.position].flatMap { recipe in
          guard !source.isTest || self.module(of: file)?.name.ends(with: "Tests") == false else {
            return .failure(Obstacle(.other, "is in a test target, which nothing can import; move it beside its view"))
          }
          guard self.module(of: file)?.claim?.mayRunOnIOS != false else {
            return .failure(
              Obstacle(.otherPlatform, "is in a target for the watch or the Mac, and generated code needs UIKit"))
          }
          guard !hasModules || self.module(of: file) != nil else {
            return .failure(Obstacle(.noModule, "is in a file that no target is known to have; \(advice)"))
          }
          let key = [module.name, names[story.position].lowered]
          if let other = owners[key] {
            return .failure(
              Obstacle(.other, "would share its test's name with a story in \(other); rename a file, or \(advice)"))
          }
          owners[key] = file
          return .success(GeneratedStory(module: module, testName: names[story.position], recipe: recipe))
        }
      }
    }
    return results
  }
}

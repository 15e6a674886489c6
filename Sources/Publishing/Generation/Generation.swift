import Catalog
import Configuration
import Edition
import JSON
import Paths
import PlainText
import SwiftOutline

/// The Swift that replays a repository's stories: a registry, previews and tests for each module, and a catalog view.
package struct Generation {
  /// The generated files, by their paths in the output. That mirrors the repository, so that a package's files can go
  /// straight into it.
  package private(set) var files: [RepoPath: [UInt8]] = [:]
  package private(set) var storyCount = 0
  package private(set) var modules: [GeneratedStory.Module] = []
  package private(set) var hasTests = false
  /// The stories for which no code can be generated, each with the reason.
  package private(set) var leftOut: [(kind: Obstacle.Kind, diagnostic: Diagnostic)] = []

  static let catalogFolder = RepoPath("StoryCatalog")

  private static let textSizes = [
    "xs": "xSmall", "s": "small", "m": "medium", "l": "large", "xl": "xLarge", "xxl": "xxLarge", "xxxl": "xxxLarge",
  ]

  package init(_ worktree: Worktree) throws {
    let catalog = worktree.edition.catalog
    let settings = worktree.edition.configuration.generation
    let templates = try SwiftTemplates(worktree.edition)
    let modules = Dictionary(grouping: entries(in: worktree), by: \.generated.module.name).sorted { $0.key < $1.key }
      .compactMap { ModuleModel($0.value, settings: settings) }
    let library = settings.library ?? Self.library(usedIn: catalog)
    for (platform, models) in Dictionary(grouping: modules, by: \.module.platform) {
      let common: JSON = [
        "fileCondition": Self.fileCondition(on: platform, adding: settings.condition),
        "isForWatch": platform == .watchOS,
        "usesSnapshotTesting": library == .swiftSnapshotTesting,
        "usesSnapshotTestCase": library == .iOSSnapshotTestCase,
        "variants": settings.variants.map(Self.json),
        "allStories": models.map { $0.registry + ".stories" }.joined(separator: " + "),
      ]
      // No snapshot library can record a view on the watch.
      let hasTests = library != .none && platform == .iOS
      for model in models { write(model, common.merging(model.json), withTests: hasTests, by: templates) }
      files[Self.catalogFile(on: platform)] = templates.render("catalog", common)
    }
    self.modules = modules.map(\.module)
    hasTests = library != .none
  }

  private mutating func write(
    _ model: ModuleModel, _ data: JSON, withTests hasTests: Bool, by templates: SwiftTemplates
  ) {
    let module = model.module
    func path(_ type: String, in folder: RepoPath) -> RepoPath { folder.appending(GeneratedFile.name(forType: type)) }

    files[path(model.registry, in: module.folder)] = templates.render(
      "registry", data, appendix: model.hasHelpers ? "copies" : nil)
    if model.hasFunctions {
      files[path(module.name + "StoryPreviews", in: module.folder)] = templates.render("previews", data)
    }
    if hasTests { files[path(module.testClass, in: module.testFolder)] = templates.render("tests", data) }
  }

  /// The catalog of each system belongs to no module.
  private static func catalogFile(on platform: GeneratedStory.Platform) -> RepoPath {
    catalogFolder.appending(GeneratedFile.name(forType: platform == .watchOS ? "WatchStoryCatalog" : "StoryCatalog"))
  }

  /// The `#if` condition around each generated file, which starts with the configuration's own.
  private static func fileCondition(on platform: GeneratedStory.Platform, adding configured: String) -> String {
    let system = platform == .watchOS ? "os(watchOS)" : "canImport(UIKit) && !os(watchOS)"
    guard configured != "true" else { return system }
    let operand = configured.contains(text: "||") ? "(\(configured))" : configured
    return operand + " && " + system
  }

  /// Returns the stories that can be generated, in the site's order, and notes the others in `leftOut`.
  private mutating func entries(in worktree: Worktree) -> [ModuleModel.Entry] {
    let components = worktree.edition.catalog.orderedComponents
    let results = worktree.generated(components.flatMap(\.stories))
    var entries: [ModuleModel.Entry] = []
    for component in components {
      for story in component.stories {
        switch results[story.id] {
        case .success(let generated):
          entries.append(.init(component: component.name, story: story, generated: generated))
        case .failure(let obstacle):
          let message = "\(component.name) › \(story.name) is left out: it \(obstacle.clause)"
          leftOut.append(
            (obstacle.kind, Diagnostic(.storyLeftOut, file: story.file, line: story.line, message: message)))
        case nil: break
        }
      }
    }
    storyCount = entries.count
    return entries
  }

  /// The library is iOSSnapshotTestCase if every image is in one of its folders, such as `ReferenceImages_64`, and
  /// otherwise swift-snapshot-testing.
  private static func library(usedIn catalog: Catalog) -> GenerationSettings.Library {
    let paths = catalog.components.values.flatMap(\.value.stories).flatMap(\.snapshots).map(\.path.string)
    return !paths.isEmpty && paths.allSatisfy { $0.contains(text: "_64/") }
      ? .iOSSnapshotTestCase : .swiftSnapshotTesting
  }

  private static func json(_ variant: Variant) -> JSON {
    let size = variant.axes[.textSize].map { textSizes[$0] ?? $0.replacing("ax", with: "accessibility") }
    return [
      "name": variant.name.asSwiftLiteral, "isDark": variant.axes[.appearance] == "dark",
      "textSize": size.map { "." + $0 },
      "isRightToLeft": variant.axes[.direction] == "rtl", "locale": variant.axes[.locale]?.asSwiftLiteral,
    ]
  }
}

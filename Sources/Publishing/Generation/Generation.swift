import Catalog
import Configuration
import Edition
import JSON
import Paths
import PlainText
import SwiftOutline

/// The Swift that replays a repository's stories: a registry, previews and tests for each module, and one catalog view.
package struct Generation {
  /// The generated files, by their paths in the output. That mirrors the repository, so that a package's files can go
  /// straight into it.
  package private(set) var files: [RepoPath: [UInt8]] = [:]
  package private(set) var storyCount = 0
  /// The modules whose tests have no target to go into yet.
  package private(set) var untested: [GeneratedStory.Module] = []
  /// The stories for which no code can be generated, each with the reason.
  package private(set) var leftOut: [(kind: Obstacle.Kind, diagnostic: Diagnostic)] = []

  /// The one file that belongs to no module.
  static let catalogFile = RepoPath("StoryCatalog").appending(GeneratedFile.name(forType: "StoryCatalog"))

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
    let common: JSON = [
      "fileCondition": Self.fileCondition(adding: settings.condition),
      "usesSnapshotTesting": library == .swiftSnapshotTesting, "usesSnapshotTestCase": library == .iOSSnapshotTestCase,
      "variants": settings.variants.map(Self.json),
      "allStories": modules.map { $0.registry + ".stories" }.joined(separator: " + "),
    ]
    func write(_ template: String, _ data: JSON, as type: String, in folder: RepoPath) {
      files[folder.appending(GeneratedFile.name(forType: type))] = templates.render(template, data)
    }
    for model in modules {
      let module = model.module
      let data = common.merging(model.json)
      write("registry", data, as: model.registry, in: module.folder)
      if model.hasFunctions { write("previews", data, as: module.name + "StoryPreviews", in: module.folder) }
      guard library != .none else { continue }
      write("tests", data, as: module.testClass, in: module.testFolder)
      if !module.mayHaveTests { untested.append(module) }
    }
    if !modules.isEmpty { files[Self.catalogFile] = templates.render("catalog", common) }
  }

  /// The `#if` condition around each generated file, which starts with the configuration's own.
  private static func fileCondition(adding configured: String) -> String {
    let platform = "canImport(UIKit) && !os(watchOS)"
    guard configured != "true" else { return platform }
    let operand = configured.contains(text: "||") ? "(\(configured))" : configured
    return operand + " && " + platform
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

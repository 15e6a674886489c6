import Catalog
import Configuration
import Containers
import Paths
import PlainText

/// Applies a configuration's rules to each new catalog: it adds the optional checks, and drops or regrades the rest.
/// Only what differs from the last catalog is looked at.
package struct Auditor {
  private let configuration: Configuration
  private var last = Catalog()
  private var audited = ShardedMap<RepoPath, [Diagnostic]>()
  private var findings: [RepoPath: [ComponentID: [Diagnostic]]] = [:]
  private var coverage = (withStories: 0, all: 0)

  package init(_ configuration: Configuration) { self.configuration = configuration }

  package mutating func audit(_ catalog: Catalog) -> Catalog {
    guard
      !configuration.rules.isEmpty || !configuration.requiredVariants.isEmpty || configuration.minimumCoverage != nil
    else { return catalog }
    var files = Set(catalog.diagnostics.keys(differingFrom: last.diagnostics) + [configuration.file].compactMap(\.self))
    for id in catalog.components.keys(differingFrom: last.components) {
      for (component, step) in [(last[id], -1), (catalog[id], 1)] {
        guard let component, !component.holdsUnclaimedImages, !component.isInterfaceBuilderFile else { continue }
        coverage = (coverage.withStories + (component.stories.isEmpty ? 0 : step), coverage.all + step)
        for (file, found) in Dictionary(grouping: check(component), by: \.file) {
          findings[file, default: [:]][id] = step > 0 ? found : nil
          if findings[file]?.isEmpty == true { findings[file] = nil }
          files.insert(file)
        }
      }
    }
    for file in files {
      let added = (findings[file] ?? [:]).values.joined() + (file == configuration.file ? checkCoverage(in: file) : [])
      let graded = ((catalog.diagnostics[file] ?? []) + added).compactMap(configuration.graded).sorted().nonEmpty
      if audited[file] != graded { audited[file] = graded }
    }
    last = catalog
    var result = catalog
    result.diagnostics = audited
    return result
  }

  private func check(_ component: Component) -> [Diagnostic] {
    guard !component.stories.isEmpty else {
      let message = "\(component.name) has no story; add a #Preview, or `/// storyshelf:hide` above it"
      let finding = Diagnostic(.missingStory, file: component.file, line: component.line, message: message)
      return configuration.rules[.missingStory] == nil ? [] : [finding]
    }
    return component.stories.compactMap { story in
      func finding(_ rule: Diagnostic.Rule, _ clause: String) -> Diagnostic {
        Diagnostic(rule, file: story.file, line: story.line, message: "\(component.name) › \(story.name) \(clause)")
      }
      guard !story.snapshots.isEmpty else {
        return configuration.rules[.missingSnapshot] == nil
          ? nil : finding(.missingSnapshot, "has no snapshot; record one")
      }
      let missing = configuration.requiredVariants.filter { name in
        !story.snapshots.contains { $0.variant.isCalled(name) }
      }
      return missing.isEmpty
        ? nil : finding(.missingVariant, "has no \(missing.joined(separator: " or ")) snapshot; record what is missing")
    }
  }

  private func checkCoverage(in file: RepoPath) -> [Diagnostic] {
    guard let minimum = configuration.minimumCoverage, coverage.withStories * 100 < minimum * coverage.all else {
      return []
    }
    let message =
      "\(coverage.withStories * 100 / coverage.all)% of components have a story (\(coverage.withStories) of "
      + "\(coverage.all)), and \"minimumCoverage\" is \(minimum)%; add stories to those that the Coverage page lists"
    return [Diagnostic(.lowCoverage, file: file, message: message)]
  }
}

extension Variant {
  /// A name that says nothing of an axis has the system's default on it.
  fileprivate func isCalled(_ wanted: String) -> Bool {
    let values = axes.merging([.appearance: "light", .direction: "ltr", .textSize: "l"]) { own, _ in own }.values
    return (values + [name, label].compactMap(\.self)).contains { $0.slug == wanted.slug }
  }
}

import Catalog
import Configuration
import Containers
import Paths
import PlainText

/// Applies a configuration's rules to each new catalog: it adds the optional checks, and drops or regrades the rest.
/// Only what differs from the last catalog is looked at.
package struct Auditor {
  private let configuration: Configuration
  /// The catalog of the last audit, as it came in.
  private var last = Catalog()
  /// The diagnostics of the last audit, as they went out.
  private var audited = ShardedMap<RepoPath, [Diagnostic]>()
  /// What the optional checks found, by the file that it is reported in.
  private var findings: [RepoPath: [ComponentID: [Diagnostic]]] = [:]
  private var componentCount = 0
  private var componentsWithStories = 0

  package init(_ configuration: Configuration) { self.configuration = configuration }

  package mutating func audit(_ catalog: Catalog) -> Catalog {
    guard hasAnyRule else { return catalog }
    var files = Set(catalog.diagnostics.keys(differingFrom: last.diagnostics))
    if let file = configuration.file { files.insert(file) }
    for id in catalog.components.keys(differingFrom: last.components) {
      if let old = last[id], old.isAudited { remove(old, touching: &files) }
      if let new = catalog[id], new.isAudited { add(new, touching: &files) }
    }
    for file in files { grade(file, in: catalog) }
    last = catalog
    var result = catalog
    result.diagnostics = audited
    return result
  }

  private var hasAnyRule: Bool {
    !configuration.rules.isEmpty || !configuration.requiredVariants.isEmpty || configuration.minimumCoverage != nil
  }

  private mutating func add(_ component: Component, touching files: inout Set<RepoPath>) {
    componentCount += 1
    if !component.stories.isEmpty { componentsWithStories += 1 }
    for (file, found) in Dictionary(grouping: check(component), by: \.file) {
      findings[file, default: [:]][component.id] = found
      files.insert(file)
    }
  }

  private mutating func remove(_ component: Component, touching files: inout Set<RepoPath>) {
    componentCount -= 1
    if !component.stories.isEmpty { componentsWithStories -= 1 }
    for file in check(component).map(\.file) {
      findings[file]?[component.id] = nil
      if findings[file]?.isEmpty == true { findings[file] = nil }
      files.insert(file)
    }
  }

  private mutating func grade(_ file: RepoPath, in catalog: Catalog) {
    var all = catalog.diagnostics[file] ?? []
    all += findings[file, default: [:]].values.joined()
    if file == configuration.file { all += checkCoverage(in: file) }
    let graded = all.compactMap(configuration.graded).sorted().nonEmpty
    if audited[file] != graded { audited[file] = graded }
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
    guard let minimum = configuration.minimumCoverage, componentsWithStories * 100 < minimum * componentCount else {
      return []
    }
    let message =
      "\(componentsWithStories * 100 / componentCount)% of components have a story (\(componentsWithStories) of "
      + "\(componentCount)), and \"minimumCoverage\" is \(minimum)%; add stories to those that the Coverage page lists"
    return [Diagnostic(.lowCoverage, file: file, message: message)]
  }
}

extension Component {
  /// A storyboard, a xib and a folder of unclaimed images are listed as components, but nobody writes stories for them.
  fileprivate var isAudited: Bool { !holdsUnclaimedImages && !isInterfaceBuilderFile }
}

extension Variant {
  /// A variant that says nothing of an axis has the system's default on it, so a plain snapshot is also called `light`.
  fileprivate func isCalled(_ wanted: String) -> Bool {
    let values = axes.merging([.appearance: "light", .direction: "ltr", .textSize: "l"]) { own, _ in own }.values
    return (values + [name, label].compactMap(\.self)).contains { $0.slug == wanted.slug }
  }
}

import Catalog
import Containers
import Paths
import PlainText
import SwiftProgram

/// Finds the targets of Tuist's projects, by running each `Project.swift` with the helpers of its root.
enum TuistProjects {
  private static let projectName = "Project.swift"

  /// - Parameter files: The manifests and their helpers.
  static func claims(among files: [RepoPath: SourceFile]) -> [RepoPath: [ModuleClaim]] {
    let paths = files.keys.sorted()
    let roots = Set(paths.compactMap(root(shownBy:)))
    func root(of path: RepoPath) -> RepoPath { path.ancestors.first(where: roots.contains) ?? .root }

    var claims: [RepoPath: [ModuleClaim]] = [:]
    let helpers = paths.filter(\.isAmongTuistHelpers)
    let projects = paths.filter { $0.name == projectName && !$0.isAmongTuistHelpers }
    for (base, projects) in Dictionary(grouping: projects, by: root(of:)) {
      let visible = helpers.filter { root(of: $0) == base }.compactMap { files[$0] }
      let manifests = projects.compactMap { files[$0] }
      let sources = FileList(visible.map { ($0, RepoPath.tuistHelpers) } + manifests.map { ($0, $0.path) })
      let found = ManifestRun.reports(
        of: manifests, among: sources, library: ProjectDescription.library,
        ending: ProjectDescription.ending)
      for (project, reports) in zip(projects, found) {
        let language = reports.lazy.flatMap { $0["language"] }.first { !$0.isEmpty }
        let targets = targets(in: reports, folder: project.parent, root: base)
        claims[project] = DeclaredTarget.claims(of: targets, from: .generator, language: language)
      }
    }
    return claims
  }

  /// Tuist's root is the folder that holds `Tuist.swift` or the folder `Tuist`.
  private static func root(shownBy path: RepoPath) -> RepoPath? {
    path.name == "Tuist.swift" ? path.parent : path.ancestors.last { $0.name == "Tuist" }?.parent
  }

  private static func targets(in reports: [ManifestRun.Report], folder: RepoPath, root: RepoPath) -> [DeclaredTarget] {
    func resolve(_ path: String) -> String? {
      if let rest = path.removingPrefix("//") { return root.resolving(rest)?.string }
      return (path.begins(with: "/") ? RepoPath.root : folder).resolving(path)?.string
    }
    var targets: [DeclaredTarget] = []
    for report in reports {
      if report.kind != "files" {
        let kind = DeclaredTarget.Kind(productType: report.kind)
        targets.append(
          DeclaredTarget(module: report.name.asModuleName, kind: kind, platform: .init(among: report["platforms"])))
      } else if let last = targets.indices.last, !report.name.isEmpty, let pattern = resolve(report.name) {
        targets[last].files.append(
          DeclaredTarget.Files(included: [pattern], excluded: report["excluding"].compactMap(resolve)))
      }
    }
    return targets.filter { !$0.module.isEmpty }
  }
}

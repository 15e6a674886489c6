import Catalog
import Configuration
import Containers
import Extraction
import Hashing
import Paths
import PlainText

/// The parts of a catalog that come from the configuration.
extension FactIndex {
  /// A part of the repository that the configuration names.
  enum Scope: TableKey {
    /// The files that match the pattern at this position in `include`.
    case include(Int)
    /// The files in a folder that `modules` names.
    case module(RepoPath)

    func add(to hash: inout StableHash) {
      switch self {
      case .include(let position): position.add(to: &hash)
      case .module(let folder): folder.add(to: &hash)
      }
    }
  }

  /// Adds a file to the count of each scope that holds it when `change` is 1, and removes it when `change` is -1.
  func count(_ change: Int, fileAt path: RepoPath) {
    let scopes =
      configuration.include.indices.filter { configuration.include[$0].matches(path) }.map(Scope.include)
      + configuration.modules.keys.filter { path.composed.isWithin($0) }.map(Scope.module)
    for scope in scopes {
      let count = (filesInScope[untracked: scope] ?? 0) + change
      filesInScope.set(count == 0 ? nil : count, for: scope)
    }
  }

  /// The guides in the order of the configuration. The files that one pattern matches are sorted by name.
  var configuredGuides: [Guide] {
    let paths = configuration.guides.indices
      .flatMap { guides[$0].sorted { $0.string.naturallyPrecedes($1.string) } }.distinct { $0 }
    let sharers = Dictionary(paths.map { ($0.stem.slug, 1) }, uniquingKeysWith: +)
    return paths.compactMap { documents[$0] }.map { document in
      let slug = document.path.stem.slug
      let isUnique = sharers[slug] == 1 && !slug.isEmpty
      let id = isUnique ? slug : "\(slug.nonEmpty ?? "guide")-\(idSuffix(document.path.string))"
      return Guide(id: id, title: document.title, document: document)
    }
  }

  /// A diagnostic for each path in the configuration that leads nowhere.
  var missingPaths: [Diagnostic] {
    guard let file = configuration.file else { return [] }
    let advice = "correct the path, and check that it is neither ignored by git nor excluded"
    var missing: [Diagnostic] = []
    for mapping in configuration.components where imports[mapping.storiesFile] == nil {
      let message = "the stories file \"\(mapping.storiesFile)\" was not found; \(advice)"
      missing.append(Diagnostic(.missingPath, file: file, line: mapping.line, message: message))
    }
    for (position, guide) in configuration.guides.enumerated() where guides[position].isEmpty {
      let message = "no Markdown file matches the guide \"\(guide.glob.pattern)\"; \(advice)"
      missing.append(Diagnostic(.missingPath, file: file, line: guide.line, message: message))
    }
    for (position, glob) in configuration.include.enumerated() {
      guard !glob.pattern.hasPrefix("!"), filesInScope[.include(position)] == nil else { continue }
      let message = "no file matches \"\(glob.pattern)\" under \"include\"; \(advice)"
      missing.append(Diagnostic(.missingPath, file: file, message: message))
    }
    for (folder, module) in configuration.modules where filesInScope[.module(folder)] == nil {
      let message = "the module \"\(module)\" has no file in \"\(folder)\"; \(advice)"
      missing.append(Diagnostic(.missingPath, file: file, message: message))
    }
    return missing
  }
}

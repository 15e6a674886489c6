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
    case include(Int)
    case module(RepoPath)

    func add(to hash: inout StableHash) {
      switch self {
      case .include(let position): position.add(to: &hash)
      case .module(let folder): folder.add(to: &hash)
      }
    }
  }

  /// Counts a file in with 1, or out with -1.
  func count(_ change: Int, fileAt path: RepoPath) {
    let scopes =
      configuration.include.indices.filter { configuration.include[$0].matches(path) }.map(Scope.include)
      + configuration.modules.keys.filter { path.composed.isWithin($0) }.map(Scope.module)
    for scope in scopes {
      let count = (filesInScope[untracked: scope] ?? 0) + change
      filesInScope.set(count == 0 ? nil : count, for: scope)
    }
  }

  var configuredGuides: [Guide] {
    let paths = configuration.guides.indices
      .flatMap { guides[$0].map(\.owner).sorted { $0.string.naturallyPrecedes($1.string) } }.distinct { $0 }
    let sharers = Dictionary(paths.map { ($0.stem.slug, 1) }, uniquingKeysWith: +)
    return paths.compactMap { documents[$0] }.map { document in
      let slug = document.path.stem.slug
      let id =
        sharers[slug] == 1 && !slug.isEmpty ? slug : "\(slug.nonEmpty ?? "guide")-\(idSuffix(document.path.string))"
      return Guide(id: id, title: document.title, document: document)
    }
  }

  /// Paths in the configuration that lead nowhere.
  var missingPaths: [Diagnostic] {
    guard let file = configuration.file else { return [] }
    let advice = "correct the path, and check that it is neither ignored by git nor excluded"
    let stories = configuration.components.filter { imports[$0.storiesFile] == nil }.map {
      Diagnostic(
        .missingPath, file: file, line: $0.line,
        message: "the stories file \"\($0.storiesFile)\" was not found; \(advice)")
    }
    let guides = configuration.guides.enumerated().filter { self.guides[$0.offset].isEmpty }.map { _, guide in
      Diagnostic(
        .missingPath, file: file, line: guide.line,
        message: "no Markdown file matches the guide \"\(guide.glob.pattern)\"; \(advice)")
    }
    let includes = configuration.include.enumerated().filter {
      !$1.pattern.hasPrefix("!") && filesInScope[.include($0)] == nil
    }.map {
      Diagnostic(.missingPath, file: file, message: "no file matches \"\($1.pattern)\" under \"include\"; \(advice)")
    }
    let modules = configuration.modules.filter { filesInScope[.module($0.key)] == nil }.map {
      Diagnostic(.missingPath, file: file, message: "the module \"\($1)\" has no file in \"\($0)\"; \(advice)")
    }
    return stories + guides + includes + modules
  }
}

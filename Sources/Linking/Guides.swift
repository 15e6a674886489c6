import Catalog
import Configuration
import Extraction
import PlainText

/// The parts of a catalog that come from the configuration.
extension FactIndex {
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
    return stories + guides
  }
}

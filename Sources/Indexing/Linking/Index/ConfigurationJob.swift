import Catalog

/// Gathers the guides that the configuration names, and finds its paths that lead nowhere.
struct ConfigurationJob {
  private let guides: [Guide]
  private let missingPaths: [Diagnostic]

  init(index: FactIndex) {
    guides = index.configuredGuides
    missingPaths = index.missingPaths
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs) -> Job.Fate {
    draft.catalog.guides = guides
    stageOutputs.serveImages(in: guides.map(\.document), for: .configuration)
    draft.report(inConfiguration: missingPaths, foundBy: .configuration)
    return .keep
  }
}

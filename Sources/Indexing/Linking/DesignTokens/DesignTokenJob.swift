import Catalog
import Containers
import Extraction
import Paths

/// Works out the design tokens of one source file, colour set or image set.
struct DesignTokenJob {
  private let path: RepoPath
  /// This is nil when the file no longer has anything that could be a token.
  private let tokens: [DesignToken]?

  static func schedule(for change: FileChange, in ledger: Ledger) {
    if change.involves({ $0.mayHoldDesignTokens(at: change.path) }) {
      ledger.schedule(.evaluateDesignTokens(change.path))
    }
  }

  init(_ path: RepoPath, index: FactIndex) {
    self.path = path
    guard let facts = index.facts[path], facts.mayHoldDesignTokens(at: path) else {
      tokens = nil
      return
    }
    if let asset = facts.asset {
      tokens = index.designToken(of: asset.content, at: path).map { [$0] } ?? []
    } else {
      tokens = facts.source.map(index.designTokens(in:))
    }
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs, uses: inout DesignTokenUses) -> Job.Fate {
    let found = tokens ?? []
    uses.replace(draft.catalog.designTokens[path] ?? [], with: found)
    if draft.catalog.designTokens[path] != found.nonEmpty { draft.catalog.designTokens[path] = found.nonEmpty }
    stageOutputs.illustrations.replaceKeys(of: .evaluateDesignTokens(path), with: Set(found.flatMap(\.imageFiles)))
    draft.work.filesEvaluated += 1
    return tokens == nil ? .forget : .keep
  }
}

extension FileFacts {
  fileprivate func mayHoldDesignTokens(at path: RepoPath) -> Bool {
    if let source { return !source.designTokens.candidates.isEmpty }
    return asset != nil && ["colorset", "imageset"].contains(path.parent.fileExtension) && !path.isInTestFolder
  }
}

extension DesignToken {
  /// The images that the token's page shows.
  fileprivate var imageFiles: [RepoPath] {
    guard case .image(let image) = value else { return [] }
    return ([image.shown] + image.alternatives).flatMap { [$0.light, $0.dark] }.compactMap { $0?.path }
  }
}

import Catalog
import Containers
import Extraction
import Paths
import SwiftProgram

/// Works out the design tokens of one source file, colour set or image set.
struct DesignTokenJob {
  private enum Finding {
    case tokens([DesignToken])
    /// The file no longer has anything that could be a token.
    case nothing
    case cancelled
  }

  let path: RepoPath
  private let finding: Finding

  static func schedule(for change: FileChange, in ledger: Ledger) {
    if change.involves({ $0.mayHoldDesignTokens(at: change.path) }) {
      ledger.schedule(.evaluateDesignTokens(change.path))
    }
  }

  init(_ path: RepoPath, index: FactIndex, unless cancellation: Cancellation) {
    guard let facts = index.facts[path], facts.mayHoldDesignTokens(at: path) else {
      self.init(path, .nothing)
      return
    }
    if let asset = facts.asset {
      self.init(path, .tokens(index.designToken(of: asset.content, at: path).map { [$0] } ?? []))
    } else {
      self.init(source: path, facts: index, unless: cancellation)
    }
  }

  init(source path: RepoPath, facts: some ProgramFacts, unless cancellation: Cancellation) {
    let tokens = facts.sources[path].flatMap { facts.designTokens(in: $0, unless: cancellation) }
    self.init(path, tokens.map(Finding.tokens) ?? .cancelled)
  }

  private init(_ path: RepoPath, _ finding: Finding) {
    self.path = path
    self.finding = finding
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs, uses: inout DesignTokenUses) -> Job.Fate {
    switch finding {
    case .cancelled: return .postpone
    case .nothing:
      write([], to: &draft, stageOutputs: stageOutputs, uses: &uses)
      return .forget
    case .tokens(let found):
      write(found, to: &draft, stageOutputs: stageOutputs, uses: &uses)
      return .keep
    }
  }

  private func write(
    _ found: [DesignToken], to draft: inout CatalogDraft, stageOutputs: StageOutputs, uses: inout DesignTokenUses
  ) {
    uses.replace(draft.catalog.designTokens[path] ?? [], with: found)
    if draft.catalog.designTokens[path] != found.nonEmpty { draft.catalog.designTokens[path] = found.nonEmpty }
    stageOutputs.illustrations.replaceKeys(of: .evaluateDesignTokens(path), with: Set(found.flatMap(\.imageFiles)))
    draft.work.filesEvaluated += 1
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

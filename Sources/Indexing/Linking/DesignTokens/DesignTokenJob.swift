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
    if change.involves({ $0.source?.designTokens.candidates.isEmpty == false }) {
      ledger.schedule(.interpretDesignTokens(change.path))
    }
    if change.involves({ $0.asset != nil }), holdsToken(asset: change.path) {
      ledger.schedule(.readDesignToken(asset: change.path))
    }
  }

  init(asset path: RepoPath, index: FactIndex) {
    self.path = path
    guard let asset = index.facts[path]?.asset else {
      finding = .nothing
      return
    }
    finding = .tokens(index.designToken(of: asset.content, at: path).map { [$0] } ?? [])
  }

  init(source path: RepoPath, facts: some ProgramFacts, unless cancellation: Cancellation) {
    self.path = path
    guard let source = facts.sources[path], !source.designTokens.candidates.isEmpty else {
      finding = .nothing
      return
    }
    finding = facts.designTokens(in: source, unless: cancellation).map(Finding.tokens) ?? .cancelled
  }

  func write(to draft: inout CatalogDraft, stageOutputs: StageOutputs) -> Job.Fate {
    if case .cancelled = finding { return .postpone }
    write(to: &draft.catalog)
    stageOutputs.illustrations.replaceKeys(of: .readDesignToken(asset: path), with: Set(tokens.flatMap(\.imageFiles)))
    draft.work.filesEvaluated += 1
    return if case .nothing = finding { .forget } else { .keep }
  }

  func write(to catalog: inout Catalog) {
    if catalog.designTokens[path] != tokens.nonEmpty { catalog.designTokens[path] = tokens.nonEmpty }
  }

  private var tokens: [DesignToken] { if case .tokens(let tokens) = finding { tokens } else { [] } }

  private static func holdsToken(asset contents: RepoPath) -> Bool {
    ["colorset", "imageset"].contains(contents.parent.fileExtension) && !contents.isInTestFolder
  }
}

extension DesignToken {
  /// The images that the token's page shows.
  fileprivate var imageFiles: [RepoPath] {
    guard case .image(let image) = value else { return [] }
    return ([image.shown] + image.alternatives).flatMap { [$0.light, $0.dark] }.compactMap { $0?.path }
  }
}

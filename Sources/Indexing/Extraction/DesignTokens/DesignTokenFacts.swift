import Catalog
import Containers
import Paths
import SwiftOutline

/// The design tokens that a source file may declare, and the places where it may use one. A test has neither.
package struct DesignTokenFacts: Sendable {
  package let candidates: [DesignTokenCandidate]
  package let mentions: [DesignTokenMention]

  init(_ file: SwiftFile) {
    guard !file.isTest else {
      candidates = []
      mentions = []
      return
    }
    candidates = DesignTokenCandidate.all(in: file)
    let written = DesignTokenMention.all(
      in: file.tokens, declarations: file.importsUIFramework ? file.declarations : nil)
    mentions =
      (written + DesignTokenMention.unqualified(of: candidates, in: file) + DeclaredNames(file).mentions)
      .compacted
  }

  /// Objective-C is not evaluated, so it can use tokens but not declare them.
  init(objectiveC tokens: SourceTokens, at path: RepoPath) {
    candidates = []
    mentions =
      path.isInTestFolder
      ? [] : DesignTokenMention.all(inObjectiveC: tokens).compacted
  }
}

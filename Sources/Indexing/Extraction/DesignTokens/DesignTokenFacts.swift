import Catalog
import Containers
import Paths
import SwiftOutline

/// The design tokens that a source file may declare. A test has none.
package struct DesignTokenFacts: Sendable {
  package let candidates: [DesignTokenCandidate]
  /// The text of Objective-C is not kept, so its mentions are found at once. Those of Swift are found on demand.
  let objectiveCMentions: [DesignTokenMention]?

  init(_ file: SwiftFile) {
    candidates = file.isTest ? [] : DesignTokenCandidate.all(in: file)
    objectiveCMentions = nil
  }

  /// Objective-C is not evaluated, so it can use tokens but not declare them.
  init(objectiveC tokens: SourceTokens) {
    candidates = []
    objectiveCMentions = DesignTokenMention.all(inObjectiveC: tokens).compacted
  }
}

extension SourceFacts {
  var designTokenMentions: [DesignTokenMention] {
    if let known = designTokens.objectiveCMentions { return known }
    let file = outlinedAgain()
    let written = DesignTokenMention.all(in: file.tokens, declarations: file.declarations)
    let bare = DesignTokenMention.unqualified(of: designTokens.candidates, in: file)
    return (written + bare + DeclaredNames(file).mentions).compacted
  }
}

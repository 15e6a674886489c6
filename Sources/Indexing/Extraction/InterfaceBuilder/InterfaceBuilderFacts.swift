import Containers
import InterfaceBuilder
import Paths
import SwiftOutline

/// What a source file offers to storyboards and xibs, and what it asks of them.
package struct InterfaceBuilderFacts: Sendable {
  /// A test's classes count too, since a test target may have xibs of its own.
  package let classes: [ClassFacts]
  package let identifiers: IdentifierFacts

  init(_ file: SwiftFile) {
    classes = ClassFacts.all(in: file).compacted
    identifiers = file.isTest ? IdentifierFacts() : IdentifierFacts(file.tokens)
  }

  init(objectiveC tokens: SourceTokens, at path: RepoPath) {
    classes = ClassFacts.all(inObjectiveC: tokens)
    identifiers = path.isInTestFolder ? IdentifierFacts() : IdentifierFacts(tokens)
  }
}

extension FileFacts {
  package var interfaceBuilderFile: InterfaceBuilderFile? {
    if case .interfaceBuilder(let file) = self { file } else { nil }
  }
}

import Paths

/// How another file of the same module makes a story's view.
package struct Recipe: Sendable {
  package enum Form: Equatable, Sendable {
    /// An expression that calls a `story_` function.
    case function(String)
    /// An expression that reads a provider's `previews`.
    case provider(String)
    /// Statements that have no name to call them by.
    case copy(String)
  }

  package struct Import: Hashable, Sendable {
    /// Such as `import struct Shop.Order`.
    package let statement: String
    package let conditions: [String]

    package init(statement: String, conditions: [String]) {
      self.statement = statement
      self.conditions = conditions
    }
  }

  package var form: Form
  /// The declarations that were marked `@Previewable`, without that mark.
  package var state: [String] = []
  /// The type whose members a copy may name with nothing before them.
  package var host: String?
  /// Expressions, from `.fixedLayout`.
  package var size: (width: String, height: String)?
  /// Of `#if`. All must hold, and each can stand beside `&&`.
  package var conditions: [String] = []
  /// Such as `iOS 17`, one for each platform.
  package var availability: [String] = []
  /// Its file's.
  package var imports: [Import] = []

  package init(_ form: Form) { self.form = form }
}

/// Why a story has no recipe.
package struct Obstacle: Error, Equatable, Sendable {
  package enum Kind: String, Sendable, CaseIterable {
    case privateName = "private"
    case widget = "widgets"
    case otherLibrary = "other libraries"
    case otherPlatform = "other platforms"
    case noModule = "no module"
    case other = "other causes"
  }

  package let kind: Kind
  /// The cause and the way out, to follow the story's name.
  package let clause: String

  package init(_ kind: Kind, _ clause: String) {
    self.kind = kind
    self.clause = clause
  }
}

/// A story, as generated code reaches it.
package struct GeneratedStory: Sendable {
  package struct Module: Hashable, Sendable {
    /// What `import` takes.
    package let name: String
    /// Where its sources and its tests are, or by convention would be.
    package let folder: RepoPath
    package let testFolder: RepoPath
    /// False when its package is seen to have no tests of it.
    package let mayHaveTests: Bool

    package init(name: String, folder: RepoPath, testFolder: RepoPath, mayHaveTests: Bool) {
      self.name = name
      self.folder = folder
      self.testFolder = testFolder
      self.mayHaveTests = mayHaveTests
    }

    package var testClass: String { name + GeneratedFile.testClassEnding }
  }

  package let module: Module
  /// The generated test's function, which its images are named after.
  package let testName: String
  package let recipe: Recipe

  package init(module: Module, testName: String, recipe: Recipe) {
    self.module = module
    self.testName = testName
    self.recipe = recipe
  }
}

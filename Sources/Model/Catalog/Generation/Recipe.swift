import Paths

/// A recipe says how generated code, in another file of the same module, makes a story's view.
///
/// For a `PreviewProvider` it is an expression such as `Card_Previews.previews`. A `#Preview` has no name to call it
/// by, so its recipe is a copy of its body, with the imports and conditions that the body needs.
package struct Recipe: Sendable {
  /// The code that makes the view.
  package enum Form: Equatable, Sendable {
    /// An expression that calls a `story_` function.
    case function(String)
    /// An expression that reads a provider's `previews`.
    case provider(String)
    /// Statements that have no name to call them by.
    case copy(String)
  }

  /// One `import` of the story's file.
  package struct Import: Hashable, Sendable {
    /// The whole statement, such as `import struct Shop.Order`.
    package let statement: String
    /// The conditions of each `#if` around the statement.
    package let conditions: [String]

    package init(statement: String, conditions: [String]) {
      self.statement = statement
      self.conditions = conditions
    }
  }

  package var form: Form
  /// The declarations that were marked `@Previewable`, without that mark.
  package var state: [String] = []
  /// The type around the story, whose members the copied code may use unqualified.
  package var host: String?
  /// The expressions that the story passes to `.fixedLayout`.
  package var size: (width: String, height: String)?
  /// The conditions of each `#if` around the story. All must hold, and each is safe to join with `&&`.
  package var conditions: [String] = []
  /// The version that the story needs on each platform, such as `iOS 17`.
  package var availability: [String] = []
  /// The imports of the story's file.
  package var imports: [Import] = []

  package init(_ form: Form) { self.form = form }
}

/// Why a story has no recipe, and so is left out of generated code: for example, it uses a private type.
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
  /// The cause and the way out, worded to follow the story's name.
  package let clause: String

  package init(_ kind: Kind, _ clause: String) {
    self.kind = kind
    self.clause = clause
  }
}

/// A story as generated code sees it: its module, the name of its test, and its recipe.
package struct GeneratedStory: Sendable {
  /// The module that a story is compiled in.
  package struct Module: Hashable, Sendable {
    /// The name that `import` takes.
    package let name: String
    /// The folders where the module's sources and its tests are, or by convention would be.
    package let folder: RepoPath
    package let testFolder: RepoPath
    /// This is false when the module's package is seen to have no tests for it.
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
  /// The name of the generated test function, which the story's images are named after.
  package let testName: String
  package let recipe: Recipe

  package init(module: Module, testName: String, recipe: Recipe) {
    self.module = module
    self.testName = testName
    self.recipe = recipe
  }
}

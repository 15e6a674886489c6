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

  /// A declaration that goes into the generated file for the story's sake, such as the copy of a private helper.
  package struct Helper: Hashable, Sendable {
    package let code: String
    package let conditions: [String]
    /// For a member that is added to a type, the name that no other file's helper may have, such as `Card.sample`.
    package let member: String?

    package init(code: String, conditions: [String] = [], member: String? = nil) {
      self.code = code
      self.conditions = conditions
      self.member = member
    }
  }

  /// What a `#Preview` of a widget says. The code of the recipe then makes the widget, and not yet a view.
  package struct Widget: Sendable {
    package let type: String
    /// Its family, such as `systemSmall`.
    package let family: String
    /// The statements of the timeline before its first entry, and that entry.
    package let setUp: [String]
    package let entry: String

    package init(type: String, family: String, setUp: [String], entry: String) {
      self.type = type
      self.family = family
      self.setUp = setUp
      self.entry = entry
    }
  }

  package var form: Form
  package var helpers: [Helper] = []
  package var widget: Widget?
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

/// Why a story has no recipe, and so is left out of generated code: for example, it sets a private variable.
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
  /// A target for both iOS and another system counts as one for iOS.
  package enum Platform: Sendable {
    case iOS, watchOS, macOS
  }

  /// The module that a story is compiled in.
  package struct Module: Hashable, Sendable {
    /// The name that `import` takes.
    package let name: String
    /// The folders where the module's sources and its tests are, or by convention would be.
    package let folder: RepoPath
    package let testFolder: RepoPath
    /// This is false when the module's package is seen to have no tests for it.
    package let mayHaveTests: Bool
    package var platform = Platform.iOS
    /// No target can import an app extension.
    package var isAppExtension = false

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

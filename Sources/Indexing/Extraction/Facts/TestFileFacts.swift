import PlainText
import SwiftOutline
import SwiftProgram

/// What linking needs of a test file to find the tests behind an image, and to run them.
package struct TestFileFacts: Sendable {
  /// The functions that it passes a string literal to, and so may name an image through.
  package private(set) var namingCalls: Set<String> = []
  /// Whether it has a name with `Preview` in it, and so may replay a provider's stories.
  package private(set) var mentionsPreviews = false
  /// Whether it has such a word as `snapshot`, and so may record images.
  package private(set) var mentionsSnapshots = false
  /// Its helpers that other test files can name with no type before them.
  package private(set) var globals: [String] = []
  /// The last name of each type that it extends.
  package private(set) var extendedTypes: [String] = []

  /// The facts of a file that is no test.
  init() {}

  init(_ file: SwiftFile) {
    let bytes = file.tokens.text.bytes
    namingCalls = file.tokens.callsGivenAString
    mentionsPreviews = bytes.contains(text: "Preview")
    // The first letters are left off, so that either case matches.
    mentionsSnapshots = bytes.contains(text: "napshot") || bytes.contains(text: "creenshot")
    globals = file.globals
    let extensions = file.declarations.lazy.filter { $0.kind == .extension }
    extendedTypes = extensions.map { SourceFile.lastName(ofExtended: $0.name) }
  }
}

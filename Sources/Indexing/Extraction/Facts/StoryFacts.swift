import Catalog
import PlainText

/// A story as its file tells it, before it has a component, an id or images.
package struct StoryFacts: Sendable {
  /// The dialect that a story is written in, with what its snapshot libraries build an image's name from.
  package enum Origin: Hashable, Sendable {
    /// A NativeBook story. `set` is the type that holds it.
    case nativeBook(set: String)
    /// A `#Preview`. `index` counts the file's macros that Prefire records, and is nil for one that Prefire skips. From
    /// 2.4 to 5.6, Prefire also skips a macro that is indented or has one line, and `oldIndex` is the count without those.
    case macro(index: Int?, oldIndex: Int?)
    /// The whole or a part of a `PreviewProvider`.
    case provider(type: String)
    /// A playbook-ios scenario.
    case scenario(category: String)
    /// A story of a catalog library that records no images.
    case book
    /// A test function. `selector` is its name with its labels, as in `card(_:named:)`.
    case test(suite: String?, selector: String)
    /// A `@SnapshotTest` function. `imageName` is its display name, else its suite's, else the function's name.
    case snapshotTest(suite: String?, selector: String, imageName: String)
    /// A Quick example. `path` holds the text of each group around it, then its own. A shared example's path starts
    /// with the name that it is shared under.
    case example(suite: String?, path: [String], isShared: Bool)
  }

  /// The component that the dialect itself names, as `BookPage(title: "Card")` does. Without one, linking works out
  /// the component from the story's code.
  package struct Home: Hashable, Sendable {
    package var name: String
    package var group: [String]?
  }

  /// This stands in a Quick example's text for what is computed: `"has \(count) rows"` gives `has … rows`.
  package static let gap = "…"

  package var origin: Origin
  /// The name as it is written, or nil when the author gave none.
  package var name: String?
  /// The written start of each computed display name: `.previewDisplayName("Size \(size)")` gives `Size`.
  package var displayNamePrefixes: [String] = []
  /// What the source calls the story's declaration, such as `testEmpty`, `Card_Previews` or `#Preview`.
  package var declaration: String
  package var line: Int
  package var doc: DocComment
  package var home: Home?
  /// Whether it is a `#Preview` with `arguments:`, which shows its code once for each.
  package var takesArguments = false
  /// Xcode names a Swift Testing function with its parentheses, and an XCTest method without.
  var isSwiftTesting = false
  /// The byte ranges of the story's code, which are shown one after the other.
  var code: [Range<Int>]
  /// The bytes of a macro up to its trailing closure, which hold arguments such as its traits or widget family.
  var settings: [Range<Int>] = []

  init(
    _ origin: Origin, name: String?, declaration: String, line: Int, code: [Range<Int>], doc: DocComment,
    home: Home? = nil
  ) {
    self.origin = origin
    self.name = name
    self.declaration = declaration
    self.line = line
    self.code = code
    self.doc = doc
    self.home = home
  }

  package var kind: Story.Kind {
    switch origin {
    case .nativeBook, .scenario, .book: .story
    case .macro: .preview
    case .provider: .provider
    case .test, .snapshotTest, .example: .test
    }
  }

  /// Whether it is a test function whose name needs its backticks, as one with spaces does.
  package var hasRawIdentifier: Bool {
    isSwiftTesting && !declaration.unicodeScalars.allSatisfy { $0.fitsIdentifier || $0 == "_" }
  }

  package var isQuickExample: Bool { if case .example = origin { true } else { false } }

  /// Returns the test's name as Xcode writes it, such as `CardTests/testEmpty`. A Quick example has no function, so its
  /// class stands for it.
  ///
  /// - Parameter subclass: The class that runs the test, if that is not the one which declares it.
  package func testName(runBy subclass: String?) -> String? {
    let type = (subclass ?? suite)?.replacing(".", with: "/")
    switch origin {
    case .test(_, let selector), .snapshotTest(_, let selector, _):
      return (type.map { $0 + "/" } ?? "") + (isSwiftTesting ? selector : declaration)
    case .example: return type
    default: return nil
    }
  }

  /// Returns the other stories of the same origin, such as the other parts of one provider.
  func siblings(among stories: [StoryFacts]) -> [StoryFacts] {
    stories.filter { $0.origin == origin && $0.code != code }
  }

  /// The type that holds a test.
  package var suite: String? {
    switch origin {
    case .test(let suite, _), .snapshotTest(let suite, _, _), .example(let suite, _, _): suite
    default: nil
    }
  }
}

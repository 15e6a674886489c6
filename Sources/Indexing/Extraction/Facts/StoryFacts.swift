import Catalog

/// A story as its file tells it, before it has a component, an id or images.
package struct StoryFacts: Sendable {
  /// The dialect, with what its snapshot libraries build an image's name from.
  package enum Origin: Hashable, Sendable {
    case nativeBook(set: String)
    /// `index` counts the file's macros that Prefire records; nil for one that it skips.
    case macro(index: Int?)
    case provider(type: String)
    case scenario(category: String)
    case book
    /// `selector` is the function's name with its labels, as in `card(_:named:)`.
    case test(suite: String?, selector: String)
    /// `path` ends with the example's own text. A shared example's starts with the name that it is shared under.
    case example(suite: String?, path: [String], isShared: Bool)
  }

  /// The component that the dialect itself names.
  package struct Home: Hashable, Sendable {
    package var name: String
    package var group: [String]?
  }

  /// Stands in an example's text for what is computed.
  package static let gap = "…"

  package var origin: Origin
  /// As written; nil when the author gave none.
  package var name: String?
  /// What precedes the first interpolation in each of its computed display names.
  package var nameStarts: [String] = []
  package var declaration: String
  package var line: Int
  package var doc: DocComment
  package var home: Home?
  /// Xcode names such a test with its parentheses, and an XCTest method without.
  var isSwiftTesting = false
  /// Byte ranges, shown one after the other.
  var code: [Range<Int>]
  /// The bytes of a macro's arguments, such as its widget family.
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
    case .test, .example: .test
    }
  }

  /// As Xcode names it. A Quick example has no function, so its class stands for it. `heir` is a subclass that runs it.
  package func testName(runBy heir: String?) -> String? {
    let type = (heir ?? suite)?.replacing(".", with: "/")
    switch origin {
    case .test(_, let selector):
      return (type.map { $0 + "/" } ?? "") + (isSwiftTesting ? selector : declaration)
    case .example: return type
    default: return nil
    }
  }

  /// The type that holds a test.
  package var suite: String? {
    switch origin {
    case .test(let suite, _), .example(let suite, _, _): suite
    default: nil
    }
  }
}

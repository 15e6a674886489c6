import Catalog
import Extraction
import Hashing
import Paths

/// A row of the index that holds one name which a naming scheme expects in a story's images.
struct StoryName: Equatable {
  /// A name is filed under its scheme, its scope and its first two words. An image looks up its own first word, and its
  /// first two, and so meets few names that do not fit.
  struct Key: TableKey {
    static let mostWords = 2

    private let hash: UInt64

    init(scheme: any NamingScheme.Type, scope: String, words: ArraySlice<String>) {
      var hash = StableHash(scope)
      hash.add(UInt64(UInt(bitPattern: ObjectIdentifier(scheme))))
      for word in words { hash.add(word) }
      self.hash = hash.value
    }

    func add(to hash: inout StableHash) { hash.add(self.hash) }
  }

  let text: String
  /// The story's position in its file.
  let story: Int
  /// The test's suite, or the provider's type.
  let owner: String?
  /// Whether the name leaves out a display name that the story would have added.
  let isUnnamed: Bool

  static func rows(for source: SourceFacts, in index: FactIndex) -> [(Key, StoryName)] {
    source.stories.enumerated().flatMap { position, story in
      namingSchemes.flatMap { scheme in
        scheme.names(of: story, in: source.path, index: index).compactMap { name -> (Key, StoryName)? in
          let words = NameWords(name.text).all
          guard !words.isEmpty else { return nil }
          let owner = story.kind == .provider ? story.declaration : story.suite
          let row = StoryName(text: name.text, story: position, owner: owner, isUnnamed: story.name == nil)
          return (Key(scheme: scheme, scope: name.scope, words: words.prefix(Key.mostWords)), row)
        }
      }
    }
  }
}

/// A story's name, found in an image's.
struct NameMatch {
  var story: StoryRef
  let name: StoryName
  /// The image's words that it covers.
  let span: Range<Int>
  /// Whether case and underscores agree too.
  let isExact: Bool
}

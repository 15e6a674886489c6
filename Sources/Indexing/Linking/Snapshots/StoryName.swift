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

  init(_ text: String, of facts: StoryFacts, at position: Int) {
    self.text = text
    story = position
    owner = facts.kind == .provider ? facts.declaration : facts.suite
    isUnnamed = facts.name == nil
  }

  static func rows(for source: SourceFacts, in index: FactIndex) -> [(Key, StoryName)] {
    source.stories.enumerated().flatMap { position, story in
      namingSchemes.flatMap { scheme in
        scheme.names(of: story, in: source.path, index: index).compactMap { name -> (Key, StoryName)? in
          let words = NameWords(name.text).all
          guard !words.isEmpty else { return nil }
          let row = StoryName(name.text, of: story, at: position)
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

extension NameMatch {
  /// Finds the names whose words stand in `words` from `start` on. More words may follow a name.
  ///
  /// - Parameter candidates: Gives the names that are filed under one word or two, each with its file.
  static func all(
    in words: NameWords, from start: Int, among candidates: (ArraySlice<String>) -> [(file: RepoPath, name: StoryName)]
  ) -> [NameMatch] {
    let rest = words.all.dropFirst(start)
    let lengths = (1...StoryName.Key.mostWords).filter { $0 <= rest.count }
    return lengths.flatMap { candidates(rest.prefix($0)) }.compactMap { file, name in
      let own = NameWords(name.text)
      guard rest.starts(with: own.all) else { return nil }
      return NameMatch(
        story: StoryRef(file: file, index: name.story), name: name, span: start..<start + own.count,
        isExact: words.spell(own, from: start))
    }
  }
}

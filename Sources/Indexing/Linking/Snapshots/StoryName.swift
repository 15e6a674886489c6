import Catalog
import Extraction
import Hashing
import Paths

/// A story in its file.
struct StoryRef: QuickHashable, TableKey, Comparable {
  /// The test class or spec that runs a test which it inherits or shares. A class, since few stories have one.
  final class Host: Equatable {
    let file: RepoPath
    let suite: String?

    init(file: RepoPath, suite: String?) {
      self.file = file
      self.suite = suite
    }

    static func == (left: Host, right: Host) -> Bool { left.file == right.file && left.suite == right.suite }
  }

  let file: RepoPath
  let index: Int
  var host: Host?

  var quickHash: UInt64 { digest.value }

  func add(to hash: inout StableHash) {
    hash.add(file.quickHash &+ UInt64(index))
    host?.file.add(to: &hash)
    host?.suite.add(to: &hash)
  }

  /// For the stories that one file runs: its own, then those of each heir.
  static func < (left: StoryRef, right: StoryRef) -> Bool {
    (left.host == nil ? 0 : 1, left.host?.suite ?? "", left.file, left.index)
      < (right.host == nil ? 0 : 1, right.host?.suite ?? "", right.file, right.index)
  }
}

/// What a naming scheme expects a story's images to be called.
struct StoryName: Equatable {
  /// An image looks up its first word, and its first two, and so meets few names that do not fit.
  struct Key: TableKey {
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
  let story: Int
  /// The test's suite, or the provider's type.
  let owner: String?
  /// Whether the name leaves out a display name that the story would have added.
  let isUnnamed: Bool

  static func rows(for source: SourceFacts, in index: FactIndex) -> [(Key, StoryName)] {
    source.stories.enumerated().flatMap { position, story in
      namingSchemes.flatMap { scheme in
        scheme.names(of: story, in: source.path, index: index).compactMap { scope, text -> (Key, StoryName)? in
          let words = NameWords(text).all
          guard !words.isEmpty else { return nil }
          let owner = story.kind == .provider ? story.declaration : story.suite
          let name = StoryName(text: text, story: position, owner: owner, isUnnamed: story.name == nil)
          return (Key(scheme: scheme, scope: scope, words: words.prefix(2)), name)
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

import Catalog
import Extraction
import Paths
import PlainText

/// The schemes, most certain first: the first that finds a story for an image decides.
/// A new scheme is one file in `Schemes` and one line here.
let namingSchemes: [any NamingScheme.Type] = [
  GeneratedTestNames.self,
  MappedFolderNames.self,
  ConfiguredPatternNames.self,
  SnapshotPreviewsNames.self,
  NativeBookNames.self,
  TestFunctionNames.self,
  QuickNames.self,
  PrefireNames.self,
  ProviderNames.self,
  TestLiteralNames.self,
  PlaybookNames.self,
]

/// How one snapshot library names its images.
protocol NamingScheme: SendableMetatype {
  /// What a story's images start with, each name in a scope of the scheme's own choosing.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [(scope: String, name: String)]

  /// The stories that the image may show. Empty says that it is a snapshot all the same; nil says nothing.
  static func claims(on image: ImageName, index: FactIndex) -> [Claim]?

  /// Whether an image that it knows for a snapshot, and finds no story for, is kept from the later schemes.
  static var hasLastWord: Bool { get }
}

extension NamingScheme {
  static var hasLastWord: Bool { false }

  /// The names in a scope whose words stand in `words` from `start` on.
  static func matches(in scope: String = "", of words: NameWords, from start: Int = 0, index: FactIndex) -> [NameMatch]
  {
    let rest = words.all.dropFirst(start)
    return [1, 2].filter { $0 <= rest.count }.flatMap { length in
      index.storyNames[StoryName.Key(scheme: self, scope: scope, words: rest.prefix(length))]
    }
    .compactMap { entry in
      let name = NameWords(entry.row.text)
      guard rest.starts(with: name.all) else { return nil }
      return NameMatch(
        story: StoryRef(file: entry.owner, index: entry.row.story), name: entry.row, span: start..<start + name.count,
        isExact: words.spell(name, from: start))
    }
  }
}

/// A scheme's word that an image shows a story.
struct Claim {
  var story: StoryRef
  /// What is left of the name, in pieces.
  var variant: [String]
  var reason: String
  /// Between claims the stronger wins, then the exactly spelled, then the nearer.
  var strength = 0
  var isExact = true
}

extension Claim {
  /// A longer match is stronger.
  init(_ match: NameMatch, variant: [String], reason: String) {
    self.init(story: match.story, variant: variant, reason: reason, strength: match.span.count, isExact: match.isExact)
  }
}

extension NameWords {
  /// Where the variant starts in a name that nothing claims: after its first dot, or at its first setting.
  var endOfUnknownName: Int {
    let reader = VariantReader(self)
    return all.indices.dropFirst().first {
      separator(before: $0) == "." && all[$0] != "swift" || reader.startsSureSetting(at: $0)
    } ?? count
  }

  /// Whether a name can end before this word in a library that adds only settings, or anything after a dot.
  ///
  /// Without this, the image of a deleted `Empty state` would pass for a variant of `Empty`.
  func canEndName(before word: Int) -> Bool {
    word >= count || separator(before: word).contains(text: ".") || VariantReader(self).startsSetting(at: word)
  }
}

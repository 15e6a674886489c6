import Catalog
import Extraction
import Paths
import PlainText

/// The naming schemes, most certain first. The first that finds a story for an image decides.
///
/// To add a scheme:
///
/// 1. Write a file in `Schemes` with an enum that conforms to `NamingScheme`, and open it with an example of a story
///    and its image's path. `PlaybookNames.swift` is a short one to copy.
/// 2. In `names`, say what each story's images are called. In `claims`, look those names up in an image's with
///    `matches`, and make a `Claim` of each match. Return nil for an image that is not your library's.
/// 3. Add the scheme to this list, above any looser scheme that would take its images.
/// 4. Add a test to `NamingSchemeTests.swift`, and a row to the table of images in `docs/recognised.md`.
let namingSchemes: [any NamingScheme.Type] = [
  GeneratedTestNames.self,
  MappedFolderNames.self,
  ConfiguredPatternNames.self,
  SnapshotPreviewsNames.self,
  SnapshotMacroNames.self,
  NativeBookNames.self,
  TestFunctionNames.self,
  QuickNames.self,
  PrefireNames.self,
  OldPrefireNames.self,
  ProviderNames.self,
  TestLiteralNames.self,
  PlaybookNames.self,
  SnapshotPreviewsProviderNames.self,
]

/// How one snapshot library names its images.
///
/// A scheme works in two steps, so that an image is never compared with every story. When a source file is read,
/// `names` puts the names of its stories in the index. When an image is linked, `claims` looks its words up there.
protocol NamingScheme: SendableMetatype {
  /// Returns the names under which `matches` will find a story.
  static func names(of story: StoryFacts, in file: RepoPath, index: FactIndex) -> [ScopedName]

  /// Returns the stories that the image may show.
  ///
  /// Nil means that the scheme knows nothing of the image. An empty list means that the image is a snapshot whose
  /// story is missing, so it is reported as an orphan unless a later scheme claims it.
  static func claims(on image: ImageName, index: FactIndex) -> [Claim]?

  /// Whether an empty list of claims keeps the image from the later schemes too.
  static var hasLastWord: Bool { get }
}

/// A name that a scheme expects to find in the names of a story's images.
struct ScopedName {
  /// The scope of the names that need to be unique in the whole repository.
  static let globalScope = ""

  let text: String
  /// Any string that the scheme can also work out from the image's path, such as the test file that its folder is
  /// named after. A name is found only in its own scope, and each scheme has scopes of its own.
  let scope: String

  init(_ text: String, in scope: String = globalScope) {
    self.text = text
    self.scope = scope
  }
}

extension NamingScheme {
  static var hasLastWord: Bool { false }

  /// Finds the scheme's names in a scope whose words stand in `words` from `start` on. More words may follow a name.
  static func matches(
    in scope: String = ScopedName.globalScope, of words: NameWords, from start: Int = 0, index: FactIndex
  ) -> [NameMatch] {
    NameMatch.all(in: words, from: start) { first in
      index.storyNames[StoryName.Key(scheme: self, scope: scope, words: first)].map { ($0.owner, $0.row) }
    }
  }
}

/// A scheme's statement that an image shows a story.
///
/// Of several claims the strongest wins, then the exactly spelled one, then the one whose source is nearest.
struct Claim {
  var story: StoryRef
  /// The pieces of the image's path that are not the story's name, such as `["dark-iPhone-16"]`.
  var variant: [String]
  /// The sentence with which the site says why the image was linked.
  var reason: String
  var strength = 0
  /// Whether the names agree in case and underscores too.
  var isExact = true
  /// Whether a run of the tests should confirm it.
  var isDoubtful = false
}

extension Claim {
  /// Claims an image for a matched story. The more words the match covers, the stronger it is.
  init(_ match: NameMatch, variant: [String], reason: String) {
    self.init(story: match.story, variant: variant, reason: reason, strength: match.span.count, isExact: match.isExact)
  }
}

extension NameWords {
  /// Where the variant starts in a name that nothing claims: after its first dot, or at its first setting.
  var endOfUnknownName: Int {
    let reader = VariantReader(self)
    let start = all.indices.dropFirst().first { word in
      // The dot of `Card.swift` is part of the name.
      let followsDot = separator(before: word) == "." && all[word] != "swift"
      return followsDot || reader.startsSureSetting(at: word)
    }
    return start ?? count
  }

  /// Returns the rest of the name without the `.1` that swift-snapshot-testing adds to a function's first image.
  func textWithoutFirstCounter(from word: Int) -> String {
    let hasFirstCounter = all.last == "1" && separator(before: count - 1).ends(with: ".")
    let end = hasFirstCounter ? count - 1 : count
    return text(min(word, end)..<end)
  }

  /// Whether a name can end before this word in a library that adds only settings, or anything after a dot.
  ///
  /// Without this, the image of a deleted `Empty state` would pass for a variant of `Empty`.
  func canEndName(before word: Int) -> Bool {
    word >= count || separator(before: word).contains(text: ".") || VariantReader(self).startsSetting(at: word)
  }
}

import Hashing
import Paths
import PlainText

/// A design token is a named colour, font, distance or image. It is a constant in Swift, such as
/// `static let brand = Color(red: 1, green: 0, blue: 0)`, or a set in an asset catalog.
package struct DesignToken: Hashable, Sendable {
  package enum Kind: String, Sendable, CaseIterable {
    case color, font, spacing, radius, image
  }

  /// What a design token was worked out to be.
  package enum Value: Hashable, Sendable {
    /// A chain lists the names that the colour goes through in one appearance, the nearest first. If `accent` is set to
    /// `brand`, and `brand` to `red500`, the chain of `accent` is `brand` and then `red500`.
    case colour(AdaptiveColour, lightChain: [String], darkChain: [String])
    case font(Font)
    /// A spacing or a radius, in points.
    case length(Double)
    case image(Image)
    /// The value could not be worked out, and the clause says why.
    case unknown(String)
  }

  /// A font as it is at the default text size.
  package struct Font: Hashable, Sendable {
    package var size: Double
    /// The weight as in CSS, from 100 to 900. It is nil for a named font, whose name includes its weight.
    package var weight: Int?
    package var isItalic = false
    /// The font's name, or nil for the system font.
    package var name: String?
    /// The system font's design: `rounded`, `serif` or `monospaced`.
    package var design: String?
    /// The text style that the font scales with, such as `body`.
    package var textStyle: String?
    /// The position of the text size that a `UIFont` has been scaled to. `size` stays that at the default one.
    package var textSize: Int?
    /// Scaling stops at this size.
    package var largestSize: Double?
    /// The repository's own file for a named font.
    package var file: FontFile?

    package init(size: Double, name: String? = nil) {
      self.size = size
      self.name = name
      weight = name == nil ? Self.regularWeight : nil
    }

    private static let regularWeight = 400

    /// The CSS weight for each of SwiftUI's names.
    package static let weights = [
      "ultraLight": 100, "thin": 200, "light": 300, "regular": 400, "medium": 500, "semibold": 600, "bold": 700,
      "heavy": 800, "black": 900,
    ]
  }

  /// An image set of an asset catalog.
  package struct Image: Hashable, Sendable {
    package let shown: SceneResources.Image
    /// The images that a sketch shows in place of `shown` in another language or direction.
    package let alternatives: [SceneResources.Image]
    /// The scales and formats cover all the files that an iPhone uses, including those that a browser cannot show.
    package let scales: [Int]
    package let formats: [String]

    package init(shown: SceneResources.Image, alternatives: [SceneResources.Image], scales: [Int], formats: [String]) {
      self.shown = shown
      self.alternatives = alternatives
      self.scales = scales
      self.formats = formats
    }
  }

  /// Identifies one design token among all that share its name.
  package struct Key: Hashable, Sendable {
    package let file: RepoPath
    package let name: String

    package init(file: RepoPath, name: String) {
      self.file = file
      self.name = name
    }
  }

  /// The qualified name, such as `Color.brand`, or an asset's name.
  package let name: String
  package let kind: Kind
  package let file: RepoPath
  package let line: Int
  package let value: Value
  /// The code that uses the design token: its name, or for an asset something like `Color("Brand")`.
  package var call: String
  /// The type or the theme that holds the design token. It is nil for a global or an asset.
  package var owner: String?
  /// The code after the declaration's `=`, or its getter, on one line.
  package var source: String?
  /// The doc comment as Markdown.
  package var documentation: String?
  /// The constants and colour sets that the value was made from.
  package var ingredients: Set<Key> = []
  /// The ways in which code can name the design token. A global has none, so its uses are not counted.
  package var spellings: [DesignTokenSpelling] = []
  /// Whether it can be reached with no name, as the accent colour is by the system and a case by `allCases`.
  package var needsNoName = false
  /// For an asset, a fingerprint of each colour or file, by the conditions under which it is used.
  package var variants: [String: UInt64] = [:]

  package init(name: String, kind: Kind, file: RepoPath, line: Int, value: Value) {
    self.name = name
    self.kind = kind
    self.file = file
    self.line = line
    self.value = value
    call = name
  }

  package var key: Key { Key(file: file, name: name) }
  package var isAsset: Bool { file.name == "Contents.json" }

  /// The name's slug and a hash of the file and name, so that the id stays when another file gains the same name.
  package var id: String { "\(name.slug)-\(StableHash(file.composed.string + "\n" + name).hex.prefix(6))" }
}

import Hashing
import Paths
import PlainText

/// A design token: a named colour, font, distance or image.
package struct DesignToken: Hashable, Sendable {
  package enum Kind: String, Sendable, CaseIterable {
    case color, font, spacing, radius, image
  }

  package enum Value: Hashable, Sendable {
    /// With, for each appearance, the names that it goes through, the nearest first.
    case colour(AdaptiveColour, lightChain: [String], darkChain: [String])
    case font(Font)
    /// In points.
    case length(Double)
    case image(Image)
    /// With a clause on why.
    case unknown(String)
  }

  /// At the default text size.
  package struct Font: Hashable, Sendable {
    package var size: Double
    /// As in CSS. Nil for a named font, whose name has its weight.
    package var weight: Int?
    package var isItalic = false
    /// Nil for the system's.
    package var name: String?
    /// `rounded`, `serif` or `monospaced`.
    package var design: String?
    /// The one that it scales with.
    package var textStyle: String?
    /// The repository's own file for a named font.
    package var file: FontFile?

    package init(size: Double, name: String? = nil) {
      self.size = size
      self.name = name
      weight = name == nil ? 400 : nil
    }

    /// By SwiftUI's name or UIKit's.
    package init?(textStyle written: String) {
      let style = written == "title1" ? "title" : written == "caption1" ? "caption" : written
      guard let size = Self.styleSizes[style] else { return nil }
      self.size = size
      weight = style == "headline" ? 600 : 400
      textStyle = style
    }

    /// As in CSS, by SwiftUI's names.
    package static let weights = [
      "ultraLight": 100, "thin": 200, "light": 300, "regular": 400, "medium": 500, "semibold": 600, "bold": 700,
      "heavy": 800, "black": 900,
    ]

    private static let styleSizes: [String: Double] = [
      "largeTitle": 34, "title": 28, "title2": 22, "title3": 20, "headline": 17, "body": 17, "callout": 16,
      "subheadline": 15,
      "footnote": 13, "caption": 12, "caption2": 11,
    ]
  }

  package struct Image: Hashable, Sendable {
    package let shown: SceneResources.Image
    /// What a sketch shows in its place in another language or direction.
    package let alternatives: [SceneResources.Image]
    /// Of all the files that an iPhone uses, those that a browser cannot show too.
    package let scales: [Int]
    package let formats: [String]

    package init(shown: SceneResources.Image, alternatives: [SceneResources.Image], scales: [Int], formats: [String]) {
      self.shown = shown
      self.alternatives = alternatives
      self.scales = scales
      self.formats = formats
    }
  }

  /// One token, among all that have its name.
  package struct Key: Hashable, Sendable {
    package let file: RepoPath
    package let name: String

    package init(file: RepoPath, name: String) {
      self.file = file
      self.name = name
    }
  }

  /// `Color.brand`, or an asset's name.
  package let name: String
  package let kind: Kind
  package let file: RepoPath
  package let line: Int
  package let value: Value
  /// What to type: the name, or for an asset `Color("Brand")`.
  package var call: String
  /// The type or the theme that holds it. Nil for a global or an asset.
  package var owner: String?
  /// What follows its `=`, or its getter, on one line.
  package var source: String?
  /// The doc comment as Markdown.
  package var documentation: String?
  /// The constants and colour sets that its value was made from.
  package var ingredients: Set<Key> = []
  /// The ways in which code can name it. None for a global, whose uses are not counted.
  package var spellings: [Spelling] = []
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

  /// The name's slug and a suffix from the file, so that it does not change when a namesake comes.
  package var id: String { "\(name.slug)-\(StableHash(file.composed.string + "\n" + name).hex.prefix(6))" }
}

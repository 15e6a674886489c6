import Containers
import Hashing
import Paths
import XML

/// All that the wireframes of one storyboard or xib take from other files.
package struct SceneResources: Hashable, Sendable {
  /// One table of translations, keyed by `<object id>.<property>`.
  package typealias Strings = Shared<[String: String]>

  /// An image asset, with the file to show in each appearance.
  package struct Image: Hashable, Sendable {
    package struct File: Hashable, Sendable {
      package let path: RepoPath
      package let info: ImageInfo
      /// The number of pixels to a point.
      package let scale: Int

      package init(path: RepoPath, info: ImageInfo, scale: Int) {
        self.path = path
        self.info = info
        self.scale = scale
      }
    }

    /// This is nil when the set has no file that a browser can show, as in a set of PDFs.
    package var light: File?
    package var dark: File?
    /// Whether the image is drawn in the tint colour. It is nil when the asset leaves that to the view.
    package var isTemplate: Bool?

    package init(light: File?, dark: File? = nil, isTemplate: Bool? = nil) {
      self.light = light
      self.dark = dark
      self.isTemplate = isTemplate
    }

    /// A hash that changes with what is drawn, and not with where the files lie.
    package var fingerprint: UInt64 {
      let files = [light, dark].map { $0.map { "\($0.info.fingerprint) \($0.scale)" } ?? "" }
      return StableHash("\(files) \(isTemplate.map(String.init) ?? "")").value
    }
  }

  package var colours: [String: AdaptiveColour] = [:]
  package var images: [String: Image] = [:]
  /// The colours and images that differ from the above in some language, by language and then by name.
  package var localisedColours: [String: [String: AdaptiveColour]] = [:]
  package var localisedImages: [String: [String: Image]] = [:]
  /// The translations by language. The file's own table comes before those of the xibs that it shows.
  package var strings: [String: [Strings]] = [:]
  /// The root view of each custom class that has a xib of its own.
  package var xibs: [String: XMLTree.Element] = [:]
  /// A hash that changes with any of the above, and is the same in every run.
  package var fingerprint = StableHash()

  package init() {}

  package var languages: [String] { strings.keys.sorted() }

  package func colour(named name: String, in language: String?) -> AdaptiveColour? {
    language.flatMap { localisedColours[$0]?[name] } ?? colours[name]
  }

  package func image(named name: String, in language: String?) -> Image? {
    language.flatMap { localisedImages[$0]?[name] } ?? images[name]
  }
}

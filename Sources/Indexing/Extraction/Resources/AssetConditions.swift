import Catalog
import JSON
import Paths
import PlainText

/// When one variant of a colour or an image applies. A condition that is nil holds everywhere.
package struct AssetConditions: Equatable, Sendable {
  private var luminosity: String?
  private var contrast: String?
  package private(set) var locale: String?
  private var idiom: String?
  /// One model of the device, such as the 4-inch iPhone, or Mac Catalyst.
  private var subtype: String?
  private var screenWidth: String?
  private var widthClass: String?
  private var heightClass: String?
  private var direction: String?
  private var gamut: String?
  private var memory: String?
  private var graphics: String?

  /// Reads an entry of `colors` or `images` in a `Contents.json`.
  init(_ entry: JSON) {
    func appearance(_ name: String) -> String? {
      entry["appearances"]?.elements.first { $0["appearance"]?.string == name }?["value"]?.string
    }
    luminosity = appearance("luminosity")
    contrast = appearance("contrast")
    locale = entry["locale"]?.string
    idiom = entry["idiom"]?.string == "universal" ? nil : entry["idiom"]?.string
    subtype = entry["subtype"]?.string
    screenWidth = entry["screen-width"]?.string
    widthClass = entry["width-class"]?.string
    heightClass = entry["height-class"]?.string
    direction = entry["language-direction"]?.string
    gamut = entry["display-gamut"]?.string
    memory = entry["memory"]?.string
    graphics = entry["graphics-feature-set"]?.string
  }

  /// Reads the path of an image outside any catalog, such as `de.lproj/logo@2x~ipad.png`.
  package init(looseImageAt path: RepoPath) {
    idiom = ["iphone", "ipad"].first { path.stem.ends(with: "~" + $0) }
    if path.parent.fileExtension == "lproj", path.parent.stem != "Base" { locale = path.parent.stem }
  }

  /// Tells the variants of one set apart, whatever their order in the file.
  package var key: String {
    let all = [
      luminosity, contrast, locale, idiom, subtype, screenWidth, widthClass, heightClass, direction, gamut, memory,
      graphics,
    ]
    return all.map { $0 ?? "" }.joined(separator: ",")
  }

  /// Ranks how closely the variant suits, one condition after another, so that of two lists the one that sorts later
  /// wins. This gives nil when the variant is never used for these traits.
  ///
  /// - Parameter ownLanguage: The language that the app is developed in.
  package func fit(to traits: AssetTraits, isDark: Bool, ownLanguage: String) -> [Int]? {
    let isPhone = traits.idiom == .iphone
    let ranks = [
      Self.rank(luminosity, wanted: isDark ? "dark" : "light"),
      Self.rank(contrast, wanted: "normal"),
      localeRank(wanted: traits.language ?? ownLanguage, ownLanguage: ownLanguage),
      Self.rank(idiom, wanted: traits.idiom.rawValue),
      modelRank(on: traits.idiom),
      Self.rank(widthClass, wanted: isPhone ? "compact" : "regular"),
      Self.rank(heightClass, wanted: "regular"),
      // An image for one direction alone serves the other too.
      Self.rank(direction, wanted: traits.isRightToLeft ? "right-to-left" : "left-to-right") ?? Rank.lastResort,
      Self.rank(gamut, wanted: "display-P3") ?? Rank.unconditional,
      // These are minimums, and a current device meets them all.
      Self.firstNumber(in: memory),
      Self.firstNumber(in: graphics),
    ]
    return ranks.contains(nil) ? nil : ranks.compactMap(\.self)
  }

  /// How well one condition is met. A condition that rules its variant out has no rank.
  private enum Rank {
    static let lastResort = 0
    static let unconditional = 1
    /// The variant is for the language, such as `de`, where a region was asked for too.
    static let sameLanguage = 2
    static let exact = 3
  }

  private static func rank(_ condition: String?, wanted: String) -> Int? {
    guard let condition else { return Rank.unconditional }
    return condition == wanted ? Rank.exact : nil
  }

  /// Every watch has some size, so there a variant for one size is better than none.
  private func modelRank(on idiom: AssetTraits.Idiom) -> Int? {
    if subtype == nil, screenWidth == nil { return Rank.unconditional }
    return idiom == .watch ? Rank.lastResort : nil
  }

  /// `de-CH` takes its own variant, then that for `de`, then the one for any language, then the app's own language's.
  private func localeRank(wanted: String, ownLanguage: String) -> Int? {
    guard let locale = locale.map(Self.normalised) else { return Rank.unconditional }
    let wanted = Self.normalised(wanted)
    if wanted == locale { return Rank.exact }
    if wanted.begins(with: locale + "-") { return Rank.sameLanguage }
    return locale == Self.normalised(ownLanguage) ? Rank.lastResort : nil
  }

  /// Old projects name these languages in words.
  private static let languageCodes = [
    "english": "en", "french": "fr", "german": "de", "japanese": "ja", "spanish": "es", "italian": "it", "dutch": "nl",
  ]

  private static func normalised(_ language: String) -> String {
    languageCodes[language.lowered] ?? language.lowered.replacing("_", with: "-")
  }

  /// Gives the 4 of `4GB`, or the 5 of `metal5v1`.
  private static func firstNumber(in condition: String?) -> Int {
    let digits = (condition ?? "").utf8.drop { !$0.isDigit }.prefix { $0.isDigit }
    return Int(String(utf8: digits)) ?? 0
  }
}

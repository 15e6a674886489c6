import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Makes a design token of each colour set and image set.
extension FactIndex {
  func designToken(of content: Asset.Content, at path: RepoPath) -> DesignToken? {
    switch content {
    case .colour(let variants):
      var token = token(of: .color, value: value(of: ColourSet(contents: path, variants: variants)), at: path)
      for variant in variants {
        token.variants[variant.conditions.key] = variant.value?.fingerprint ?? 0
      }
      return token
    case .image(let variants, let isTemplate):
      let set = path.parent
      var token = token(of: .image, value: value(of: variants, isTemplate: isTemplate, in: set), at: path)
      for variant in variants {
        token.variants["\(variant.conditions.key),\(variant.scale)"] = fingerprint(of: variant, in: set)
      }
      return token
    case .folder: return nil
    }
  }

  private func value(of set: ColourSet) -> DesignToken.Value {
    if let colour = colour(of: set, for: AssetTraits()) { return .colour(colour, lightChain: [], darkChain: []) }
    guard !set.variants.isEmpty else { return .unknown("the set holds no colour") }
    func hasVariant(isDark: Bool) -> Bool {
      !suited(set.variants, by: \.conditions, to: AssetTraits(), isDark: isDark, near: set.contents).isEmpty
    }
    guard hasVariant(isDark: false), hasVariant(isDark: true) else {
      return .unknown("the set holds no colour for an iPhone")
    }
    return .unknown("the set's colour cannot be read")
  }

  private func value(of variants: [Asset.ImageVariant], isTemplate: Bool?, in set: RepoPath) -> DesignToken.Value {
    let light = suited(variants, by: \.conditions, to: AssetTraits(), isDark: false, near: set)
    let dark = suited(variants, by: \.conditions, to: AssetTraits(), isDark: true, near: set)
    let used = light + dark
    guard variants.isEmpty || !used.isEmpty else { return .unknown("the set holds no image for an iPhone") }
    let bitmaps = used.filter { !["pdf", "svg"].contains(RepoPath($0.fileName).fileExtension) }
    let shown = image(among: variants, isTemplate: isTemplate, in: set, for: AssetTraits())
    let languages: [String?] = [nil] + variants.compactMap(\.conditions.locale).distinct(by: \.self)
    let everySetting = languages.flatMap { language in
      [AssetTraits(language: language, isRightToLeft: false), AssetTraits(language: language, isRightToLeft: true)]
    }
    let inEveryLanguage = everySetting.map { image(among: variants, isTemplate: isTemplate, in: set, for: $0) }
    return .image(
      DesignToken.Image(
        shown: shown, alternatives: inEveryLanguage.filter { $0 != shown }.distinct(by: \.self),
        scales: Set(bitmaps.map(\.scale)).sorted(),
        formats: Set(used.map { RepoPath($0.fileName).fileExtension }).sorted()))
  }

  private func token(of kind: DesignToken.Kind, value: DesignToken.Value, at path: RepoPath) -> DesignToken {
    let name = assetName(of: path)
    let type = kind == .image ? "Image" : "Color"
    var token = DesignToken(name: name, kind: kind, file: path, line: 1, value: value)
    token.call = "\(type)(\(name.debugDescription))"
    token.needsNoName = name == "AccentColor"
    token.spellings = DesignTokenSpelling.all(ofAsset: name, type: type)
    return token
  }
}

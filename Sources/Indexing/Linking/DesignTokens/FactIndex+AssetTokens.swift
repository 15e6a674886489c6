import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// The tokens that colour sets and image sets are.
extension FactIndex {
  func token(of content: Asset.Content, at path: RepoPath) -> DesignToken? {
    switch content {
    case .colour(let variants):
      var token = token(of: .color, value: value(of: variants, at: path), at: path)
      for variant in variants {
        token.variants[variant.conditions.key] = variant.value?.fingerprint ?? 0
      }
      return token
    case .image(let variants, let isTemplate):
      let set = path.parent
      var token = token(of: .image, value: value(of: variants, isTemplate: isTemplate, in: set), at: path)
      for variant in variants {
        token.variants["\(variant.conditions.key),\(variant.scale)"] = fingerprint(of: set.appending(variant.fileName))
      }
      return token
    case .folder: return nil
    }
  }

  private func value(of variants: [Asset.ColourVariant], at path: RepoPath) -> DesignToken.Value {
    if let colour = colour(among: variants, at: path, for: AssetTraits()) {
      return .colour(colour, lightChain: [], darkChain: [])
    }
    guard !variants.isEmpty else { return .unknown("the set holds no colour") }
    let isAbsent = [false, true].contains {
      suited(variants, by: \.conditions, to: AssetTraits(), isDark: $0, near: path).isEmpty
    }
    return .unknown(isAbsent ? "the set holds no colour for an iPhone" : "the set's colour cannot be read")
  }

  private func value(of variants: [Asset.ImageVariant], isTemplate: Bool?, in set: RepoPath) -> DesignToken.Value {
    let used = [false, true].flatMap { suited(variants, by: \.conditions, to: AssetTraits(), isDark: $0, near: set) }
    guard variants.isEmpty || !used.isEmpty else { return .unknown("the set holds no image for an iPhone") }
    let bitmaps = used.filter { !["pdf", "svg"].contains(RepoPath($0.fileName).fileExtension) }
    let shown = image(among: variants, isTemplate: isTemplate, in: set, for: AssetTraits())
    let languages: [String?] = [nil] + variants.compactMap(\.conditions.locale).distinct(by: \.self)
    let inEveryLanguage = languages.flatMap { language in
      [false, true].map { isRightToLeft in
        let traits = AssetTraits(language: language, isRightToLeft: isRightToLeft)
        return image(among: variants, isTemplate: isTemplate, in: set, for: traits)
      }
    }
    return .image(
      DesignToken.Image(
        shown: shown, alternatives: inEveryLanguage.filter { $0 != shown }.distinct(by: \.self),
        scales: Set(bitmaps.map(\.scale)).sorted(),
        formats: Set(used.map { RepoPath($0.fileName).fileExtension }).sorted()))
  }

  /// Of a file in an image set. It is 0 for one that is not there.
  private func fingerprint(of file: RepoPath) -> UInt64 {
    let key = file.composed.string
    return interfaces.images[key].first?.row?.fingerprint ?? interfaces.foreignImages[key].first?.row ?? 0
  }

  private func token(of kind: DesignToken.Kind, value: DesignToken.Value, at path: RepoPath) -> DesignToken {
    let name = assetName(of: path)
    let type = kind == .image ? "Image" : "Color"
    var token = DesignToken(name: name, kind: kind, file: path, line: 1, value: value)
    token.call = "\(type)(\(name.debugDescription))"
    let symbols = path.parent.stem.assetSymbols(dropping: type)
    token.spellings =
      [name, name + ".png"].map { Spelling(.quotes, $0) }
      + symbols.flatMap { [Spelling(.implicit, $0), Spelling(.anyType, $0)] }
    token.spellings += Self.openings(of: name).map { Spelling(.opening, $0) }
    return token
  }

  /// Where code may end the literal part of a name: `Avatar12-dark` gives `Avatar` and `Avatar12-`.
  private static func openings(of name: String) -> [String] {
    let bytes = Array(name.utf8)
    return bytes.indices.dropFirst(4).filter { end in
      let last = bytes[end - 1]
      return last < 0x80 && !last.isAlphanumeric || !last.isDigit && bytes[end].isDigit
    }.map { String(utf8: bytes[..<$0]) }
  }
}

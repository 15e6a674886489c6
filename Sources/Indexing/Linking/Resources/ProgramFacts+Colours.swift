import Catalog
import Containers
import Extraction
import Paths

/// One `.colorset` folder of an asset catalog.
struct ColourSet {
  /// The path of its `Contents.json`.
  let contents: RepoPath
  let variants: [Asset.ColourVariant]
}

extension [AssetEntry] {
  var firstColourSet: ColourSet? {
    for entry in self {
      if case .colour(let variants) = entry.row { return ColourSet(contents: entry.owner, variants: variants) }
    }
    return nil
  }
}

extension ProgramFacts {
  func colourSet(named name: String, near file: RepoPath) -> ColourSet? {
    assets(named: name, near: file).firstColourSet
  }

  /// The nearest colour set of this name, or with this generated symbol.
  func colourSet(_ name: String, isSymbol: Bool, for asker: ResourceAsker, on traits: AssetTraits)
    -> (name: String, file: RepoPath, value: AdaptiveColour?)?
  {
    let found = isSymbol ? assets(withSymbol: name) : assets(named: name, near: asker.home)
    let nearest = preferringBundle(of: asker, among: found).best { $0.owner.nearness(to: asker.home) }
    guard let set = nearest.firstColourSet ?? found.firstColourSet else { return nil }
    return (assetName(of: set.contents), set.contents, colour(of: set, for: traits))
  }

  /// A set has no colour if its light or its dark variant is missing or cannot be read.
  func colour(of set: ColourSet, for traits: AssetTraits) -> AdaptiveColour? {
    func value(isDark: Bool) -> AdaptiveColour? {
      suited(set.variants, by: \.conditions, to: traits, isDark: isDark, near: set.contents).first?.value
    }
    guard let light = value(isDark: false), let dark = value(isDark: true) else { return nil }
    return AdaptiveColour(exactly: light.exactLight, dark.exactDark)
  }
}

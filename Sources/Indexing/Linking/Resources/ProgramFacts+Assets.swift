import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// A set's content, owned by its `Contents.json`.
typealias AssetEntry = FileTable<ResourceIndex.AssetKey, Asset.Content>.Entry

/// Finds the sets of asset catalogs by name, and chooses among their variants.
extension ProgramFacts {
  /// The sets of this name, the nearest first. The name includes any namespaces, as in `Icons/close`.
  func assets(named name: String, near file: RepoPath) -> [AssetEntry] {
    let ownName = name.pieces(separatedBy: "/").last ?? ""
    return resources.assets[.set(ownName)].filter { assetName(of: $0.owner) == name }
      .sorted { $0.owner.nearness(to: file) > $1.owner.nearness(to: file) }
  }

  /// The sets that code names by this symbol. The symbol includes any namespaces, as in `Icons.close`.
  func assets(withSymbol symbol: String) -> [AssetEntry] {
    let parts = symbol.pieces(separatedBy: ".")
    let namespaces = parts.dropLast().map(\.lowercasingFirst)
    return resources.assets[.symbol(parts.last ?? "")].filter { entry in
      let folders = assetName(of: entry.owner).pieces(separatedBy: "/").dropLast()
      return folders.map(\.assetSymbol) == namespaces
    }
  }

  /// The name of the set with this `Contents.json`, after the folders that give it a namespace.
  func assetName(of contents: RepoPath) -> String {
    let namespaces = contents.parent.ancestors.prefix { $0.isInAssetCatalog }.filter { folder in
      resources.assets[.folder(folder)].first?.row == .folder(providesNamespace: true)
    }
    return (namespaces.reversed().map(\.name) + [contents.parent.stem]).joined(separator: "/")
  }

  /// The variants that the system would use. If there are several, they differ only in their scale.
  func suited<Variant>(
    _ variants: [Variant], by conditions: (Variant) -> AssetConditions, to traits: AssetTraits, isDark: Bool,
    near file: RepoPath
  ) -> [Variant] {
    let all = variants.map(conditions)
    // Few assets are localised, and the rest need not depend on any project file.
    let ownLanguage = all.contains { $0.locale != nil } ? developmentLanguage(near: file) : ""
    let fits = all.map { $0.fit(to: traits, isDark: isDark, ownLanguage: ownLanguage) }
    guard let closest = fits.compactMap(\.self).max(by: { $0.lexicographicallyPrecedes($1) }) else { return [] }
    return zip(variants, fits).filter { _, fit in fit == closest }.map { variant, _ in variant }
  }

  /// The language of the nearest Xcode project or package above the file. Xcode's own default is English.
  func developmentLanguage(near file: RepoPath) -> String {
    file.ancestors.lazy.compactMap { self.manifests.developmentLanguages[$0].first?.row }.first ?? "en"
  }
}

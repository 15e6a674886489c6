import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Finds colours and images by name, and chooses among their variants.
extension FactIndex {
  /// The sets of this name, namespaces included, the nearest first.
  func assets(named name: String, near file: RepoPath) -> [FileTable<String, Asset.Content>.Entry] {
    interfaces.assets[name.pieces(separatedBy: "/").last ?? ""].filter { assetName(of: $0.owner) == name }
      .sorted { $0.owner.nearness(to: file) > $1.owner.nearness(to: file) }
  }

  /// The name of the set with this `Contents.json`, after the folders that give it a namespace.
  func assetName(of contents: RepoPath) -> String {
    let namespaces = contents.parent.ancestors.prefix { $0.isInAssetCatalog }.filter { folder in
      interfaces.assets[folder.string + "/"].first?.row == .folder(providesNamespace: true)
    }
    return (namespaces.reversed().map(\.name) + [contents.parent.stem]).joined(separator: "/")
  }

  /// Nil when the repository has none of this name.
  func colour(named name: String, near file: RepoPath, for traits: AssetTraits = AssetTraits()) -> AdaptiveColour?? {
    for entry in assets(named: name, near: file) {
      if case .colour(let variants) = entry.row { return .some(colour(among: variants, at: entry.owner, for: traits)) }
    }
    return nil
  }

  /// Nil when either appearance has no variant, or one that cannot be read.
  func colour(among variants: [Asset.ColourVariant], at contents: RepoPath, for traits: AssetTraits) -> AdaptiveColour?
  {
    func value(isDark: Bool) -> AdaptiveColour? {
      suited(variants, by: \.conditions, to: traits, isDark: isDark, near: contents).first?.value
    }
    guard let light = value(isDark: false), let dark = value(isDark: true) else { return nil }
    return AdaptiveColour(exactly: light.exactLight, dark.exactDark)
  }

  /// Nil when the repository has none of this name. A name may be given with its file's extension.
  func image(named name: String, near file: RepoPath, for traits: AssetTraits = AssetTraits()) -> SceneResources.Image?
  {
    let bare = InterfaceBuilderIndex.bundleName(of: RepoPath(name))
    for entry in [name, bare].distinct(by: \.self).flatMap({ assets(named: $0, near: file) }) {
      guard case .image(let variants, let isTemplate) = entry.row else { continue }
      return image(among: variants, isTemplate: isTemplate, in: entry.owner.parent, for: traits)
    }
    guard let loose = [name, bare].lazy.compactMap({ self.interfaces.images[$0].nonEmpty }).first else { return nil }
    let nearest = loose.best {
      InterfaceBuilderIndex.table(of: $0.owner).nearness(to: InterfaceBuilderIndex.table(of: file))
    }
    // A name that is given with its device, such as `logo~ipad`, asks for that file.
    let named = nearest.filter { name.contains(text: "~") && $0.owner.name.begins(with: RepoPath(name).stem) }
    let chosen =
      named.nonEmpty
      ?? suited(nearest, by: { AssetConditions(looseImageAt: $0.owner) }, to: traits, isDark: false, near: file)
    let files = chosen.compactMap { entry in
      let scale = [2, 3].first { entry.owner.stem.contains("@\($0)x") } ?? 1
      return entry.row.map { SceneResources.Image.File(path: entry.owner, info: $0, scale: scale) }
    }
    return SceneResources.Image(light: Self.sharpEnough(files))
  }

  func image(among variants: [Asset.ImageVariant], isTemplate: Bool?, in set: RepoPath, for traits: AssetTraits)
    -> SceneResources.Image
  {
    func best(of variants: [Asset.ImageVariant]) -> SceneResources.Image.File? {
      Self.sharpEnough(
        variants.compactMap { variant in
          let found = interfaces.images[set.appending(variant.fileName).composed.string].first
          return found.flatMap { image in image.row.map { .init(path: image.owner, info: $0, scale: variant.scale) } }
        })
    }
    let light = suited(variants, by: \.conditions, to: traits, isDark: false, near: set)
    let dark = suited(variants, by: \.conditions, to: traits, isDark: true, near: set)
    var image = SceneResources.Image(
      light: best(of: light), dark: dark == light ? nil : best(of: dark), isTemplate: isTemplate)
    image.document = light.lazy.map { set.appending($0.fileName) }.first { $0.fileExtension == "pdf" }
    return image
  }

  /// The variants that the system would use. Several differ only in their scale.
  func suited<Variant>(
    _ variants: [Variant], by conditions: (Variant) -> AssetConditions, to traits: AssetTraits, isDark: Bool,
    near file: RepoPath
  ) -> [Variant] {
    let all = variants.map(conditions)
    // Few assets are localised, and the rest need not depend on any project file.
    let ownLanguage = all.contains { $0.locale != nil } ? developmentLanguage(near: file) : ""
    let fits = all.map { $0.fit(to: traits, isDark: isDark, ownLanguage: ownLanguage) }
    guard let closest = fits.compactMap(\.self).max(by: { $0.lexicographicallyPrecedes($1) }) else { return [] }
    return zip(variants, fits).filter { $1 == closest }.map(\.0)
  }

  /// What the nearest Xcode project or package above the file says. Xcode's own default is English.
  private func developmentLanguage(near file: RepoPath) -> String {
    file.ancestors.lazy.compactMap { self.developmentLanguages[$0].first?.row }.first ?? "en"
  }

  /// Twice the size suits a dense screen, and is less to send than three times.
  private static func sharpEnough(_ files: [SceneResources.Image.File]) -> SceneResources.Image.File? {
    files.filter { $0.info.size != nil }.best { $0.scale == 2 ? 4 : $0.scale }.first
  }
}

import Catalog
import Containers
import Extraction
import Paths
import PlainText

/// Finds the app's images by name, as `UIImage(named:)` does.
extension ProgramFacts {
  /// An image set comes before a loose file. The name may be given with its file's extension.
  func image(named name: String, near file: RepoPath, for traits: AssetTraits = AssetTraits()) -> SceneResources.Image?
  {
    let names = [name, RepoPath(name).bundleName].distinct(by: \.self)
    for entry in names.flatMap({ assets(named: $0, near: file) }) {
      guard case .image(let variants, let isTemplate) = entry.row else { continue }
      return image(among: variants, isTemplate: isTemplate, in: entry.owner.parent, for: traits)
    }
    guard let loose = names.lazy.compactMap({ self.resources.images[$0].nonEmpty }).first else { return nil }
    return image(named: name, amongLoose: loose, near: file, for: traits)
  }

  /// Finds an image by the symbol that Xcode generates for it, as in `Image(.close)`.
  func image(withSymbol symbol: String, near file: RepoPath, for traits: AssetTraits) -> SceneResources.Image? {
    let sets = resources.assets[.symbol(symbol)].best { $0.owner.nearness(to: file) }
    let names = sets.map { assetName(of: $0.owner) }
    return names.lazy.compactMap { self.image(named: $0, near: file, for: traits) }.first
  }

  func image(among variants: [Asset.ImageVariant], isTemplate: Bool?, in set: RepoPath, for traits: AssetTraits)
    -> SceneResources.Image
  {
    func bestFile(of variants: [Asset.ImageVariant]) -> SceneResources.Image.File? {
      Self.sharpEnough(variants.compactMap { file(of: $0, in: set) })
    }
    let light = suited(variants, by: \.conditions, to: traits, isDark: false, near: set)
    let dark = suited(variants, by: \.conditions, to: traits, isDark: true, near: set)
    var image = SceneResources.Image(
      light: bestFile(of: light), dark: dark == light ? nil : bestFile(of: dark), isTemplate: isTemplate)
    image.document = light.lazy.map { set.appending($0.fileName) }.first { $0.fileExtension == "pdf" }
    return image
  }

  /// The fingerprint of a variant's file, which is 0 if the file is not there.
  func fingerprint(of variant: Asset.ImageVariant, in set: RepoPath) -> UInt64 {
    let key = set.appending(variant.fileName).composed.string
    if let info = resources.images[key].first?.row { return info.fingerprint }
    return resources.foreignImages[key].first?.row ?? 0
  }

  private func file(of variant: Asset.ImageVariant, in set: RepoPath) -> SceneResources.Image.File? {
    let key = set.appending(variant.fileName).composed.string
    guard let entry = resources.images[key].first, let info = entry.row else { return nil }
    return SceneResources.Image.File(path: entry.owner, info: info, scale: variant.scale)
  }

  /// Chooses among files outside any asset catalog, whose paths give their scale, device and language.
  private func image(
    named name: String, amongLoose loose: [FileTable<String, ImageInfo?>.Entry], near file: RepoPath,
    for traits: AssetTraits
  ) -> SceneResources.Image {
    let nearest = loose.best { $0.owner.unlocalisedStem.nearness(to: file.unlocalisedStem) }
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

  /// Twice the size suits a dense screen, and is less to send than three times.
  private static func sharpEnough(_ files: [SceneResources.Image.File]) -> SceneResources.Image.File? {
    files.filter { $0.info.size != nil }.best { $0.scale == 2 ? .max : $0.scale }.first
  }
}

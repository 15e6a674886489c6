import Catalog
import Extraction
import InterfaceBuilder
import PlainText

extension FactIndex {
  /// A xib in a xib in a xib is drawn. Deeper ones are too small to matter.
  private static let deepestNesting = 3

  /// What a file's wireframes take from asset catalogs, translations and other xibs.
  func materials(for file: InterfaceFile) -> Materials {
    var materials = Materials()
    var (level, seen) = ([file], Set([file.path]))
    for depth in 0...Self.deepestNesting {
      for each in level { add(each, to: &materials, addsLanguages: depth == 0) }
      guard depth < Self.deepestNesting else { break }
      level = level.flatMap { addXibs(shownIn: $0, to: &materials) }.filter { seen.insert($0.path).inserted }
    }
    return materials
  }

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
  func colour(named name: String, near file: RepoPath) -> AdaptiveColour?? {
    for case .colour(let value) in assets(named: name, near: file).map(\.row) { return .some(value) }
    return nil
  }

  /// Nil when the repository has none of this name. A name may be given with its file's extension.
  func image(named name: String, near file: RepoPath) -> Materials.Image? {
    let bare = InterfaceIndex.bundleName(of: RepoPath(name))
    for entry in [name, bare].distinct(by: \.self).flatMap({ assets(named: $0, near: file) }) {
      guard case .image(let slots, let isTemplate) = entry.row else { continue }
      return image(of: slots, isTemplate: isTemplate, in: entry.owner.parent)
    }
    guard let loose = [name, bare].lazy.compactMap({ self.interfaces.images[$0].nonEmpty }).first else { return nil }
    let files = loose.best { $0.owner.nearness(to: file) }.compactMap { entry in
      let scale = [2, 3].first { entry.owner.stem.contains("@\($0)x") } ?? 1
      return entry.row.map { Materials.Image.File(path: entry.owner, info: $0, scale: scale) }
    }
    return Materials.Image(light: Self.sharpEnough(files))
  }

  func image(of slots: [Asset.Slot], isTemplate: Bool?, in set: RepoPath) -> Materials.Image {
    func best(isDark: Bool) -> Materials.Image.File? {
      Self.sharpEnough(
        slots.filter { $0.isDark == isDark }.compactMap { slot in
          let found = interfaces.images[set.appending(slot.fileName).composed.string].first
          return found.flatMap { image in image.row.map { .init(path: image.owner, info: $0, scale: slot.scale) } }
        })
    }
    var image = Materials.Image(light: best(isDark: false), dark: best(isDark: true), isTemplate: isTemplate)
    image.document = slots.lazy.map { set.appending($0.fileName) }.first { $0.fileExtension == "pdf" }
    return image
  }

  /// Twice the size suits a dense screen, and is less to send than three times.
  private static func sharpEnough(_ files: [Materials.Image.File]) -> Materials.Image.File? {
    files.filter { $0.info.size != nil }.best { $0.scale == 2 ? 4 : $0.scale }.first
  }

  private func add(_ file: InterfaceFile, to materials: inout Materials, addsLanguages: Bool) {
    for name in file.mentions.colours.map(\.name) where materials.colours[name] == nil {
      guard let value = colour(named: name, near: file.path) ?? nil else { continue }
      materials.colours[name] = value
      materials.fingerprint.add(name + value.light.hex + value.dark.hex)
    }
    for name in file.mentions.images.map(\.name) where materials.images[name] == nil {
      guard let image = image(named: name, near: file.path) else { continue }
      materials.images[name] = image
      let files = [image.light, image.dark].map { $0.map { "\($0.info.fingerprint) \($0.scale)" } ?? "" }
      materials.fingerprint.add("\(name) \(files) \(image.isTemplate.map(String.init) ?? "")")
    }
    for entry in interfaces.translations[InterfaceIndex.table(of: file.path)] {
      for (language, strings) in entry.row.byLanguage where addsLanguages || materials.strings[language] != nil {
        materials.strings[language, default: []].append(strings)
      }
      materials.fingerprint.add(entry.row.fingerprint)
    }
  }

  /// Gives the xibs that were added.
  private func addXibs(shownIn file: InterfaceFile, to materials: inout Materials) -> [InterfaceFile] {
    let empty = file.mentions.classes.filter {
      $0.object.customClass != nil && $0.object.frame != nil && $0.object.isEmptyBox
    }
    return empty.map(\.name).distinct(by: \.self).compactMap { name in
      let candidates = interfaces[.xibsOfClass(name)].filter { $0 != file.path }
      let path = candidates.preferring { $0.stem.composed == name }.best { $0.nearness(to: file.path) }.first
      guard materials.xibs[name] == nil, let xib = path.flatMap({ interfaces.files[$0] }),
        let view = xib.rootView(of: name),
        !view.isEmptyBox
      else { return nil }
      materials.xibs[name] = view
      materials.fingerprint.add(view.digest.value)
      return xib
    }
  }
}

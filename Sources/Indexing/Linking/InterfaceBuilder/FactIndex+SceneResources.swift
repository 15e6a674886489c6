import Catalog
import Containers
import Extraction
import InterfaceBuilder
import PlainText

extension FactIndex {
  /// A xib in a xib in a xib is drawn. Deeper ones are too small to matter.
  private static let deepestNesting = 3

  /// What a file's wireframes take from asset catalogs, translations and other xibs.
  func materials(for file: InterfaceBuilderFile) -> SceneResources {
    var materials = SceneResources()
    var level = [file]
    var seen = Set([file.path])
    for depth in 0...Self.deepestNesting {
      for each in level {
        addTranslations(of: each, to: &materials, addsLanguages: depth == 0)
        addColours(of: each, for: file.idiom, to: &materials)
        addImages(of: each, for: file.idiom, to: &materials)
      }
      guard depth < Self.deepestNesting else { break }
      level = level.flatMap { addXibs(shownIn: $0, to: &materials) }.filter { seen.insert($0.path).inserted }
    }
    return materials
  }

  private func addTranslations(of file: InterfaceBuilderFile, to materials: inout SceneResources, addsLanguages: Bool) {
    for entry in interfaces.translations[InterfaceBuilderIndex.table(of: file.path)] {
      for (language, strings) in entry.row.byLanguage where addsLanguages || materials.strings[language] != nil {
        materials.strings[language, default: []].append(strings)
      }
      materials.fingerprint.add(entry.row.fingerprint)
    }
  }

  private func addColours(
    of file: InterfaceBuilderFile, for idiom: AssetTraits.Idiom, to materials: inout SceneResources
  ) {
    for name in file.mentions.colours.map(\.name) where materials.colours[name] == nil {
      guard let own = colour(named: name, near: file.path, for: AssetTraits(idiom: idiom)) ?? nil else { continue }
      materials.colours[name] = own
      materials.fingerprint.add("\(name) \(own.fingerprint)")
      for language in materials.languages {
        let traits = AssetTraits(idiom: idiom, language: language)
        guard let other = colour(named: name, near: file.path, for: traits) ?? nil, other != own else { continue }
        materials.localisedColours[language, default: [:]][name] = other
        materials.fingerprint.add("\(language) \(other.fingerprint)")
      }
    }
  }

  private func addImages(
    of file: InterfaceBuilderFile, for idiom: AssetTraits.Idiom, to materials: inout SceneResources
  ) {
    for name in file.mentions.images.map(\.name) where materials.images[name] == nil {
      guard let own = image(named: name, near: file.path, for: AssetTraits(idiom: idiom)) else { continue }
      materials.images[name] = own
      materials.fingerprint.add("\(name) \(own.fingerprint)")
      for language in materials.languages {
        let traits = AssetTraits(idiom: idiom, language: language)
        guard let other = image(named: name, near: file.path, for: traits), other != own else { continue }
        materials.localisedImages[language, default: [:]][name] = other
        materials.fingerprint.add("\(language) \(other.fingerprint)")
      }
    }
  }

  /// Gives the xibs that were added.
  private func addXibs(shownIn file: InterfaceBuilderFile, to materials: inout SceneResources) -> [InterfaceBuilderFile]
  {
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

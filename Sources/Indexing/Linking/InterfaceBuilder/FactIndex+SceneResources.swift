import Catalog
import Containers
import Extraction
import InterfaceBuilder
import PlainText

extension FactIndex {
  /// A xib in a xib in a xib is drawn. Deeper ones are too small to matter.
  private static let deepestNesting = 3

  /// What a file's wireframes take from asset catalogs, translations and other xibs.
  func sceneResources(for file: InterfaceBuilderFile) -> SceneResources {
    var found = SceneResources()
    var level = [file]
    var seen = Set([file.path])
    for depth in 0...Self.deepestNesting {
      for each in level {
        addTranslations(of: each, to: &found, addsLanguages: depth == 0)
        addColours(of: each, for: file.idiom, to: &found)
        addImages(of: each, for: file.idiom, to: &found)
      }
      guard depth < Self.deepestNesting else { break }
      level = level.flatMap { addXibs(shownIn: $0, to: &found) }.filter { seen.insert($0.path).inserted }
    }
    return found
  }

  /// Only the outermost file decides which languages there are. A nested xib adds its texts to those.
  private func addTranslations(of file: InterfaceBuilderFile, to found: inout SceneResources, addsLanguages: Bool) {
    for entry in resources.translations[file.path.unlocalisedStem] {
      for (language, strings) in entry.row.byLanguage where addsLanguages || found.strings[language] != nil {
        found.strings[language, default: []].append(strings)
      }
      found.fingerprint.add(entry.row.fingerprint)
    }
  }

  private func addColours(
    of file: InterfaceBuilderFile, for idiom: AssetTraits.Idiom, to found: inout SceneResources
  ) {
    for name in file.mentions.colours.map(\.name) where found.colours[name] == nil {
      guard let set = colourSet(named: name, near: file.path), let own = colour(of: set, for: AssetTraits(idiom: idiom))
      else { continue }
      found.colours[name] = own
      found.fingerprint.add("\(name) \(own.fingerprint)")
      for language in found.languages {
        let traits = AssetTraits(idiom: idiom, language: language)
        guard let other = colour(of: set, for: traits), other != own else { continue }
        found.localisedColours[language, default: [:]][name] = other
        found.fingerprint.add("\(language) \(other.fingerprint)")
      }
    }
  }

  private func addImages(
    of file: InterfaceBuilderFile, for idiom: AssetTraits.Idiom, to found: inout SceneResources
  ) {
    for name in file.mentions.images.map(\.name) where found.images[name] == nil {
      guard let own = image(named: name, near: file.path, for: AssetTraits(idiom: idiom)) else { continue }
      found.images[name] = own
      found.fingerprint.add("\(name) \(own.fingerprint)")
      for language in found.languages {
        let traits = AssetTraits(idiom: idiom, language: language)
        guard let other = image(named: name, near: file.path, for: traits), other != own else { continue }
        found.localisedImages[language, default: [:]][name] = other
        found.fingerprint.add("\(language) \(other.fingerprint)")
      }
    }
  }

  /// An empty view with a custom class usually loads that class's xib, so the xib is drawn in its place. This returns
  /// the xibs that were added.
  private func addXibs(shownIn file: InterfaceBuilderFile, to found: inout SceneResources) -> [InterfaceBuilderFile] {
    let empty = file.mentions.classes.filter {
      $0.object.customClass != nil && $0.object.frame != nil && $0.object.isEmptyBox
    }
    return empty.map(\.name).distinct(by: \.self).compactMap { name in
      let candidates = interfaceBuilder.defined[.xibsOfClass(name)].filter { $0 != file.path }
      let path = candidates.preferring { $0.stem.composed == name }.best { $0.nearness(to: file.path) }.first
      guard found.xibs[name] == nil, let xib = path.flatMap({ interfaceBuilder.files[$0] }),
        let view = xib.rootView(of: name),
        !view.isEmptyBox
      else { return nil }
      found.xibs[name] = view
      found.fingerprint.add(view.digest.value)
      return xib
    }
  }
}

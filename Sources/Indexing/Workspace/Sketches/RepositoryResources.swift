import AppLibrary
import Catalog
import Disk
import Linking
import Localising
import Paths
import Rasterising
import StyleLibrary
import SwiftUIBindings
import Typesetting

/// The repository's colours, images, fonts and texts, as the device of one drawing would pick them.
struct RepositoryResources: ColourSetSource, ResourceSource, StringSource {
  /// The error for an image whose file cannot be opened.
  private struct MissingFile: Error, CustomStringConvertible {
    let description = "its file is missing, excluded, or larger than \(FileReader.sizeLimit >> 20) MB"
  }

  let repository: FrozenRepository
  let files: RepoFiles
  let stringTables: StringTables
  let conditions: Conditions
  let storyFile: RepoPath

  var language: String? { conditions.language }

  private var traits: AssetTraits {
    AssetTraits(
      idiom: conditions.device.isPad ? .ipad : .iphone, language: language, isRightToLeft: conditions.isRightToLeft)
  }

  func colourSet(_ name: String, isSymbol: Bool, for asker: ResourceAsker) -> (name: String, value: AdaptiveColour?)? {
    repository.colourSet(name, isSymbol: isSymbol, for: asker, on: traits)
  }

  func image(_ name: String, isSymbol: Bool, isDark: Bool, for asker: ResourceAsker) throws -> ImageAsset? {
    let screen = ImageChoice.Screen(traits: traits, isDark: isDark, scale: Int(conditions.device.scale))
    guard let choice = repository.imageFile(name, isSymbol: isSymbol, for: asker, on: screen) else {
      return nil
    }
    guard !repository.configuration.excludes(file: choice.path),
      let bytes = files.bytes(at: choice.path, upTo: FileReader.sizeLimit)
    else { throw MissingFile() }
    let picture = try PictureLoader.shared.picture(from: bytes, scale: Double(choice.scale))
    return ImageAsset(picture, isTemplate: choice.isTemplate)
  }

  func font(named name: String) -> FontData? {
    guard let font = repository.fontFile(named: name, near: storyFile) else { return nil }
    return FontData(key: "font \(font.fingerprint)") { [files] in files.bytes(at: font.path, upTo: FontFile.sizeLimit) }
  }
}

import Catalog
import JSON
import PlainText

/// The texts of one `Localizable.strings` or `Localizable.xcstrings`. What cannot be read is left out.
package struct StringTable: Sendable {
  private let byLanguage: [String: [String: String]]
  private let ownLanguage: String

  package init(_ raw: [UInt8], at path: RepoPath) {
    let bytes = CleanText.bytes(from: raw)
    guard let language = Self.language(of: path) else {
      let catalog = (try? JSONNode.parse(bytes)?.json) ?? .null
      (byLanguage, ownLanguage) = (
        Translations.tables(inCatalog: catalog) { _ in true }, catalog["sourceLanguage"]?.string ?? "en"
      )
      return
    }
    (byLanguage, ownLanguage) = ([language: StringsFile(bytes) { _ in true }.entries], "en")
  }

  /// Nil for a catalog, which has them all. `Base` is English.
  package static func language(of path: RepoPath) -> String? {
    guard path.fileExtension == "strings" else { return nil }
    return path.parent.fileExtension != "lproj" || path.parent.stem == "Base" ? "en" : path.parent.stem.composed
  }

  package var languages: [String] { Array(byLanguage.keys) }

  /// With nil, in the language that the app is written in.
  package func text(_ key: String, in language: String?) -> String? { byLanguage[language ?? ownLanguage]?[key] }
}

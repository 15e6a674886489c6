import Catalog
import JSON
import Paths
import PlainText

/// The texts of one `Localizable.strings` or `Localizable.xcstrings`.
package struct StringTable: Sendable {
  private var byLanguage: [String: [String: String]] = [:]
  private var ownLanguage = "en"
  /// This is false when some or all of the file cannot be read.
  package private(set) var isWhole = false

  /// - Parameter raw: Nil stands for a file that cannot be opened, or is too large.
  package init(_ raw: [UInt8]?, at path: RepoPath) {
    guard let bytes = raw.map(CleanText.bytes(from:)) else { return }
    if let language = Self.language(of: path) {
      let file = StringsFile(bytes) { _ in true }
      byLanguage = [language: file.entries]
      isWhole = file.isWhole
    } else if let catalog = try? JSONNode.parse(bytes, asFoundation: true)?.json {
      byLanguage = Translations.tables(inCatalog: catalog) { _ in true }
      ownLanguage = catalog["sourceLanguage"]?.string ?? "en"
      isWhole = true
    }
  }

  /// Whether this is the table that code reads when it names none.
  package static func isDefault(_ path: RepoPath) -> Bool {
    ["Localizable.strings", "Localizable.xcstrings"].contains(path.name)
  }

  /// The language of a `.strings` file, taking `Base` for English. A String Catalog has every language, and gives nil.
  package static func language(of path: RepoPath) -> String? {
    guard path.fileExtension == "strings" else { return nil }
    let isTranslation = path.parent.fileExtension == "lproj" && path.parent.stem != "Base"
    return isTranslation ? path.parent.stem.composed : "en"
  }

  package var languages: [String] { Array(byLanguage.keys) }

  /// - Parameter language: Nil stands for the language that the app is written in.
  package func text(_ key: String, in language: String?) -> String? { byLanguage[language ?? ownLanguage]?[key] }
}

import Paths
import PlainText

/// One version of a `.strings`, `.stringsdict` or `.xcstrings` file.
package struct StringTableFile: Hashable, Sendable {
  /// The kinds of table, in the order in which those of one name are asked for a key.
  enum Kind: String, CaseIterable {
    case plurals = "stringsdict"
    case catalog = "xcstrings"
    case strings
  }

  package let path: RepoPath
  /// This changes whenever the file's content does.
  package let fingerprint: UInt64

  package init(path: RepoPath, fingerprint: UInt64) {
    self.path = path
    self.fingerprint = fingerprint
  }

  package static func isTable(_ path: RepoPath) -> Bool { Kind(rawValue: path.fileExtension) != nil }

  var kind: Kind { Kind(rawValue: path.fileExtension) ?? .strings }

  /// The name that code asks for, such as `Localizable`.
  var name: String { path.stem.composed }

  /// The folder that holds the table in all its languages.
  var folder: RepoPath { isInLanguageFolder ? path.parent.parent : path.parent }

  /// This is nil for a String Catalog, which has every language, and for a table that is not localised.
  var language: String? {
    guard kind != .catalog, isInLanguageFolder, path.parent.stem != "Base" else { return nil }
    return path.parent.stem.composed
  }

  private var isInLanguageFolder: Bool { path.parent.fileExtension == "lproj" }
}

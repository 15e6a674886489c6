import Catalog
import Containers
import Hashing
import JSON
import Localising
import Paths
import PlainText

/// The texts that a `.strings` or `.xcstrings` file has for the objects of a storyboard or xib.
package struct Translations: Equatable, Sendable {
  /// A language with no such text is left out.
  package let byLanguage: [String: SceneResources.Strings]
  package let fingerprint: UInt64
  /// The file's first fault. The texts before it are kept.
  package let problem: Diagnostic?

  init(_ raw: [UInt8], at path: RepoPath) {
    let bytes = CleanText.bytes(from: raw)
    fingerprint = StableHash(bytes).value
    problem = StringTableCheck.problem(in: raw, at: path)
    var tables: [String: [String: String]] = [:]
    if path.fileExtension == "xcstrings" {
      let catalog = (try? JSONNode.parse(bytes, asFoundation: true)?.json) ?? .null
      tables = StringCatalog.formats(in: catalog, keeping: Self.isObjectKey).mapValues { $0.mapValues(\.text) }
      if let source = catalog["sourceLanguage"]?.string { tables[source] = nil }
    } else if path.parent.stem != "Base" {
      tables[path.parent.stem.composed] = StringsFile(bytes, keeping: Self.isObjectKey).entries
    }
    byLanguage = tables.filter { Self.isLanguage($0.key) && !$0.value.isEmpty }.mapValues(Shared.init)
  }

  /// Whether a key names a text of an object, such as `a0p-rk-skQ.text`, or `12.title` from an old file.
  private static func isObjectKey(_ key: String) -> Bool {
    guard let dot = key.utf8.firstIndex(of: UInt8(ascii: ".")), !key.contains(text: " ") else { return false }
    let property = String(utf8: key.utf8[dot...].dropFirst()).lowered
    return ["text", "title", "label", "placeholder"].contains { property.contains(text: $0) }
  }

  /// A language becomes part of a file's name in the static site, so it must be short and plain.
  private static func isLanguage(_ name: String) -> Bool {
    (1...40).contains(name.utf8.count) && name.utf8.allSatisfy { $0.isAlphanumeric || "-_@".utf8.contains($0) }
  }
}

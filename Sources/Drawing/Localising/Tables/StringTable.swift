import JSON
import PlainText

/// What one file says: formats by language, and then by key.
struct StringTable: Sendable {
  /// The texts of a file that is not localised go under this language.
  static let baseLanguage = "Base"

  private(set) var byLanguage: [String: [String: LocalisedFormat]] = [:]
  /// Only a String Catalog says which language it was written in.
  private(set) var sourceLanguage: String?
  /// The keys of a String Catalog, with those that have no text because they stand for themselves.
  private(set) var catalogKeys: Set<String> = []
  /// The keys that Xcode makes symbols for, by their `symbolLetters`.
  private(set) var symbols: [String: String] = [:]
  /// This is false when some or all of the file cannot be read.
  private(set) var isWhole = false

  /// - Parameter raw: Nil stands for a file that cannot be opened, or is too large.
  init(_ raw: [UInt8]?, of file: StringTableFile) {
    guard let bytes = raw.map(CleanText.bytes(from:)) else { return }
    let language = file.language ?? Self.baseLanguage
    if file.kind == .catalog {
      readCatalog(bytes)
    } else if let list = PropertyList.read(bytes) {
      byLanguage[language] = PluralDictionary.formats(in: list)
      isWhole = true
    } else {
      let strings = StringsFile(bytes) { _ in true }
      byLanguage[language] = strings.entries.mapValues { LocalisedFormat($0) }
      isWhole = strings.isWhole
    }
  }

  private mutating func readCatalog(_ bytes: [UInt8]) {
    guard let catalog = try? JSONNode.parse(bytes, asFoundation: true)?.json else { return }
    byLanguage = StringCatalog.formats(in: catalog) { _ in true }
    sourceLanguage = catalog["sourceLanguage"]?.string ?? "en"
    isWhole = true
    for entry in catalog["strings"]?.members ?? [] {
      catalogKeys.insert(entry.key)
      if entry.value["extractionState"]?.string == "manual" || entry.value["generatesSymbol"] == .bool(true) {
        symbols[entry.key.symbolLetters] = entry.key
      }
    }
  }
}

extension String {
  /// What a key and its generated symbol have in common: `harbour_title %lld` and `harbourTitle` give `harbourtitle`.
  var symbolLetters: String {
    let words = FormatToken.all(in: self).map { if case .literal(let text) = $0 { text } else { "" } }
    return words.joined().lowercased().filter { $0.isLetter || $0.isNumber }
  }
}

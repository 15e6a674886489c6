/// A language as a folder, a catalog or a locale names it, such as `pt-BR`, `zh_Hant` or `de`.
struct LanguageTag: Equatable {
  let language: String
  private let script: String?
  private let region: String?

  /// The old names of languages, which folders still have.
  private static let renamed = [
    "english": "en", "french": "fr", "german": "de", "japanese": "ja", "no": "nb", "iw": "he", "in": "id",
  ]

  init(_ name: String) {
    let parts = name.lowercased().prefix { $0 != "@" }.split { $0 == "-" || $0 == "_" }.map(String.init)
    let first = parts.first ?? ""
    language = Self.renamed[first] ?? first
    region = parts.dropFirst().first { $0.count < 4 }
    let chineseScript = ["tw", "hk", "mo"].contains(region) ? "hant" : "hans"
    script = parts.dropFirst().first { $0.count == 4 } ?? (language == "zh" ? chineseScript : nil)
  }

  var isEuropeanPortuguese: Bool { language == "pt" && region == "pt" }

  /// Those of some names that serve this language, best first: its own region's, no region's, and then any other's.
  func matches(among names: some Sequence<String>) -> [String] {
    let ranked = names.compactMap { name -> (rank: Int, name: String)? in
      let other = LanguageTag(name)
      guard other.language == language, script == nil || other.script == nil || other.script == script else {
        return nil
      }
      return (other.region == region ? 0 : other.region == nil ? 1 : 2, name)
    }
    return ranked.sorted { $0 < $1 }.map(\.name)
  }
}

import Catalog
import Disk
import PlainText

extension FontFile {
  /// Neither holds any of the repository's own text.
  var family: String { "font-" + String(fingerprint, radix: 16) }
  var route: Route { .font(family + (path.fileExtension == "otf" ? ".otf" : ".ttf")) }
}

extension TokenListing {
  /// Only the files that a token is set in are ever served.
  var fontFiles: [FontFile] { all.compactMap(\.fontFile).distinct(by: \.fingerprint) }
}

extension Site {
  func fontSheet(_ reader: EditionReader) -> Resource {
    let rules = reader.tokens.fontFiles.map {
      "@font-face { font-family: \($0.family); src: url(\(RepoPath($0.route.path).name)); font-weight: 1 1000; }"
    }
    return Resource(text: Array(rules.joined(separator: "\n").utf8), subtype: "css")
  }

  func font(at route: Route, _ reader: EditionReader) -> Resource? {
    guard let font = reader.tokens.fontFiles.first(where: { $0.route == route }),
      let bytes = files?.bytes(at: font.path, upTo: 16 << 20), StableHash(bytes).value == font.fingerprint
    else { return nil }
    return Resource(bytes: bytes, contentType: font.path.fileExtension == "otf" ? "font/otf" : "font/ttf")
  }
}

import Foundation

/// Reads the site's own HTML, which always quotes an attribute and escapes the same five characters.
extension String {
  /// The text that a reader sees.
  package var withoutTags: String {
    replacingOccurrences(of: "<[^>]*>", with: "", options: .regularExpression).unescaped
  }

  /// The addresses that the page links to, loads or submits to.
  package var links: [String] {
    ["href", "src", "action"].flatMap { attribute in
      components(separatedBy: " \(attribute)=\"").dropFirst().map { String($0.prefix { $0 != "\"" }).unescaped }
    }
  }

  private var unescaped: String {
    [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")].reduce(self) { text, entity in
      text.replacingOccurrences(of: entity.0, with: entity.1)
    }
  }
}

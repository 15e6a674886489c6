import Catalog
import Configuration
import Edition
import PlainText

extension Edition {
  /// The components that NativeBook would have given a page, by that page's decoded path: `<Component>.html`.
  ///
  /// A name that would climb out of the site, or take the place of one of our own files, has none.
  package var nativeBookAddresses: [String: ComponentID] {
    let mapped = Dictionary(grouping: configuration.components, by: \.storiesFile)
    var written: [(String, ComponentID)] = []
    var derived: [(String, ComponentID)] = []
    let mappedNames = Set(configuration.components.map(\.name))
    for component in catalog.orderedComponents where !component.holdsUnclaimedImages {
      let mappings = mapped.isEmpty ? [] : component.stories.flatMap { mapped[$0.file.composed] ?? [] }
      written += mappings.map { ($0.name, component.id) }
      if mappedNames.contains(component.name) || component.stories.contains(where: { $0.kind == .story }) {
        derived.append((component.name.composed, component.id))
      }
    }
    let addresses = (written + derived).map { ($0 + ".html", $1) }.filter { Self.isFree($0.0) }
    return Dictionary(addresses) { first, _ in first }
  }

  private static func isFree(_ path: String) -> Bool {
    // Half of the longest path on a Mac leaves the rest for the output folder.
    let longestFileName = 255
    let longestPath = 512
    let parts = path.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).map { String(utf8: $0) }
    guard !path.utf8.contains(0), path.utf8.count <= longestPath,
      parts.allSatisfy({ (1...longestFileName).contains($0.utf8.count) }),
      !parts.dropLast().contains(where: { $0.utf8.first == UInt8(ascii: ".") || $0.ends(with: ".html") })
    else { return false }
    return !Route.ownNames.contains(parts[0])
  }
}

extension Route {
  /// The files and folders at the root of the live or the static site.
  fileprivate static let ownNames: Set = [
    "index.html", "404.html", "not-found.html", "not-found.js", "iframe.html", "sidebar.html", "alerts.html",
    "tree.json", "index.json", "llms.txt", "sign-out", "metrics", "healthz", "readyz",
    "CNAME", "api", "assets", "changes", "components", "contracts", "coverage", "files", "gallery", "groups", "guides",
    "history", "problems", "search", "search-index", "sketches", "thumbnails", "tokens", "unclaimed", "wireframes",
  ]

  /// The address of this route from a page at a decoded path.
  package func url(from path: String) -> String { Route.notFound(at: path).root + url }
}

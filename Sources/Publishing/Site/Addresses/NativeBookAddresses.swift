import Catalog
import Configuration
import Edition
import PlainText

extension Edition {
  /// NativeBook, an earlier catalog tool, gave each component a page at `<Component>.html`. This maps those decoded
  /// paths to our components, so that old links still lead somewhere.
  ///
  /// A name that would climb out of the site, or take the place of one of our own files, has none.
  package var nativeBookAddresses: [String: ComponentID] {
    let mapped = Dictionary(grouping: configuration.components, by: \.storiesFile)
    // A name that the configuration gives wins over a component's own name.
    var configured: [(String, ComponentID)] = []
    var derived: [(String, ComponentID)] = []
    let mappedNames = Set(configuration.components.map(\.name))
    for component in catalog.orderedComponents where !component.holdsUnclaimedImages {
      let mappings = mapped.isEmpty ? [] : component.stories.flatMap { mapped[$0.file.composed] ?? [] }
      configured += mappings.map { ($0.name, component.id) }
      if mappedNames.contains(component.name) || component.stories.contains(where: { $0.kind == .story }) {
        derived.append((component.name.composed, component.id))
      }
    }
    let addresses = (configured + derived).map { ($0 + ".html", $1) }.filter { Self.isFree($0.0) }
    return Dictionary(addresses) { first, _ in first }
  }

  /// The files and folders at the root of the live or the static site.
  private static let reservedNames: Set<String> = {
    let imageFolders = [ImageFile.folder, Thumbnail.folder].flatMap { $0.pieces(separatedBy: "/") }
    return Set(Route.rootNames + StaticSite.rootNames + ServerAddress.allCases.map(\.rawValue) + imageFolders)
  }()

  /// Whether a file can be written at this path, inside the site and in the place of nothing of ours.
  private static func isFree(_ path: String) -> Bool {
    let longestFileName = 255
    // Half of the longest path on a Mac leaves the rest for the output folder.
    let longestPath = 512
    guard !path.utf8.contains(0), path.utf8.count <= longestPath else { return false }
    let parts = path.utf8.split(separator: UInt8(ascii: "/"), omittingEmptySubsequences: false).map { String(utf8: $0) }
    guard parts.allSatisfy({ (1...longestFileName).contains($0.utf8.count) }) else { return false }
    // A folder may not be hidden, lead upwards, or have the name of another component's page.
    let hasBadFolder = parts.dropLast().contains { $0.utf8.first == UInt8(ascii: ".") || $0.ends(with: ".html") }
    return !hasBadFolder && !parts.prefix(1).contains(where: reservedNames.contains)
  }
}
